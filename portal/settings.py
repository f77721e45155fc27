"""Django settings, read from the environment and the portal's home. Loading them changes nothing."""

import ssl
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf import global_settings

from portal.environment import Environment
from portal.home import Home

env = Environment()
_home = Home.from_environment()
_package = Path(__file__).resolve().parent

# The product

PORTAL_HOME = _home.path
DATA_DIR = _home.data
PORTAL_MODEL = env.str("PORTAL_MODEL", "")
OPENAI_BASE_URL = env.address("OPENAI_BASE_URL", "https", "http") or "https://api.openai.com/v1"
OPENAI_API_KEY = env.str("OPENAI_API_KEY", "")
PORTAL_MODEL_TIMEOUT_SECONDS = env.float("PORTAL_MODEL_TIMEOUT_SECONDS", 90)
PORTAL_MODEL_PARAMETERS = env.json_object("PORTAL_MODEL_PARAMETERS")
PORTAL_OUTBOUND_PROXY = env.address("PORTAL_OUTBOUND_PROXY", "http", "https")
PORTAL_EMBEDDING_MODEL = env.str("PORTAL_EMBEDDING_MODEL", "")
PORTAL_EMBEDDING_URL = env.str("PORTAL_EMBEDDING_URL", "")
PORTAL_EMBEDDING_API_KEY = env.str("PORTAL_EMBEDDING_API_KEY", "")
PORTAL_ALLOWED_TARGETS = [host.strip() for host in env.list("PORTAL_ALLOWED_TARGETS", default=[])]
PORTAL_ARCHIVE_AFTER_SECONDS = env.int("PORTAL_ARCHIVE_AFTER_SECONDS", 1800)
PORTAL_RETAIN_SECONDS = env.int("PORTAL_RETAIN_SECONDS", 604800)
PORTAL_VERSION_GRACE_SECONDS = env.int("PORTAL_VERSION_GRACE_SECONDS", 604800)
PORTAL_WEB_WORKERS = env.int("PORTAL_WEB_WORKERS", 1)
PORTAL_METRICS_TOKEN = env.str("PORTAL_METRICS_TOKEN", "")

# Django

INSTALLED_APPS = [
    "portal",
    "unfold.apps.BasicAppConfig",
    "portal.tenancy.apps.PortalAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "portal.tenancy",
    "portal.catalog",
    "knowledge",
    "sessions_store",
    "analytics",
    "analytics.reports",
    "analytics.findings",
    "analytics.actions",
]
MIDDLEWARE = [
    "portal.middleware.answer_probes",
    "portal.middleware.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "portal.middleware.record_requests",
    "portal.middleware.limit_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "portal.middleware.RefuseChangesWithoutRoom",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "portal.tenancy.middleware.TenantMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "portal.urls"
WSGI_APPLICATION = "portal.wsgi.application"
DATA_UPLOAD_MAX_NUMBER_FILES = 500  # Above the limit of an import, which gives the clearer message.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # The form of a database has two for each table.
FILE_UPLOAD_HANDLERS = ["portal.tenancy.middleware.UploadGate", *global_settings.FILE_UPLOAD_HANDLERS]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Pages

# A wheel carries the checkout's top-level templates inside this package.
_templates = _package / "templates" if (_package / "templates").is_dir() else _package.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "portal.tenancy.login.login_options",
            ],
        },
    },
]
MESSAGE_STORAGE = "portal.messages.MessageStorage"
STATIC_URL = "/static/"
STATICFILES_DIRS = [("plotly", str(distribution("plotly").locate_file("plotly/package_data")))]
# Served from where the packages keep them, so there is no collecting step to forget.
WHITENOISE_USE_FINDERS = True
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = "UTC"
UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "Stateful Analytics",
    "SITE_HEADER": "Stateful Analytics",
    "SITE_ICON": f"{STATIC_URL}ui/logo.svg",
    # The pages' blue, from light to dark.
    "COLORS": {
        "primary": {str(n): f"oklch({100 - n * 0.08:g}% {min(n / 2500, 0.19)} 268)" for n in range(50, 1000, 50)}
    },
}

# Security

DEBUG = False
SECRET_KEY = _home.keys().secret_key
PORTAL_URL = env.address("PORTAL_URL", "https", "http").rstrip("/")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if PORTAL_URL:
    ALLOWED_HOSTS.append(urlsplit(PORTAL_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PORTAL_URL]
if PORTAL_URL.startswith("https://"):
    SECURE_SSL_HOST = urlsplit(PORTAL_URL).netloc
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    ALLAUTH_TRUSTED_PROXY_COUNT = env.int("PORTAL_PROXY_COUNT", 1)

# Login

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "portal.tenancy.login.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Stateful Analytics] "
PASSWORD_RESET_TIMEOUT = 3600

PORTAL_OIDC_ISSUER = env.address("PORTAL_OIDC_ISSUER", "https", "http")
_provider = {
    "provider_id": "sso",
    "name": env.str("PORTAL_OIDC_NAME", "SSO"),
    "client_id": env.str("PORTAL_OIDC_CLIENT_ID", ""),
    "secret": env.str("PORTAL_OIDC_CLIENT_SECRET", ""),
    "settings": {
        "server_url": PORTAL_OIDC_ISSUER.rstrip("/"),  # The library appends a path as it is.
        "oauth_pkce_enabled": True,
        "verified_email": [domain.strip().lower() for domain in env.list("PORTAL_OIDC_TRUSTED_DOMAINS", default=[])],
    },
}
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [_provider] if PORTAL_OIDC_ISSUER else []}}
SOCIALACCOUNT_ADAPTER = "portal.tenancy.login.ProviderAdapter"
SOCIALACCOUNT_EMAIL_AUTHENTICATION = SOCIALACCOUNT_EMAIL_AUTHENTICATION_AUTO_CONNECT = True

