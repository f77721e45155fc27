from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from portal.management.base import PortalCommand
from portal.operations.backup import back_up


class Command(PortalCommand):
    help = "Write the database, the data files and the keys to one file. The portal can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        manifest = back_up(file)
        self.stdout.write(f"Wrote {manifest.contents} to {file}. It holds the keys too: keep it secret.")
