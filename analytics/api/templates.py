"""Summary templates."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers import reports as bodies
from analytics.api.serializers.turns import MAX_PAGE_ROWS, result_body
from analytics.engines.rows import read_ipc
from analytics.reports import library
from analytics.reports.access import access, read, readable
from analytics.reports.models import Template
from portal.tenancy.models import Role


class TemplateViewSet(MemberViewSet):
    queryset: QuerySet[Template] = Template.objects.none()  # Tells the schema the type of the id.
    write_role = Role.VIEWER  # Whoever can read one can run it. `access` guards changes.

    @extend_schema(responses=bodies.TemplateSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Yours and those shared with your team, the latest first."""
        return self.page_of(readable(Template, self.member), bodies.TemplateSerializer)

    @extend_schema(responses=bodies.TemplateSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(read(Template, self.member, pk), bodies.TemplateSerializer)

    @extend_schema(request=bodies.TemplateChangeSerializer, responses=bodies.TemplateSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        template = access(Template, self.member, pk)
        library.change_template(self.member, template, **self.validated(bodies.TemplateChangeSerializer))
        return self.one(template, bodies.TemplateSerializer)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        library.delete_template(self.member, access(Template, self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=bodies.NewRunSerializer, responses=bodies.OutcomeSerializer)
    @action(["POST"], detail=True)
    def run(self, request: Request, pk: str) -> Response:
        """On the newest data, with no model. Each result has its first 10,000 rows; a report's run keeps them all."""
        template = read(Template, self.member, pk)
        execution = library.run_template(self.member, template, **self.validated(bodies.NewRunSerializer))

        def body(done: Any) -> dict[str, Any]:
            return result_body(done.result, read_ipc(execution.rows[done.result.name]), limit=MAX_PAGE_ROWS)

        return Response(bodies.outcome_body(template.recipe, execution.record, body))
