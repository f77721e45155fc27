"""The group chats to which reports can be posted."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.reports import chats
from analytics.reports.models import Channel
from portal.tenancy.models import Role


class ChannelSerializer(serializers.ModelSerializer):
    name = serializers.CharField(max_length=100)
    url = serializers.CharField(max_length=2000, write_only=True, help_text="The chat's incoming webhook.")
    secret = serializers.CharField(max_length=200, write_only=True, default="", help_text="DingTalk's, for signing.")

    class Meta:
        model = Channel
        fields = ["id", "name", "service", "url", "secret", "failed_at"]


class ChannelViewSet(MemberViewSet):
    queryset: QuerySet[Channel] = Channel.objects.none()
    read_role, write_role = Role.ANALYST, Role.ADMIN

    @extend_schema(responses=ChannelSerializer(many=True))
    def list(self, request: Request) -> Response:
        """The chats to which reports can be posted."""
        return self.page_of(Channel.objects.defer("url", "secret").order_by("name"), ChannelSerializer)

    @extend_schema(request=ChannelSerializer, responses={201: ChannelSerializer})
    def create(self, request: Request) -> Response:
        channel = chats.add_channel(self.member, **self.validated(ChannelSerializer))
        return self.one(channel, ChannelSerializer, status.HTTP_201_CREATED)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        chats.remove_channel(self.member, chats.access_channel(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses={204: None})
    @action(["POST"], detail=True)
    def test(self, request: Request, pk: str) -> Response:
        """Post a message that holds nothing of your data."""
        chats.try_channel(chats.access_channel(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
