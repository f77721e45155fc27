import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from portal.logs import log_uncaught_errors

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
application = get_wsgi_application()
# Import and index every view now, so that the first request does not wait for it.
get_resolver().reverse_dict  # noqa: B018
log_uncaught_errors()
