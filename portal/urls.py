from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("accounts/", include("allauth.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("analytics.api.urls")),
    path("mcp", include("analytics.mcp")),
    path("", include("analytics.web.urls")),
]
handler500 = "portal.pages.server_error"
