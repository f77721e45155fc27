"""Tags for the shared page components."""

import json
from typing import Any

from django import template
from django.contrib.auth.models import User
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html

from portal.tenancy.members import active_members
from portal.tenancy.models import Membership

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("ui/icons.svg"), name)


@register.filter
def as_json(value: object) -> str:
    """For a form's value. It is escaped like any other text."""
    return json.dumps(value, ensure_ascii=False)


@register.simple_tag(takes_context=True)
def nav_link(context: template.RequestContext, url_name: str, label: str, *args: Any, exact: bool = False) -> str:
    """A link that is marked as current on its own page and, unless `exact`, on the pages below it."""
    url, path = reverse(url_name, args=args), context.request.path
    current = path == url if exact else path.startswith(url)
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, "page" if current else "false", label)


@register.simple_tag
def memberships_of(user: User) -> list[Membership]:
    return list(active_members().filter(user=user).order_by("tenant__name"))
