"""Token counts without a tokenizer: models differ, so the estimate errs on the high side."""

import re

# Short runs of letters are one token, digits often split singly, and rare ideographs take two or more.
_PIECE = re.compile(r"[A-Za-z]{1,5}|[^\sA-Za-z]|\n")
_WIDE = re.compile(r"[^\x00-\x7f]")


def estimate_tokens(text: str) -> int:
    return len(_PIECE.findall(text)) + (len(_WIDE.findall(text)) + 1) // 2
