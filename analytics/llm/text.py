"""What holds for the text of any model: how many tokens it takes, and where the reasoning ends."""

import json
import re
from contextlib import suppress
from typing import Any

# Short runs of letters are one token, digits often split singly, and rare ideographs take two or more.
_PIECE = re.compile(r"[A-Za-z]{1,5}|[^\sA-Za-z]|\n")
_WIDE = re.compile(r"[^\x00-\x7f]")
_WORD = re.compile(r"[A-Za-z0-9]+|[^\x00-\x7f]{3}")
_TAG = r"(?:think|thinking|thought|reasoning)"
# Some servers leave out the opening tag, and a reply can end before the closing one.
_THINKING = re.compile(
    rf"\A.*(?:</{_TAG}>|<channel\|>|\[/think\])|(?:<{_TAG}>|<\|channel>thought|\[think\]).*\Z",
    re.DOTALL | re.IGNORECASE,
)


def estimate_tokens(text: str) -> int:
    """Models differ, so this errs on the high side."""
    return len(_PIECE.findall(text)) + (len(_WIDE.findall(text)) + 1) // 2


def fewest_tokens(text: str) -> int:
    """No tokenizer needs fewer."""
    return len(_WORD.findall(text))


def without_thinking(text: str) -> str:
    return _THINKING.sub("", text).strip()


def object_in(reply: str) -> dict[str, Any]:
    """The JSON object that a reply holds, whatever prose or fence stands around it. Empty if there is none."""
    with suppress(ValueError, RecursionError):
        return json.JSONDecoder(strict=False).raw_decode(reply, reply.index("{"))[0]
    return {}
