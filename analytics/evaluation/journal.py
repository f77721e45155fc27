"""The chains that a run has finished, one a line after its context, so that it can resume."""

from pathlib import Path

from pydantic import ValidationError

from analytics.evaluation.context import RunContext, differences
from analytics.evaluation.files import require_outside_home, write_private
from analytics.evaluation.marks import ChainMark
from analytics.evaluation.strategies import Strategy
from portal.documents import from_json, to_json
from portal.errors import PortalError

NAME = "progress.jsonl"


class Journal:
    """With no folder, it is kept in memory only."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder and folder / NAME
        self.context: RunContext | None = None
        self.marks: dict[tuple[str, Strategy], ChainMark] = {}
        if self.path:
            require_outside_home(self.path)
            self._read(self.path)

    def begin(self, context: RunContext) -> None:
        if self.context is None:
            self.context = context
            self._append(context)

    def require(self, context: RunContext) -> None:
        if self.context and (changed := differences(self.context, context)):
            listed = "; ".join(map(str, changed))
            message = f"This run began in another context ({listed}). Put that back to resume, or use a new folder."
            raise PortalError("other_context", message)

    def add(self, mark: ChainMark) -> None:
        self.marks[mark.id, mark.strategy] = mark
        self._append(mark)

    def _append(self, value: RunContext | ChainMark) -> None:
        if self.path:
            write_private(self.path, to_json(value) + b"\n", "ab")

    def _read(self, path: Path) -> None:
        content = path.read_bytes() if path.exists() else b""
        *lines, torn = content.split(b"\n")
        try:
            self.context = from_json(RunContext, lines[0]) if lines else None
            marks = [from_json(ChainMark, line) for line in lines[1:]]
        except ValidationError as error:
            raise PortalError("bad_journal", f"{path} is not the progress of a run. Use a new folder.") from error
        self.marks = {(mark.id, mark.strategy): mark for mark in marks}
        if torn:  # The process was killed in mid-line.
            with path.open("r+b") as file:
                file.truncate(len(content) - len(torn))
