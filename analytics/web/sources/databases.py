"""The pages that connect a database. They post through htmx, so credentials never travel back to the browser."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django_htmx.http import retarget

from analytics.engines.live.address import with_password
from analytics.sources.databases import connections
from analytics.sources.databases.catalog import Catalog
from analytics.sources.databases.selection import Selection, selection_of
from analytics.web.sources.forms import ConnectionForm, NewDatabaseForm
from portal.catalog.access import access_source
from portal.catalog.models import DataSource
from portal.errors import PortalError
from portal.pages import go_to, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role


@page(Role.ADMIN)
def connect_database(request: MemberRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "databases/connection.html", {"form": NewDatabaseForm()})
    form = NewDatabaseForm(request.POST)

    def respond() -> HttpResponse:
        given = form.values(without=() if "save" in request.POST else ("name",))
        given["url"] = with_password(given["url"], given.pop("password"))
        if "save" in request.POST:
            return go_to(request, "sources:detail", connections.create_database_source(request.member, **given).id)
        catalog = connections.inspect_database(request.member, given["url"])
        return _tables(request, catalog, given["mode"], given)

    return _or_fault(request, respond)


@page(Role.ADMIN)
def edit_connection(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    stored = {"refresh_minutes": source.refresh_minutes}
    if request.method != "POST":
        context = {"source": source, "address": str(connections.address_of(source))}
        blank = ConnectionForm(initial=stored)
        return render(request, "databases/connection.html", context | {"form": blank})

    def respond() -> HttpResponse:
        given = ConnectionForm(request.POST, initial=stored).values()
        if "save" in request.POST:
            connections.change_connection(request.member, source, **given)
            messages.success(request, _("The connection was saved."))
            return go_to(request, "sources:detail", source.id)
        catalog = connections.inspect_source(request.member, source, given["url"], given["password"])
        return _tables(request, catalog, source.mode, vars(selection_of(source)) | given)

    return _or_fault(request, respond)


def _tables(request: MemberRequest, catalog: Catalog, mode: str, given: dict[str, Any]) -> HttpResponse:
    chosen = Selection(tables=given.get("tables", ()), watermarks=given.get("watermarks", {}))
    rows = [(table, table.id in chosen.tables, chosen.watermarks.get(table.id)) for table in catalog.tables]
    context = {"schema": catalog.schema, "rows": rows, "is_live": mode == DataSource.Mode.LIVE}
    return render(request, "databases/tables.html", context)


def _or_fault(request: MemberRequest, respond: Callable[[], HttpResponse]) -> HttpResponse:
    """A fault may carry statements to copy, so it stays on the page, which a toast would not."""
    try:
        return respond()
    except PortalError as error:
        message, _newline, statements = error.message.partition("\n")
        fault = render(request, "databases/fault.html", {"message": message, "statements": statements})
        return retarget(fault, "#database-fault")
