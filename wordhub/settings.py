import ssl
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from redis.connection import parse_url

from wordhub.runtime import environment, logs, sign_in_sites
from wordhub.runtime.outages import without_traceback
from wordhub.words.languages import INTERFACE_LANGUAGES
from wordhub.words.limits import MAX_FILE_BYTES

django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = environment.data_folder()

PUBLIC_URL = environment.address("WORDHUB_URL", "https://words.example", lambda url: urlsplit(url).hostname)
PUBLIC_URL = PUBLIC_URL.rstrip("/")
DATABASE_URL = environment.address(
    "DATABASE_URL", "postgres://USER:PASSWORD@HOST/NAME", environ.Env.db_url_config
)
REDIS_URL = environment.address("REDIS_URL", "redis://HOST:6379/0", parse_url)
MAIL_URL = environment.address("EMAIL_URL", "smtp+tls://USER:PASSWORD@HOST:587", environ.Env.email_url_config)
PROXY_COUNT = environment.number("WORDHUB_PROXIES", 0)

DEBUG = False
SECRET_KEY = environment.secret(DATA_DIR)
ROOT_URLCONF = "wordhub.site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "wordhub.site",
    "wordhub.accounts",
    "wordhub.lists",
    "wordhub.moderation",
    "games.kit",
    "games.supply",
    "games.offline",
    "games.rooms",
    "games.magic_word",
    "games.closing_argument",
    "games.describe",
    "games.liar",
    "games.clues",
    "rest_framework",
    "allauth",
    "allauth.account",
    # Even with no site set, so that every hub has the same tables and a backup moves between them.
    "allauth.socialaccount",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "wordhub.web.compression.Compress",
    "corsheaders.middleware.CorsMiddleware",
    "wordhub.web.repeats.ActOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "wordhub.web.middleware.AppendSlash",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "wordhub.web.unsent.KeepUnsent",
    "wordhub.web.middleware.TakeTurns",
]

FORM_RENDERER = "wordhub.web.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package; a checkout has them beside it.
        "DIRS": [next(filter(Path.is_dir, [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"]))],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "wordhub.lists.templatetags.cards",
                "wordhub.lists.templatetags.entries",
                "wordhub.lists.templatetags.suggestions",
                "wordhub.lists.templatetags.wordlists",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "wordhub.moderation.notices.unread_notices",
            ],
        },
    }
]

STATIC_URL = "/static/"
# Like the templates, it is inside the package in a wheel, and beside it in a checkout.
JS_CLIENT_DIR = next(filter(Path.is_dir, [PACKAGE_DIR / "js_client", PACKAGE_DIR.parent / "clients/js/src"]))
STATICFILES_DIRS = [PACKAGE_DIR / "static", ("client", JS_CLIENT_DIR)]
WHITENOISE_USE_FINDERS = True
STORAGES = {"staticfiles": {"BACKEND": "wordhub.web.static_files.RememberingStorage"}}

LANGUAGE_CODE = "en"
LANGUAGES = list(INTERFACE_LANGUAGES.items())
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# Storage

database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "wordhub.sqlite3"}
if DATABASE_URL:
    database = environ.Env.db_url_config(DATABASE_URL)
if database["ENGINE"].endswith("sqlite3"):
    # A commit waits for the disk, whatever this build's default. macOS needs fullfsync to do so.
    pragmas = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", f"journal_size_limit={4 * 2**20}")
    init_command = ";".join(f"PRAGMA {pragma}" for pragma in pragmas)
    options = {"init_command": init_command, "transaction_mode": "IMMEDIATE", "timeout": 30}
    database["CONN_MAX_AGE"] = None  # Opening it costs more than most requests' queries.
    # REST framework imports this if it can, and with it 9 MB of psycopg.
    sys.modules.setdefault("django.contrib.postgres", None)  # type: ignore[arg-type]
else:
    from wordhub.runtime.postgres.watchful import WatchfulConnection

    database |= {"ENGINE": "wordhub.runtime.postgres", "CONN_HEALTH_CHECKS": True}
    # The pool does not retry by itself, where it would back off for minutes: the next request does.
    pool = {"min_size": 1, "max_size": 16, "timeout": 0.5, "reconnect_timeout": 0}
    options = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
    options["pool"] = pool | {"connection_class": WatchfulConnection}
database["OPTIONS"] = options | database.get("OPTIONS", {})
DATABASES = {"default": database}

memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
shared = {"BACKEND": "wordhub.runtime.redis_cache.RedisCache", "LOCATION": REDIS_URL}
# Apart from the counts of rate limits, which a crowd of fragments would push out.
fragments = memory | {"LOCATION": "fragments", "OPTIONS": {"MAX_ENTRIES": 4000}}
CACHES = {"default": shared if REDIS_URL else memory, "process": memory, "template_fragments": fragments}
CACHES["outcomes"] = shared if REDIS_URL else fragments | {"LOCATION": "outcomes"}

# redis-py's default socket timeout and pool size would end idle sockets.
redis_host = {"address": REDIS_URL, "socket_timeout": None, "max_connections": 10_000}
CHANNEL_LAYERS = {
    "default": {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [redis_host]}}
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
if urlsplit(REDIS_URL).scheme == "rediss":
    # Left alone, Celery would take any certificate. The cache and the channel layer check it by default.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_TASK_ALWAYS_EAGER = not REDIS_URL
