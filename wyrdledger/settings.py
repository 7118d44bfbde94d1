"""Django's settings. Whatever a host may change comes from the environment, or from the host's page."""

import os
from datetime import timedelta
from pathlib import Path

from csp.constants import NONE, SELF
from django.utils.functional import SimpleLazyObject

from wyrdledger.hosting import environment
from wyrdledger.hosting.addresses import address_settings
from wyrdledger.hosting.computer import read_computer

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its templates and static files inside the package; a checkout has them at its root.
ASSETS = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

_REAL_FOLDER = Path(os.environ.get("WYRDLEDGER_DATA") or "~/.wyrdledger").expanduser().resolve()
IS_THROWAWAY = environment.THROWAWAY in os.environ
DATA_FOLDER = Path(os.environ[environment.THROWAWAY]) if IS_THROWAWAY else _REAL_FOLDER
# A host's own warband lists. They are only read, so a trial run knows them too.
LISTS_FOLDER = _REAL_FOLDER / "lists"

# Where the site is. These come with Django's settings for allowed hosts, CSRF origins and HTTPS.
PORT: int
LAN_ADDRESSES: tuple[str, ...]
PUBLIC_URL: str
LOCAL_URL: str
LAN_URL: str
TRUSTED_PROXIES: list[str]
globals().update(address_settings(read_computer(DATA_FOLDER)))
ALWAYS_ON_LAN = False  # `serve --lan` sets it
IS_ON_RENDER = environment.read_flag("RENDER")

SET_UP_CODE = environment.set_up_code()
OPEN_SIGN_UP = environment.read_flag("WYRDLEDGER_OPEN_SIGN_UP")
API_CALLS_A_MINUTE = environment.read_count("WYRDLEDGER_API_CALLS_A_MINUTE", 12_000)
PICTURE_MEGABYTES = environment.read_count("WYRDLEDGER_PICTURE_MEGABYTES", 100)  # for each club

# Lazy, so that a command that signs nothing makes no data folder.
SECRET_KEY = os.environ.get("WYRDLEDGER_SECRET_KEY") or SimpleLazyObject(lambda: environment.secret_key(DATA_FOLDER))
DEBUG = False
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# They ask to force HTTPS on every subdomain, and for good. A club's domain may serve other things than us.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "campaign.clubs",
    "campaign.glossary",
    "campaign.warbands",
    "campaign.battles",
    "campaign.pictures",
    "campaign.aftermath",
    "campaign.history",
    "campaign.objectives",
    "scenarios.library",
    "scenarios.reports",
    "scenarios.table",
    "scenarios.offline",
    "league.seasons",
    "league.news",
    "wyrdledger.exchange",
    "wyrdledger.api",
    "wyrdledger",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "wyrdledger.hosting.health.health_middleware",
    "wyrdledger.hosting.proxies.local_cookies_middleware",
    "campaign.clubs.middleware.CurrentClubMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaign.clubs.middleware.AccessMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "campaign.web.middleware.FollowRedirectMiddleware",
    "campaign.clubs.middleware.SavedFormMiddleware",
    "campaign.clubs.middleware.SnapshotMiddleware",
    "campaign.web.refusals.RefusalMiddleware",
]

ROOT_URLCONF = "wyrdledger.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "environment": "campaign.pictures.templating.environment",
            "context_processors": ["wyrdledger.hosting.monitoring.health_context"],
        },
    }
]

FORM_RENDERER = "django.forms.renderers.Jinja2"

DATABASES = {"default": environment.database_settings(DATA_FOLDER, is_throwaway=IS_THROWAWAY)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "clubs.User"
LOGIN_URL = "clubs:sign-in"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
PASSWORD_HASHERS = ["campaign.clubs.hashers.QueuedPBKDF2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
# By name and address together: a whole club shares one address, and a stranger must not lock a player out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "campaign.clubs.throttling.get_client_ip"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "current"]
AXES_LOCKOUT_TEMPLATE = "errors/locked_out.html"

SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# Cookies take no notice of ports, so a demo beside the real site needs names of its own.
_COOKIE = "wyrdledger_demo" if IS_THROWAWAY else "wyrdledger"
SESSION_COOKIE_NAME = f"{_COOKIE}_session"
CSRF_COOKIE_NAME = f"{_COOKIE}_csrf"
MESSAGE_COOKIE_NAME = f"{_COOKIE}_messages"
MESSAGE_STORAGE = "campaign.clubs.messages.MessageStorage"
CSRF_FAILURE_VIEW = "wyrdledger.hosting.errors.csrf_failure"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "blob:"],  # a photo that is being cropped
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# `serve` collects hashed copies into the data folder, and serves those instead.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = environment.time_zone()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "wyrdledger.hosting.logs.LinkHidingFormatter", "fmt": "%(asctime)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{name: {"level": "ERROR"} for name in ("django", "axes", "waitress")},
        # Its page says what to do, while Django's traceback names a setting that no host edits.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
