from django.urls import path
from rest_framework.routers import SimpleRouter

from analytics.api.team import AuditViewSet, TeamModelViewSet, TeamViewSet, TokenUseViewSet
from analytics.api.team_members import InvitationViewSet, MembersViewSet, TokenViewSet

router = SimpleRouter()
router.register("audit", AuditViewSet, basename="audit")
router.register("invitations", InvitationViewSet, basename="invitation")
router.register("members", MembersViewSet, basename="member")
router.register("team/usage", TokenUseViewSet, basename="usage")
router.register("tokens", TokenViewSet, basename="token")

model = TeamModelViewSet.as_view({"get": "retrieve", "put": "update", "delete": "destroy"})

urlpatterns = [
    path("team/", TeamViewSet.as_view({"get": "retrieve", "patch": "partial_update"}), name="team"),
    path("team/model/", model, name="team-model"),
    path("team/model/test/", TeamModelViewSet.as_view({"post": "test"}), name="team-model-test"),
    *router.urls,
]
