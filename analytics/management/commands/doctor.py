from typing import Any

from django.core.management import CommandError

from analytics.llm.diagnosis import check_operators_model
from knowledge.embedding.client import check_embedder
from portal.management.base import PortalCommand
from portal.operations.doctor import examine


class Command(PortalCommand):
    help = "Check a running portal, and say what to do about each fault. Changes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for finding in examine({"Model": check_operators_model}, {"Embedder": check_embedder}):
            mark = self.style.SUCCESS("ok   ") if finding.ok else self.style.ERROR("FAULT")
            self.stdout.write(f"{mark} {finding.subject}: {finding.text}")
            faults += not finding.ok
        if faults:
            raise CommandError(f"Faults found: {faults}.")
