"""What the OpenAPI document says of every operation."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers


class ErrorSerializer(serializers.Serializer):
    code = serializers.CharField(help_text="Stable, for programs.")
    message = serializers.CharField(help_text="Names the cause, in the request's language.")


class Schema(AutoSchema):
    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        refusal = OpenApiResponse(ErrorSerializer, "The request was refused.")
        error = self._get_response_for_code(refusal, "4XX", ["application/json"], direction)
        return super()._get_response_bodies(direction) | {"4XX": error}


class LocalTime(OpenApiSerializerFieldExtension):
    """The format `time` would promise an offset, and times of day here are in the team's zone."""

    target_class = serializers.TimeField

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Any) -> dict[str, str]:
        return {"type": "string", "pattern": r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]+)?)?$"}
