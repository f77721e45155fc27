from typing import Any, TypeVar

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from pgvector.django import VectorField

from knowledge.dictionary import Rule
from portal.catalog.models import DataSource, DataVersion
from portal.documents import from_plain, upgraded
from portal.tenancy.fields import EncryptedJSONField, EncryptedTextField
from portal.tenancy.models import Membership, TenantOwned

REVISION_FORMAT = 1
Content = TypeVar("Content")


class KnowledgeVersion(TenantOwned):
    """One change to what a source has been taught."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="knowledge_versions", verbose_name=_("source"))
    number = models.PositiveIntegerField(_("number"))
    author = models.CharField(_("author"), max_length=150, blank=True)
    cards = models.JSONField(_("cards"), default=list)  # The names of those that changed.
    rules = models.JSONField(_("rules"), default=list)
    calendar = models.JSONField(_("calendar"), null=True, blank=True)  # Only if it changed.
    embedded_with = models.CharField(max_length=800, blank=True, editable=False)

    class Meta:
        verbose_name = _("knowledge version")
        verbose_name_plural = _("knowledge versions")
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "source", "number"], name="one_knowledge_version_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.source} v{self.number}"


def content_of(kind: type[Content], document: dict[str, Any]) -> Content:
    return from_plain(kind, upgraded(document, REVISION_FORMAT, {})["content"])


class Revision(TenantOwned):
    """A document as it stood from one knowledge version until another. A change adds a row and closes the last."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="+", verbose_name=_("source"))
    name = models.TextField(_("name"))
    # Encrypted because labels hold data values, and examples hold analysts' questions.
    document = EncryptedJSONField(_("content"), editable=False)
    since = models.PositiveIntegerField(_("since version"), editable=False)
    until = models.PositiveIntegerField(_("until version"), null=True, editable=False)  # The first version without it.
    author = models.CharField(_("author"), max_length=150, blank=True, editable=False)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(
                fields=["tenant_id", "source", "name"], condition=Q(until=None), name="one_current_%(class)s"
            )
        ]

    def __str__(self) -> str:
        return self.name


class CardRevision(Revision):
    class Meta(Revision.Meta):
        verbose_name = _("card edit")
        verbose_name_plural = _("card edits")


class RuleRevision(Revision):
    class Meta(Revision.Meta):
        verbose_name = _("rule")
        verbose_name_plural = _("rules")

    @property
    def rule(self) -> Rule:
        return content_of(Rule, self.document)


class Understanding(TenantOwned):
    """The cards of a data version that was imported without its meaning, with that worked out later.

    The version itself never changes, so sessions that were open at the time keep the cards that they began with.
    """

    data_version = models.ForeignKey(DataVersion, models.CASCADE, related_name="+", verbose_name=_("data version"))
    since = models.PositiveIntegerField(_("since version"))
    cards = EncryptedJSONField(editable=False)

    class Meta:
        verbose_name = _("later understanding")
        verbose_name_plural = _("later understandings")
        constraints = [models.UniqueConstraint(fields=["tenant_id", "data_version"], name="one_understanding")]

    def __str__(self) -> str:
        return str(self.data_version)


class Embedding(TenantOwned):
    """The vector of one text. Versions that share the text share the row."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="+", verbose_name=_("source"))
    embedder = models.CharField(_("embedder"), max_length=800)
    digest = models.BigIntegerField(_("digest"))
    # Searched exactly: under row-level security an approximate index loses a small tenant's rows.
    vector = VectorField(editable=False)

    class Meta:
        verbose_name = _("embedding")
        verbose_name_plural = _("embeddings")
        constraints = [
            models.UniqueConstraint(fields=["tenant_id", "source", "embedder", "digest"], name="one_vector_per_text")
        ]

    def __str__(self) -> str:
        return str(self.digest)


class Tally(TenantOwned):
    """How often some words came up in a source's questions."""

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="+", verbose_name=_("source"))
    digest = models.BigIntegerField(editable=False)  # Keyed, so that equal words meet without being readable.
    words = EncryptedTextField(_("words"))
    count = models.PositiveIntegerField(_("count"), default=1)

    class Meta:
        abstract = True
        ordering = ["-count", "created_at"]
        constraints = [models.UniqueConstraint(fields=["tenant_id", "source", "digest"], name="one_%(class)s")]

    def __str__(self) -> str:
        return self.words


class Topic(Tally):
    """A table or rule that answers have used."""

    class Meta(Tally.Meta):
        verbose_name = _("topic")
        verbose_name_plural = _("topics")


class UnplacedWord(Tally):
    """Words that the built-in planner could not place."""

    class Meta(Tally.Meta):
        verbose_name = _("unplaced word")
        verbose_name_plural = _("unplaced words")


class Feedback(TenantOwned):
    """An analyst's word that this SQL answers this question. Approved, it becomes an example rule."""

    class Status(models.TextChoices):
        PENDING = "pending", _("Pending")
        APPROVED = "approved", _("Approved")
        REJECTED = "rejected", _("Rejected")

    source = models.ForeignKey(DataSource, models.CASCADE, related_name="feedback", verbose_name=_("source"))
    author = models.ForeignKey(Membership, models.CASCADE, related_name="+", verbose_name=_("author"))
    turn = models.UUIDField(editable=False)  # No foreign key: feedback outlives its session.
    question = EncryptedTextField(_("question"))
    sql = EncryptedTextField("SQL")
    corrected = models.BooleanField(_("corrected"), default=False)  # The SQL is the analyst's, not the answer's.
    comment = EncryptedTextField(_("comment"), blank=True, default="")
    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.PENDING)

    class Meta:
        verbose_name = _("feedback")
        verbose_name_plural = _("feedback")
        ordering = ["-created_at"]
        constraints = [models.UniqueConstraint(fields=["tenant_id", "turn"], name="one_feedback_per_turn")]

    def __str__(self) -> str:
        return self.question
