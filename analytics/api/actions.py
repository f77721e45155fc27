"""Action types, actions, and the alerts that they raise."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.actions import access, operations, outbox, types
from analytics.actions.calls import ADDRESS
from analytics.actions.models import Action, ActionType, Alert, Delivery, new_secret
from analytics.actions.operations import Changes
from analytics.api.base import MemberViewSet, texts
from portal.catalog.models import DataSource
from portal.tenancy.models import Role
from sessions_store.access import access_session
from sessions_store.drafts import Origin, Stage
from sessions_store.models import Session


class ActionTypeSerializer(serializers.ModelSerializer):
    schema = serializers.JSONField(help_text="A JSON Schema of the slots.")
    checks = serializers.JSONField(required=False, help_text="Admins only.")
    url = serializers.CharField(max_length=2000, help_text=f"The webhook, or `{ADDRESS}`. Admins only.")
    secret = serializers.CharField(read_only=True, help_text="Signs each call. Admins only.")
    source = serializers.PrimaryKeyRelatedField(  # type: ignore[assignment]
        queryset=DataSource.objects.all(), pk_field=serializers.UUIDField(), required=False, allow_null=True
    )

    class Meta:
        model = ActionType
        fields = ["id", "name", "schema", "checks", "url", "secret", "source", "enabled"]

    def to_representation(self, instance: ActionType) -> dict[str, object]:
        hidden = () if self.context["member"].is_admin else ("checks", "url", "secret")
        return {name: value for name, value in super().to_representation(instance).items() if name not in hidden}


class ChangesSerializer(serializers.Serializer):
    slots = serializers.DictField(required=False, help_text="Merged into the action's. Null clears a slot.")
    results = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="A slot, to the result whose column fills it."
    )
    lock = texts(required=False, max_length=100)
    overrule = texts(required=False, help_text="Slots whose locked value or stated limit gives way.")


class NewActionSerializer(ChangesSerializer):
    type = serializers.CharField(max_length=64)


class ConfirmationSerializer(serializers.Serializer):
    slots = serializers.DictField(help_text="Exactly as the person saw them.")


class SlotDetailSerializer(serializers.Serializer):
    origin = serializers.ChoiceField(Origin.choices)
    locked = serializers.BooleanField()
    result = serializers.CharField()


class DeliverySerializer(serializers.ModelSerializer):
    status = serializers.IntegerField(source="reply.status", allow_null=True, help_text="Of the last reply.")

    class Meta:
        model = Delivery
        fields = ["state", "attempts", "next_attempt_at", "status"]


class ActionSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="action.id")
    type = serializers.CharField(source="action.type.name")
    session = serializers.UUIDField(source="action.session_id", allow_null=True)
    stage = serializers.ChoiceField(Stage.choices, source="action.stage")
    slots = serializers.DictField(source="draft.values")
    details = serializers.DictField(source="draft.slots", child=SlotDetailSerializer())
    missing = texts(source="draft.missing")
    problems = texts(source="draft.problems")
    withheld = serializers.BooleanField(help_text="It quotes data that your access does not cover.")
    confirmer = serializers.CharField(source="action.confirmer", allow_null=True)
    committed_at = serializers.DateTimeField(source="action.committed_at", allow_null=True)
    delivery = DeliverySerializer(source="action.delivery", allow_null=True)
    reply = serializers.CharField(allow_null=True)


class LoggedEventSerializer(serializers.Serializer):
    at = serializers.DateTimeField()
    kind = serializers.CharField()
    text = serializers.CharField()


class AlertSerializer(serializers.ModelSerializer):
    member = serializers.CharField()
    message = serializers.CharField(source="get_reason_display")

    class Meta:
        model = Alert
        fields = ["id", "action", "member", "reason", "message", "created_at"]


class ActionTypeViewSet(MemberViewSet):
    queryset: QuerySet[ActionType] = ActionType.objects.none()
    serializer_class = ActionTypeSerializer
    read_role, write_role = Role.ANALYST, Role.ADMIN

    def list(self, request: Request) -> Response:
        return self.page_of(access.usable_types(self.member), ActionTypeSerializer)

    def create(self, request: Request) -> Response:
        saved = types.save_type(self.member, ActionType(**self.validated(ActionTypeSerializer)))
        return self.one(saved, ActionTypeSerializer, status.HTTP_201_CREATED)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(self._type(pk), ActionTypeSerializer)

    def partial_update(self, request: Request, pk: str) -> Response:
        action_type = self._type(pk)
        for name, value in self.validated(ActionTypeSerializer).items():
            setattr(action_type, name, value)
        return self.one(types.save_type(self.member, action_type), ActionTypeSerializer)

    def destroy(self, request: Request, pk: str) -> Response:
        types.delete_type(self.member, self._type(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(["POST"], detail=True, url_path="new-secret")
    def new_secret(self, request: Request, pk: str) -> Response:
        action_type = self._type(pk)
        action_type.secret = new_secret()
        return self.one(types.save_type(self.member, action_type), ActionTypeSerializer)

    def _type(self, pk: str) -> ActionType:
        return get_object_or_404(access.usable_types(self.member), id=pk)


class ActionsBase(MemberViewSet):
    serializer_class = ActionSerializer

    def seen(self, found: Action, status: int = 200) -> Response:
        return self.one(access.seen_action(self.member, found.id), ActionSerializer, status)

    def page_seen(self, actions: QuerySet[Action]) -> Response:
        page = access.as_seen(self.member, self.paginate_queryset(actions) or ())
        return self.get_paginated_response(ActionSerializer(page, many=True).data)


class SessionActionViewSet(ActionsBase):
    queryset: QuerySet[Session] = Session.objects.none()

    @extend_schema(responses=ActionSerializer(many=True))
    @action(detail=True)
    def actions(self, request: Request, pk: str) -> Response:
        return self.page_seen(access.readable_actions(self.member).filter(session=access_session(self.member, pk)))

    @extend_schema(request=NewActionSerializer, responses={201: ActionSerializer})
    @actions.mapping.post
    def open_action(self, request: Request, pk: str) -> Response:
        session, given = access_session(self.member, pk), self.validated(NewActionSerializer)
        opened = operations.open_action(self.member, session, given.pop("type"), Changes(**given))
        return self.seen(opened, status.HTTP_201_CREATED)


class ActionViewSet(ActionsBase):
    queryset: QuerySet[Action] = Action.objects.none()

    def list(self, request: Request) -> Response:
        """Yours, the latest first. An admin also gets all that were committed."""
        return self.page_seen(access.readable_actions(self.member))

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(access.seen_action(self.member, pk), ActionSerializer)

    @extend_schema(request=ChangesSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """An empty body runs the checks again."""
        found = access.access_action(self.member, pk)
        operations.change_action(self.member, found, Changes(**self.validated(ChangesSerializer)))
        return self.seen(found)

    def destroy(self, request: Request, pk: str) -> Response:
        """Cancel an open action."""
        operations.cancel_action(self.member, access.access_action(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ConfirmationSerializer)
    @action(["POST"], detail=True)
    def confirm(self, request: Request, pk: str) -> Response:
        """409 unless it is ready, has just these slots, and passes its checks again."""
        found = access.access_action(self.member, pk)
        operations.confirm_action(self.member, found, self.validated(ConfirmationSerializer)["slots"])
        return self.seen(found)

    @extend_schema(request=None)
    @action(["POST"], detail=True, url_path="send-again")
    def send_again(self, request: Request, pk: str) -> Response:
        found = access.access_action(self.member, pk)
        operations.send_again(self.member, found)
        return self.seen(found)

    @extend_schema(responses=LoggedEventSerializer(many=True))
    @action(detail=True, url_path="drift-log")
    def drift_log(self, request: Request, pk: str) -> Response:
        """The session's, as it was on commit. Only the confirmer gets it."""
        return self.page_of(access.seen_action(self.member, pk).drift_log, LoggedEventSerializer)


class AlertViewSet(MemberViewSet):
    queryset: QuerySet[Alert] = Alert.objects.none()
    serializer_class = AlertSerializer
    read_role = write_role = Role.ADMIN

    def list(self, request: Request) -> Response:
        """Those that no admin has dismissed."""
        return self.page_of(outbox.unseen_alerts(self.member), AlertSerializer)

    def destroy(self, request: Request, pk: str) -> Response:
        outbox.mark_seen(self.member, get_object_or_404(outbox.unseen_alerts(self.member), id=pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
