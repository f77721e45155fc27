from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.routers import SimpleRouter

from analytics.api.actions import ActionTypeViewSet, ActionViewSet, AlertViewSet, SessionActionViewSet
from analytics.api.databases import DatabaseViewSet
from analytics.api.errors import no_such_address
from analytics.api.findings import FindingViewSet
from analytics.api.reports import ReportViewSet
from analytics.api.session_lifecycle import SessionLifecycleViewSet
from analytics.api.sessions import SessionViewSet
from analytics.api.sources import SourceViewSet
from analytics.api.templates import TemplateViewSet
from analytics.api.turns import TurnViewSet

app_name = "api"

router = SimpleRouter()
router.register("sources", SourceViewSet, basename="source")
router.register("sources", DatabaseViewSet, basename="database")
router.register("sessions", SessionViewSet, basename="session")
router.register("sessions", TurnViewSet, basename="turn")
router.register("sessions", SessionLifecycleViewSet, basename="lifecycle")
router.register("sessions", SessionActionViewSet, basename="session-action")
router.register("templates", TemplateViewSet, basename="template")
router.register("reports", ReportViewSet, basename="report")
router.register("findings", FindingViewSet, basename="finding")
router.register("action-types", ActionTypeViewSet, basename="action-type")
router.register("actions", ActionViewSet, basename="action")
router.register("alerts", AlertViewSet, basename="alert")

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
    path("", include("analytics.api.team_urls")),
    path("", include("analytics.api.knowledge_urls")),
    *router.urls,
    re_path("", no_such_address),
]
