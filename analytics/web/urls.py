from django.urls import include, path

from analytics.web import home

urlpatterns = [
    path("", home.home, name="home"),
    path("switch/<uuid:tenant_id>/", home.switch_tenant, name="switch_tenant"),
    path("team/", include("analytics.web.team_urls")),
]
