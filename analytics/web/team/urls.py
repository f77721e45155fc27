from django.urls import path

from analytics.web.team import members, sending, settings

app_name = "team"

urlpatterns = [
    path("", members.members, name="members"),
    path("members/<uuid:member_id>/", members.change_member, name="change_member"),
    path("members/<uuid:member_id>/remove/", members.remove_member, name="remove_member"),
    path("invitations/<uuid:invitation_id>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    path("join/<slug:secret>/", members.join, name="join"),
    path("tokens/", members.api_tokens, name="tokens"),
    path("tokens/<uuid:token_id>/revoke/", members.revoke_token, name="revoke_token"),
    path("settings/", settings.team_settings, name="settings"),
    path("model/", settings.model, name="model"),
    path("model/test/", settings.test_model, name="test_model"),
    path("model/clear/", settings.clear_model, name="clear_model"),
    path("usage/", settings.usage, name="usage"),
    path("sending/", sending.sending, name="sending"),
    path("channels/<uuid:channel_id>/test/", sending.test_channel, name="test_channel"),
    path("channels/<uuid:channel_id>/remove/", sending.remove_channel, name="remove_channel"),
    path("audit/", settings.audit_log, name="audit"),
]
