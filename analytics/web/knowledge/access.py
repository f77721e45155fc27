"""Who may use a source, and which rows they see."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from analytics.curation import grants
from analytics.curation.forms import CODE
from analytics.web.knowledge.showing import show
from knowledge.versions import current_dictionary
from portal.catalog.access import access_source_to_manage
from portal.catalog.models import SourceGrant
from portal.editing import EditForm
from portal.errors import PortalError
from portal.pages import page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Membership
from portal.tenancy.team import colleagues


class GranteeForm(EditForm, forms.Form):
    member = forms.ModelChoiceField(Membership.objects.none(), label=_("Member"), required=False, empty_label="—")
    group = forms.CharField(label=_("Or group"), max_length=100, required=False)
    rows = forms.CharField(label=_("Rows"), required=False, widget=forms.HiddenInput)
    guards = ("rows",)  # The filters are saved as one.

    def __init__(self, data: Any, manager: Membership, edited: SourceGrant | None) -> None:
        initial = {"member": edited.member, "group": edited.group} if edited else {}
        super().__init__(data, initial=initial | {"rows": grants.rows_granted(edited) if edited else ""})
        self.fields["member"].queryset = colleagues(manager)  # type: ignore[attr-defined]
        self.fields["member"].disabled = self.fields["group"].disabled = edited is not None


class RowFilterForm(forms.Form):
    table = forms.ChoiceField(label=_("Table"), required=False)
    sql = forms.CharField(label=_("Only rows where"), max_length=10_000, required=False, widget=forms.TextInput(CODE))

    def __init__(self, *args: Any, tables: list[str], **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["table"].choices = [("", "—"), *zip(tables, tables, strict=True)]  # type: ignore[attr-defined]

    def clean(self) -> None:
        if bool(self.cleaned_data.get("table")) != bool(self.cleaned_data.get("sql")):
            raise forms.ValidationError(_("A row filter needs both a table and a condition."))


RowFilterForms = forms.formset_factory(RowFilterForm, max_num=grants.MAX_FILTERS, absolute_max=2 * grants.MAX_FILTERS)


@page()
def access(request: MemberRequest, source_id: UUID, grant_id: UUID | None = None) -> HttpResponse:
    """Lists the grants, with a form for a new one or for the one named."""
    source = access_source_to_manage(request.member, source_id)
    edited = grants.access_grant(source, grant_id) if grant_id else None
    form = GranteeForm(request.POST or None, request.member, edited)
    tables = {"tables": [table.name for table in current_dictionary(source).tables]}
    filters = RowFilterForms(request.POST or None, initial=edited.row_filters if edited else None, form_kwargs=tables)
    if form.is_valid() and filters.is_valid():
        row_filters = [each for each in filters.cleaned_data if each.get("sql")]
        member, group = form.cleaned_data["member"], form.cleaned_data["group"]
        try:
            if not edited:
                grants.require_no_grant(source, member, group)
            grants.save_grant(request.member, source, member, group, row_filters)
        except PortalError as error:
            form.add_error(None, error.message)
        else:
            messages.success(request, _("Saved. It applies at once, to earlier sessions too."))
            return redirect("knowledge:access", source.id)
    listed = [(grant, grants.notes_on(grant)) for grant in grants.grants_on(source)]
    return show(request, source, "access", grants=listed, form=form, filters=filters, edited=edited)


@page()
@require_POST
def remove_grant(request: MemberRequest, source_id: UUID, grant_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    grants.delete_grant(request.member, grants.access_grant(source, grant_id))
    return redirect("knowledge:access", source.id)
