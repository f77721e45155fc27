from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _

from analytics.results.provenance import Provenance
from portal.catalog.models import DataSource
from portal.documents import Document
from portal.tenancy.fields import EncryptedTextField
from portal.tenancy.models import Membership, TenantOwned
from sessions_store.fields import DocumentField
from sessions_store.results import ResultInfo
from sessions_store.rows import RowsField, StoredRows


@dataclass(frozen=True)
class Evidence(Document):
    result: ResultInfo
    provenance: Provenance  # Of every answer that the author had seen, since the text may draw on any of them.
    chart: str = ""
    format: int = 1


class EvidenceField(DocumentField):
    document = Evidence


class Finding(TenantOwned):
    """A conclusion, with its own copy of the result that it rests on."""

    author = models.ForeignKey(Membership, models.PROTECT, related_name="+", verbose_name=_("author"))
    source = models.ForeignKey(DataSource, models.PROTECT, related_name="+", verbose_name=_("source"))
    data_version = models.PositiveIntegerField(_("data version"))  # Its number: a finding pins no data.
    name = EncryptedTextField()  # What later questions call the result.
    text = EncryptedTextField()
    evidence = EvidenceField()
    ipc = RowsField()

    class Meta:
        verbose_name = _("finding")
        verbose_name_plural = _("findings")

    @property
    def rows(self) -> StoredRows:
        return StoredRows.in_row(Finding.objects.filter(id=self.id))
