"""What the workspace's pages send."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from portal.catalog.models import DataSource
from portal.editing import EditForm
from sessions_store.models import Budget, Planner

AS_OF_WIDGET = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")


class SettingsForm(forms.Form):
    planner = forms.ChoiceField(
        label=_("Planner"),
        choices=Planner.choices,
        initial=Planner.AUTO,
        help_text=_("Automatic asks your team's model if it has one, and otherwise the built-in planner."),
    )
    budget = forms.TypedChoiceField(
        label=_("Prompt budget"),
        choices=Budget.choices,
        coerce=int,
        initial=Budget.DEFAULT,
        help_text=_("The most tokens that one request to the model may hold."),
    )


class ChangeSettingsForm(EditForm, SettingsForm):
    pass


class AsOfForm(forms.Form):
    as_of = forms.DateTimeField(
        label=_("As of"),
        required=False,
        widget=AS_OF_WIDGET,
        help_text=_("“Today” and “the last 30 days” count from this time, which is now by default."),
    )


class NewSessionForm(AsOfForm, SettingsForm):
    source = forms.ModelChoiceField(DataSource.objects.none(), label=_("Source"))

    def __init__(self, data: QueryDict | None, sources: QuerySet[DataSource]) -> None:
        super().__init__(data)
        self.fields["source"].queryset = sources  # type: ignore[attr-defined]


class TitleForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=200)


class DistilForm(TitleForm):
    results = forms.MultipleChoiceField(
        label=_("Answers to keep"),
        widget=forms.CheckboxSelectMultiple,
        help_text=_("The steps that these need are kept with them."),
    )

    def __init__(self, answers: dict[str, str], data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["results"].choices = list(answers.items())  # type: ignore[attr-defined]


class QuestionForm(forms.Form):
    text = forms.CharField(label=_("Question"), required=False)
    is_sql = forms.BooleanField(required=False)
    retry = forms.IntegerField(required=False, min_value=0, max_value=10**9)  # The turn to ask again.


class PageStateForm(forms.Form):
    key = forms.CharField(max_length=100)  # New after each answer, so that a repeat of one request runs once.
    seen = forms.IntegerField()  # The version of the session that the page shows.


class EditedPartForm(forms.Form):
    result = forms.SlugField(required=False)  # None, for a question that is built from nothing.
    part = forms.IntegerField(required=False, min_value=0)
    role = forms.CharField(required=False)  # Of a part that is being added.
    remove = forms.BooleanField(required=False)


class PointForm(forms.Form):
    row = forms.IntegerField(min_value=0)
    column = forms.IntegerField(min_value=0)
    way = forms.CharField(required=False)
    split = forms.CharField(required=False)


class LockForm(forms.Form):
    table = forms.CharField(label=_("Table"))
    sql = forms.CharField(label=_("Condition"))


class VersionForm(forms.Form):
    version = forms.IntegerField(label=_("Version"), min_value=0)


class FeedbackForm(forms.Form):
    corrected_sql = forms.CharField(label=_("SQL"), required=False)
    comment = forms.CharField(label=_("Comment"), required=False)


class LabelForm(forms.Form):
    label = forms.CharField(label=_("Name"))


class PageForm(forms.Form):
    page = forms.IntegerField(required=False, min_value=1, max_value=10**9)
    before = forms.IntegerField(required=False, min_value=0)
