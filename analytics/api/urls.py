from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from analytics.api.actions import ActionTypeViewSet, ActionViewSet, AlertViewSet, SessionActionViewSet
from analytics.api.channels import ChannelViewSet
from analytics.api.databases import DatabaseViewSet
from analytics.api.errors import no_such_address
from analytics.api.feedback import ReviewViewSet, TurnFeedbackViewSet
from analytics.api.findings import FindingViewSet
from analytics.api.grants import GrantViewSet
from analytics.api.knowledge import CardViewSet, KnowledgeViewSet, RuleViewSet
from analytics.api.reports import ReportViewSet, TemplateViewSet
from analytics.api.session_lifecycle import SessionLifecycleViewSet
from analytics.api.sessions import SessionViewSet
from analytics.api.sources import SourceViewSet
from analytics.api.team import (
    AuditViewSet,
    InvitationViewSet,
    MembersViewSet,
    TeamModelViewSet,
    TeamViewSet,
    TokenUseViewSet,
    TokenViewSet,
)
from analytics.api.turns import TurnViewSet

app_name = "api"

router = SimpleRouter()
router.register("sources", SourceViewSet, basename="source")
router.register("sources", DatabaseViewSet, basename="database")
router.register("sources", KnowledgeViewSet, basename="knowledge")
router.register("sources", CardViewSet, basename="card")
router.register("sources", RuleViewSet, basename="rule")
router.register("sources", GrantViewSet, basename="grant")
router.register("sources", ReviewViewSet, basename="review")
router.register("sessions", SessionViewSet, basename="session")
router.register("sessions", TurnViewSet, basename="turn")
router.register("sessions", SessionLifecycleViewSet, basename="lifecycle")
router.register("sessions", SessionActionViewSet, basename="session-action")
router.register("sessions", TurnFeedbackViewSet, basename="feedback")
router.register("templates", TemplateViewSet, basename="template")
router.register("reports", ReportViewSet, basename="report")
router.register("channels", ChannelViewSet, basename="channel")
router.register("findings", FindingViewSet, basename="finding")
router.register("action-types", ActionTypeViewSet, basename="action-type")
router.register("actions", ActionViewSet, basename="action")
router.register("alerts", AlertViewSet, basename="alert")
router.register("audit", AuditViewSet, basename="audit")
router.register("invitations", InvitationViewSet, basename="invitation")
router.register("members", MembersViewSet, basename="member")
router.register("team/usage", TokenUseViewSet, basename="usage")
router.register("tokens", TokenViewSet, basename="token")

_model = TeamModelViewSet.as_view({"get": "retrieve", "put": "update", "delete": "destroy"})

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
    path("team/", TeamViewSet.as_view({"get": "retrieve", "patch": "partial_update"}), name="team"),
    path("team/model/", _model, name="team-model"),
    path("team/model/test/", TeamModelViewSet.as_view({"post": "test"}), name="team-model-test"),
    *router.urls,
    re_path("", no_such_address),
]
