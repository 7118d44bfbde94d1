"""Django's settings. Whatever a host may change comes from the environment."""

import os
from pathlib import Path

import dj_database_url
from csp.constants import NONE, SELF

from wyrdledger.hosting.environment import THROWAWAY

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its templates and static files inside the package; a checkout has them at its root.
ASSETS = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

_REAL_FOLDER = Path(os.environ.get("WYRDLEDGER_DATA") or "~/.wyrdledger").expanduser().resolve()
IS_THROWAWAY = THROWAWAY in os.environ
DATA_FOLDER = Path(os.environ[THROWAWAY]) if IS_THROWAWAY else _REAL_FOLDER
# A host's own warband lists. They are only read, so a trial run knows them too.
LISTS_FOLDER = _REAL_FOLDER / "lists"
PUBLIC_URL = os.environ.get("WYRDLEDGER_URL", "").rstrip("/")

SECRET_KEY = "development"
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "campaign.clubs",
    "campaign.warbands",
    "campaign.battles",
    "campaign.aftermath",
    "campaign.history",
    "scenarios.library",
    "scenarios.reports",
    "scenarios.table",
    "league.seasons",
    "league.news",
    "wyrdledger.exchange",
    "wyrdledger",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.clubs.once.OnceOnlyMiddleware",
    "campaign.web.refusals.RefusalMiddleware",
]

ROOT_URLCONF = "wyrdledger.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "campaign.web.templating.environment"},
    }
]

FORM_RENDERER = "django.forms.renderers.Jinja2"

DATABASES = {"default": dj_database_url.config() if not IS_THROWAWAY else {}}
DATABASES["default"] = DATABASES["default"] or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": str(DATA_FOLDER / "wyrdledger.sqlite3"),
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["CONN_MAX_AGE"] = None
    # Without IMMEDIATE, two writers that both began by reading fail instead of queueing.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "clubs.User"
LOGIN_URL = "clubs:sign-in"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"