_mail_url = env.address("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl")
PORTAL_SENDS_MAIL = bool(_mail_url)
vars().update(env.email_url_config(_mail_url or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("PORTAL_MAIL_FROM", f"portal@{ALLOWED_HOSTS[-1] if PORTAL_URL else 'localhost'}")
ACCOUNT_EMAIL_VERIFICATION = "optional" if PORTAL_SENDS_MAIL else "none"

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["analytics.api.defaults.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": [
        "analytics.api.defaults.UnicodeJSONParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "analytics.api.defaults.Pages",
    "DEFAULT_THROTTLE_CLASSES": ["analytics.api.defaults.MemberThrottle"],
    "DEFAULT_SCHEMA_CLASS": "analytics.api.schema.Schema",
    "EXCEPTION_HANDLER": "analytics.api.errors.render_error",
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Stateful Analytics",
    "DESCRIPTION": (
        "Make a token on your [API tokens](/team/tokens/) page, and enter it under **Authorize**. "
        "Then add a source, start a session on it, and post questions to its turns."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_NAME_OVERRIDES": {
        "SessionStatus": "sessions_store.models.Session.Status",
        "TurnStatus": "sessions_store.models.Turn.Status",
        "ImportStatus": "portal.catalog.models.DataVersion.Status",
        "RunStatus": "analytics.reports.models.Run.Status",
        "WeekdayEnum": "django.utils.dates.WEEKDAYS.items",
    },
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
PORTAL_REQUESTS_PER_MINUTE = env.int("PORTAL_REQUESTS_PER_MINUTE", 12000)

# PostgreSQL and Redis

_database_url = env.address("DATABASE_URL", "postgresql", "postgres") or _home.database_url()
# Before the first start there is no server: an address that fails at once lets offline commands run.
_database: dict[str, Any] = (
    env.db_url_config(_database_url) if _database_url else {"NAME": "portal", "HOST": str(_home.run)}
)
_pool = {"min_size": 1, "max_size": env.int("PORTAL_DATABASE_CONNECTIONS", 24), "timeout": 10, "reconnect_timeout": 4}
DATABASES = {
    "default": {
        **_database,
        "ENGINE": "portal.tenancy.backend",
        "DISABLE_SERVER_SIDE_CURSORS": True,
        "OPTIONS": {"connect_timeout": 10, "pool": bool(_database_url) and _pool, **_database.get("OPTIONS", {})},
    },
}
REDIS_URL = env.address("REDIS_URL", "redis", "rediss", "unix") or _home.redis_url() or f"unix://{_home.run}/redis"
CACHES = {
    "default": {
        "BACKEND": "portal.connections.RedisOrLocalCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    },
}

# Celery

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://")
if REDIS_URL.startswith("rediss://"):  # Left to itself, Celery would take any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 0}
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0}
CELERY_TASK_DEFAULT_QUEUE = "default"
CELERY_TASK_ROUTES = {"analytics.ingest.tasks.import_*": {"queue": "imports"}}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# Task modules that are not an app's own `tasks.py`. A task keeps its name when it moves, as queued messages hold it.
CELERY_IMPORTS: list[str] = [
    "analytics.conversation.tasks",
    "analytics.sources.refreshing",
    "analytics.sources.tasks",
    "analytics.reports.wording",
    "knowledge.embedding.jobs",
]
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "forget-expired-access": {"task": "portal.tenancy.tasks.forget_expired_access", "schedule": 3600},
    "embed-pending": {"task": "knowledge.embedding.jobs.embed_pending", "schedule": 60},
    "embed-findings": {"task": "analytics.findings.tasks.embed_findings", "schedule": 60},
    "sweep-sessions": {"task": "analytics.reports.tasks.sweep", "schedule": 60},
    "start-due-reports": {"task": "analytics.reports.tasks.start_due_reports", "schedule": 30},
    "deliver-actions": {"task": "analytics.actions.tasks.deliver_due", "schedule": 5},
    "resume-imports": {"task": "analytics.ingest.tasks.resume_imports", "schedule": 30},
    "complete-sources": {"task": "analytics.sources.tasks.complete_sources", "schedule": 60},
    "refresh-demos": {"task": "analytics.demo.tasks.refresh_demos", "schedule": 60},
    "refresh-databases": {"task": "analytics.ingest.databases.tasks.refresh_due_sources", "schedule": 60},
    "remove-unused-data": {"task": "analytics.ingest.tasks.remove_unused_data", "schedule": 3600},
}

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "portal.logs.ContentFreeFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": []},
        "gunicorn.error": {"handlers": [], "propagate": True},
        "gunicorn.access": {"handlers": [], "propagate": False},
        "django.request": {"level": "ERROR"},
        **{
            package: {"level": env.str("PORTAL_LOG_LEVEL", "INFO").upper()}
            for package in ("analytics", "knowledge", "portal", "sessions_store")
        },
    },
}
