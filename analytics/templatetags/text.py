"""Filters for text that a model or an admin wrote."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from analytics.plan.reading.labels import own_half
from analytics.planners.model.figures import CITED

register = template.Library()
register.filter(own_half)


@register.filter
def with_citations(text: str) -> SafeString:
    """Each [ctx_table_N] as a link that opens that result."""
    link = '<a class="citation" href="#ctx_table_{0}">{0}</a>'
    parts = (format_html(link, part) if at % 2 else part for at, part in enumerate(CITED.split(text)))
    return format_html_join("", "{}", ((part,) for part in parts))
