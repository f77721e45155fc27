from django.urls import path

from analytics.web import team, team_members

app_name = "team"

urlpatterns = [
    path("", team_members.members, name="members"),
    path("members/<uuid:member_id>/", team_members.change_member, name="change_member"),
    path("members/<uuid:member_id>/remove/", team_members.remove_member, name="remove_member"),
    path("invitations/<uuid:invitation_id>/revoke/", team_members.revoke_invitation, name="revoke_invitation"),
    path("join/<slug:secret>/", team_members.join, name="join"),
    path("tokens/", team_members.api_tokens, name="tokens"),
    path("tokens/<uuid:token_id>/revoke/", team_members.revoke_token, name="revoke_token"),
    path("settings/", team.team_settings, name="settings"),
    path("model/", team.model, name="model"),
    path("model/test/", team.test_model, name="test_model"),
    path("model/clear/", team.clear_model, name="clear_model"),
    path("usage/", team.usage, name="usage"),
    path("audit/", team.audit_log, name="audit"),
]
