"""Django's settings. What an operator may change comes from the environment: docs/running.md."""

import os

from csp.constants import NONE, SELF

from pouchtown import catalogues, data_folder, environment

DEBUG = os.environ.get("POUCHTOWN_DEBUG") == "1"
PUBLIC_URL = environment.public_url(os.environ.get("POUCHTOWN_PUBLIC_URL", ""))
DATA_DIR = data_folder.prepare(os.environ.get("POUCHTOWN_DATA_DIR", ""))
_GIVEN_KEY = environment.secret_key(os.environ.get("POUCHTOWN_SECRET_KEY", ""))
SECRET_KEY = _GIVEN_KEY or data_folder.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(os.environ.get("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url(os.environ.get("REDIS_URL", ""))
if REDIS_URL:
    CACHES = {"default": {"BACKEND": "pouchtown.shared_cache.TextCache", "KEY_PREFIX": "pouchtown"}}
JOB_LEASE, JOB_TIME_LIMIT = (
    environment.seconds(name, os.environ.get(name, ""), default)
    for name, default in [("POUCHTOWN_JOB_LEASE", 15), ("POUCHTOWN_JOB_TIME_LIMIT", 180)]
)
MODEL_DIR = os.environ.get("POUCHTOWN_MODEL_DIR", "")
MODEL_IDLE = environment.seconds(
    "POUCHTOWN_MODEL_IDLE", os.environ.get("POUCHTOWN_MODEL_IDLE", ""), 180
)

INSTALLED_APPS = [
    "pouchtown",
    "play",
    "play.classes",
    "play.joining",
    "play.printing",
    "play.results",
    "authoring",
    "authoring.account",
    "authoring.colleagues",
    "authoring.exchange",
    "authoring.history",
    "authoring.library",
    "authoring.remix",
    "authoring.pouch.photos",
    "authoring.town.trials",
    "media",
    "jobs",
    "accounts",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "play.framing.let_play_be_framed",
    "pouchtown.compression.CompressionMiddleware",
    "pouchtown.static_files.StaticFilesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "pouchtown.bodies.refuse_large_bodies",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "accounts.middleware.report_expired_login",
    "accounts.guessing.remember_browser",
    "media.addresses.sign_for_the_visitor",
    "pouchtown.rates.Rates",
]
ROOT_URLCONF = "pouchtown.urls"
_LOADERS = ["django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            # Django's default keeps templates for ever, unless its own runserver is watching.
            "loaders": _LOADERS if DEBUG else [("django.template.loaders.cached.Loader", _LOADERS)],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "pouchtown.fonts.FontFinder",
]
STORAGES = {
    "default": {"BACKEND": "media.storage.WholeFileStorage"},
    "staticfiles": {"BACKEND": "pouchtown.static_files.FingerprintedStorage"},
}
MEDIA_ROOT = DATA_DIR / "files"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
# WhiteNoise doesn't know this type, and the font would go uncompressed.
WHITENOISE_MIMETYPES = {".ttf": "font/ttf"}

LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en-gb", "English"), ("de", "Deutsch")]
catalogues.compile_changed()
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "accounts.Editor"
AUTHENTICATION_BACKENDS = ["accounts.guessing.ThrottledBackend"]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "/studio/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
PASSWORD_RESET_TIMEOUT = 15 * 60
# In the order in which they are deleted: a lesson goes before the pack that it was played with.
EDITORS_BELONGINGS = ["play.classes.belongings.CLASSES", "authoring.account.belongings.PACKS"]

_MAIL = environment.mail_server(
    os.environ.get("EMAIL_URL", ""), os.environ.get("EMAIL_FROM", ""), PUBLIC_URL
)
SENDS_MAIL = bool(_MAIL.host)
EMAIL_HOST, EMAIL_PORT, DEFAULT_FROM_EMAIL = _MAIL.host, _MAIL.port, _MAIL.sender
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _MAIL.user, _MAIL.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _MAIL.scheme == "smtp+tls", _MAIL.scheme == "smtps"
EMAIL_TIMEOUT = 20

ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "pouchtown.trouble.stale_form"
if PUBLIC_URL.startswith("https:"):
    MIDDLEWARE.insert(0, "pouchtown.https.assume_https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains or preloading binds a school's other hosts: docs/reference/security.md.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES = 8 * 1024 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:", "blob:"],
        "media-src": [SELF, "blob:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"tokenless": {"()": "pouchtown.logs.TokenlessFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "tokenless"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
