from django.urls import include, path

from analytics.web import home

urlpatterns = [
    path("", home.home, name="home"),
    path("switch/<uuid:tenant_id>/", home.switch_tenant, name="switch_tenant"),
    path("sessions/", include("analytics.web.sessions.urls")),
    path("reports/", include("analytics.web.reports.urls")),
    path("findings/", include("analytics.web.findings")),
    path("actions/", include("analytics.web.actions.urls")),
    path("catalog/", include("analytics.web.knowledge.urls")),
    path("team/", include("analytics.web.team.urls")),
    path("sources/", include("analytics.web.sources.urls")),
]