CELERY_TASK_EAGER_PROPAGATES = CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# A cover must not queue behind an import while another worker is free.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
# Beat writes this file after every sweep, which is what its health check looks at.
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat")
CELERY_BEAT_SYNC_EVERY = 1
CELERY_BEAT_SCHEDULER = "wordhub.runtime.scheduler:Scheduler"

# Room for a paste well past the file limit, so that its refusal can hand the text back.
MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * MAX_FILE_BYTES

# Security

ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# Browsers log an error for this header over plain HTTP, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL.startswith("https://") else None
CSRF_FAILURE_VIEW = "wordhub.web.errors.csrf_failure"
if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    MIDDLEWARE.insert(0, "wordhub.web.middleware.AssumeHttps")
    # HSTS for subdomains, and its preloading, would bind the operator's other sites for a year.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After", "Words-Left-Out", "Words-Needed", "Words-Withheld"]
CORS_EXPOSE_HEADERS += ["Fields-Withheld", "Hints-Added", "Hints-Missing"]

# Accounts

SESSION_ENGINE = "wordhub.accounts.sessions"
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "lists:mine"

ACCOUNT_ADAPTER = "wordhub.accounts.adapter.AccountAdapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_URL else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[WordHub] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_FORMS = {"signup": "wordhub.accounts.forms.SignUpForm"}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_USERNAME_BLACKLIST = ["wordhub", "moderator", "admin", "워드허브", "운영자", "관리자"]
# The limits per address leave room for a class behind one; the limit per account stops guessing.
ACCOUNT_RATE_LIMITS = {"signup": "120/m/ip", "login": "120/m/ip", "login_failed": "60/m/ip,5/5m/key"}
ALLAUTH_TRUSTED_PROXY_COUNT = PROXY_COUNT
SIGN_UP_IS_OPEN = environment.choice("WORDHUB_SIGNUP", "open", "closed") == "open"

SIGN_IN_SITES = sign_in_sites.read()
SOCIALACCOUNT_ADAPTER = "wordhub.accounts.other_sites.adapter.OtherSitesAdapter"
SOCIALACCOUNT_AUTO_SIGNUP = False

vars().update(environ.Env.email_url_config(MAIL_URL or "dummymail://"))
DEFAULT_FROM_EMAIL = (
    environment.text("EMAIL_FROM") or f"WordHub <wordhub@{urlsplit(PUBLIC_URL).hostname or 'localhost'}>"
)
EMAIL_TIMEOUT = 10

# API

READS_PER_MINUTE = environment.number("WORDHUB_READS_PER_MINUTE", 3000)
# Replies that are held in memory cost next to nothing, and a school's phones fetch six each on a first visit.
HELD_READS_PER_MINUTE = environment.number("WORDHUB_READS_PER_MINUTE", 12_000)
WRITES_PER_MINUTE = environment.number("WORDHUB_WRITES_PER_MINUTE", 300)
HEAVY_SECONDS_PER_MINUTE = environment.number("WORDHUB_HEAVY_SECONDS_PER_MINUTE", 30)
QUOTA_MEGABYTES = environment.number("WORDHUB_QUOTA_MB", 500)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.v1.auth.BearerAuthentication", "api.v1.auth.CookieReads"],
    "DEFAULT_PARSER_CLASSES": ["api.v1.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["api.v1.renderers.BytesRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.v1.parsers.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": "api.v1.parsers.NoMetadata",
    "DEFAULT_THROTTLE_CLASSES": ["api.v1.throttling.MinuteThrottle"],
    "DEFAULT_SCHEMA_CLASS": "api.v1.schema.Schema",
    "EXCEPTION_HANDLER": "api.v1.problems.handle",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "WordHub API",
    "DESCRIPTION": "Word lists for party games, from [this hub](/). Reads need no account; writes carry an "
    "API token from your [account page](/accounts/).",
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    # A suggestion has a status and a decision too, and generated clients must keep these names.
    "ENUM_NAME_OVERRIDES": {
        "StatusEnum": "wordhub.lists.models.Status.values",
        "DecisionEnum": ["approve", "reject", "take_down", "amend", "dismiss"],
        "SuggestionStatusEnum": ["waiting", "accepted", "declined"],
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/wordhub/img/logo.svg",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "syntaxHighlight": False},
}

# Operating

JSON_LOGS = environment.choice("WORDHUB_LOG_FORMAT", "plain", "json") == "json"
ACCESS_LOG = environment.choice("WORDHUB_ACCESS_LOG", "off", "on") == "on"
METRICS_TOKEN = environment.token("WORDHUB_METRICS_TOKEN", shortest=20)
if METRICS_TOKEN:
    MIDDLEWARE.insert(0, "wordhub.site.operating.metrics_page.MetricsPage")

plain = {"format": "%(asctime)s %(levelname)s %(name)s %(tag)s%(message)s"}
filters = [logs.without_path, without_traceback, logs.without_secrets]
LOGGING_CONFIG = "wordhub.runtime.logs.configure"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": logs.json_formatter} if JSON_LOGS else plain},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line", "filters": filters}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "wordhub.access": {"level": "INFO"},
        "django.request": {"level": "ERROR"},
        # During an outage the pool warns of every try, and the hub says it once for each request.
        "psycopg.pool": {"level": "ERROR"},
    },
}
