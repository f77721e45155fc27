"""Makes a version of the demo that ends now."""

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.demo.generator import DEFAULT_ROWS, TABLE, cycles_query
from analytics.ingest.assemble import Contents, Progress, assemble
from analytics.ingest.documents import request_of
from analytics.ingest.options import Options
from analytics.ingest.tables import ReadTable, Report
from analytics.ingest.workspace import Workspace
from knowledge.versions import cards_of
from portal.catalog.models import DataVersion
from portal.tenancy.models import Tenant


def simulate(version: DataVersion, space: Workspace, progress: Progress) -> Contents:
    current = version.source.current_version
    rows = request_of(version).simulated_rows or (current and cards_of(current).tables[0].row_count) or DEFAULT_ROWS
    now = timezone.localtime(timezone=Tenant.objects.get(id=version.tenant_id).zone)
    progress(0, _("Simulating the production line"))
    table = ReadTable(TABLE, space.write(cycles_query(rows, now)), report=Report(_("Simulated data")))
    return assemble(space, [table], Contents(), Options(), progress)
