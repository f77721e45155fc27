"""Lets a model title a template and sum up its figures. Optional: an unusable reply changes nothing."""

from contextlib import suppress
from dataclasses import replace

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from analytics.llm.client import Model, ModelError, Prompt, current_endpoint
from analytics.llm.text import object_in
from analytics.planners.model.figures import Evidence, unsupported
from analytics.reports.models import Template
from analytics.reports.recipes import Step
from analytics.results.provenance import Reader
from knowledge.language.numbers import read_numbers
from knowledge.language.tokens import clip
from portal.tenancy.scope import tenant_scope

TITLE = 'Give this data analysis a title of a few words, in its own language. Reply with JSON alone: {"text": "..."}'
SUMMARY = (
    "Sum up what this data analysis found in two or three sentences, in its own language. Use only the figures "
    'given, in digits, and work out no others. Reply with JSON alone: {"text": "..."}'
)
MAX_TITLE_CHARACTERS, MAX_SUMMARY_CHARACTERS, MAX_NOTES_CHARACTERS = 80, 800, 4_000


@shared_task
def word_template(tenant_id: str, template_id: str, retitle: bool) -> None:
    with tenant_scope(tenant_id):
        _improve_wording(template_id, retitle)


def _improve_wording(template_id: str, retitle: bool) -> None:
    template = Template.objects.select_related("owner__tenant", "source").filter(id=template_id).first()
    endpoint = current_endpoint()
    if template is None or endpoint is None:
        return
    model = Model(template.owner.tenant, endpoint)
    recipe, same, title = template.recipe, Template.objects.filter(id=template.id), ""
    # The title is written from the questions alone, since it is also shown to readers who may not see the figures.
    if retitle and (questions := "\n".join(step.own_words for step in recipe.steps if step.own_words)):
        title = _ask(model, Prompt(TITLE, questions), MAX_TITLE_CHARACTERS)
    with transaction.atomic():  # Unless its owner has renamed it meanwhile.
        if title and template.title in same.select_for_update().values_list("title", flat=True):
            same.update(title=title)
    may_send = template.owner.tenant.send_values_to_model
    if may_send and Reader(template.owner).may_see(template.source, recipe.provenance):
        notes = "\n".join(map(_notes, recipe.steps))
        if summary := _ask(model, Prompt(SUMMARY, notes), MAX_SUMMARY_CHARACTERS):
            same.update(recipe=replace(recipe, summary=summary))


def is_supported(text: str, notes: str) -> bool:
    """Whether each date, code and number in the text is in the notes, or follows from them."""
    figures = Evidence([[float(number.value) for number in read_numbers(notes)]], 1)
    return not unsupported(text, [figures], notes, timezone.now())


def _notes(step: Step) -> str:
    figures = "; ".join(f"{figure.name}: {figure.value}" for figure in step.figures)
    # Figures may be worked out from those in the notes, so a "1" there would pass any that is off by one.
    count = "" if step.row_count == 1 else f"{step.row_count} rows. "
    return f"{step.question or 'A query'} => {count}{figures}"


def _ask(model: Model, prompt: Prompt, characters: int) -> str:
    notes = clip(prompt.user, MAX_NOTES_CHARACTERS)
    with suppress(ModelError):
        said = object_in(model.complete(Prompt(prompt.system, notes)).text).get("text")
        text = " ".join(said.split()) if isinstance(said, str) else ""
        if len(text) <= characters and text.isprintable() and is_supported(text, notes):
            return text
    return ""
