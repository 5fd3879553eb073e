"""Django's settings. Operators set environment variables, which docs/operators/settings.md lists."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from course.common import data_folder
from course.signin import options as signin
from course.site import broker, logs

env = environ.Env()

DATA_DIR = data_folder.prepare(env.str("TRAPWISE_DATA", "") or data_folder.DEFAULT)
SECRET_KEY = os.environ.get("TRAPWISE_SECRET_KEY") or data_folder.stored_secret(DATA_DIR, "secret_key")
DEBUG = env.bool("TRAPWISE_DEBUG", False)
TRAPWISE_POLICY = "course.policy.CoursePolicy"
# The folder of lessons and quizzes
COURSE_DIR = (
    Path(env.str("TRAPWISE_COURSE", "") or Path(__file__).parents[1] / "content").expanduser().resolve()
)

# A wheel carries templates/ and static/ inside this package; a checkout has them at its root.
_PACKAGE = Path(__file__).resolve().parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
# The labs' model solutions are in the public source, so uploads are compared with them.
COMPARE_WITH_SOLUTIONS = True

INSTALLED_APPS = [
    "course.site",
    "course.accounts",
    "course.cohorts",
    "course.signin",
    "course.notices",
    "course.lessons",
    "course.labs",
    "course.learning",
    "course.assignments",
    "course.progress",
    "course.gradebook",
    "course.own_dungeons",
    "course.marking",
    "course.questions",
    "course.announcements",
    "course.calendars",
    "course.dashboards",
    "course.similarity",
    "course.keys",
    "course.credentials",
    "course.studies",
    "course.tables",
    "course.material",
    "grading.comparisons",
    "grading.snippets",
    "course.moderation",
    "course.operations",
    "course.api",
    "course.lti",
    "course.privacy",
    "grading",
    "dungeons",
    "dungeons.play",
    "dungeons.minihack",
    "dungeons.prompting",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "django_htmx",
    "ninja",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "course.site.logs.request_id",
    "django.middleware.security.SecurityMiddleware",
    "course.site.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "dungeons.once_a_page.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "course.site.authentication.Middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "course.site.signed_out.explain_lost_forms",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "course.cohorts.learner_view.middleware",
    "course.site.limits.middleware.guard",
    "course.cohorts.zones.own_time_zone",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "course.signin.guards.Guard",
]
ROOT_URLCONF = "course.site.urls"
ASGI_APPLICATION = "course.site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "course.signin.context.ways_in",
            ]
        },
    }
]
LANGUAGE_CODE = "en"
TIME_ZONE = env.str("TRAPWISE_TIME_ZONE", "UTC")

# Static files are served from where they lie, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static", ("dwmb", str(files("dwmb") / "viewer" / "static"))]
WHITENOISE_USE_FINDERS = True

# Where the site is reached
PUBLIC_URL = env.str("TRAPWISE_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *map(str.strip, env.list("TRAPWISE_HOSTS", default=[]))]
if PUBLIC_URL:
    _url = urlsplit(PUBLIC_URL)
    if _url.scheme not in ("http", "https") or not _url.hostname or _url.path:
        raise ImproperlyConfigured(f"TRAPWISE_URL must look like https://example.edu, not {PUBLIC_URL!r}.")
    ALLOWED_HOSTS.append(_url.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
CSRF_FAILURE_VIEW = "dungeons.unsent.csrf_failure"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https://")
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = _url.netloc
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]  # `up` and load balancers ask over plain HTTP
    _hsts = env.str("TRAPWISE_HSTS_SECONDS", "").strip() or str(365 * 24 * 3600)
    if not _hsts.isdecimal():
        raise ImproperlyConfigured(f"TRAPWISE_HSTS_SECONDS must be a whole number, not {_hsts!r}.")
    SECURE_HSTS_SECONDS = int(_hsts)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

METRICS_TOKEN = os.environ.get("TRAPWISE_METRICS_TOKEN", "").strip()
if METRICS_TOKEN and not (len(METRICS_TOKEN) >= 16 and METRICS_TOKEN.isascii()):
    raise ImproperlyConfigured("TRAPWISE_METRICS_TOKEN must be 16 or more ASCII characters.")

# Who signs credentials
ISSUER_NAME = env.str("TRAPWISE_ISSUER_NAME", "") or "Trapwise"
ISSUER_LOGO = env.str("TRAPWISE_ISSUER_LOGO", "")

# Database
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "trapwise.sqlite3"}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["ENGINE"] = "course.site.sqlite3"
    # IMMEDIATE makes writers queue. Otherwise a transaction that read first fails at once with "locked".
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "cached_statements": 512,  # a learner's pages alone use more than Python's 128
    }

# Queue
REDIS_URL = env.str("REDIS_URL", "")
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = broker.REDIS_OPTIONS
    CELERY_BROKER_USE_SSL = broker.tls_options(REDIS_URL)
    CACHES = {"default": {"BACKEND": "course.site.cache.RedisOrLocalCache", "LOCATION": REDIS_URL}}
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "course.site.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": str(DATA_DIR / "queue")}
    # At Django's 300 entries, a class that signs in would push the counts of wrong passwords out.
    _memory = "django.core.cache.backends.locmem.LocMemCache"
    CACHES = {"default": {"BACKEND": _memory, "OPTIONS": {"MAX_ENTRIES": 100_000}}}

# Accounts
SESSION_ENGINE = "course.site.sessions"
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["course.accounts.hashers.Argon2Hasher", "course.accounts.hashers.PBKDF2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_SIGNUP_REDIRECT_URL = "lessons:course"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_ADAPTER = "course.signin.adapters.SignInAdapter"
ACCOUNT_FORMS = {
    "login": "course.accounts.forms.LoginForm",
    "signup": "course.accounts.forms.SignupForm",
    "reauthenticate": "course.accounts.forms.ReauthenticateForm",
    "reset_password": "course.accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "course.accounts.forms.ResetPasswordKeyForm",
    "change_password": "course.accounts.forms.ChangePasswordForm",
    "set_password": "course.accounts.forms.SetPasswordForm",
}
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Trapwise] "
ACCOUNT_SESSION_REMEMBER = True
# A whole class signs up in the same minute, from behind one campus address.
ACCOUNT_RATE_LIMITS = {
    "new_account": "300/m/ip,5000/d/ip",
    "signup": "3000/m/ip",  # every form, since a rejected one still tells which names are taken
    "login": "600/m/ip",
    "confirm_email": "1/3m/key",
    "login_failed": "300/m/ip,5/5m/key",
    "reauthenticate": "10/m/user",
    "reset_password": "100/m/ip,5/m/key",
    "reset_password_from_key": "100/m/ip",
}
ACCOUNT_RATE_LIMITS["export_data"] = "5/h/user"

# Who gets in
SIGNUP = signin.choice("TRAPWISE_SIGNUP", "open", "code", "closed")
PASSWORDS_ENABLED = signin.choice("TRAPWISE_PASSWORDS", "on", "off") == "on"
STAFF_NEED_SECOND_FACTOR = signin.choice("TRAPWISE_STAFF_2FA", "optional", "required") == "required"
OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET = signin.provider()
OIDC_NAME = os.environ.get("TRAPWISE_OIDC_NAME", "").strip() or "Campus login"
ACCOUNT_REAUTHENTICATION_TIMEOUT = 15 * 60  # time enough to install an authenticator app
SOCIALACCOUNT_ADAPTER = "course.signin.adapters.SingleSignOnAdapter"
SOCIALACCOUNT_FORMS = {"signup": "course.signin.forms.SsoSignupForm"}
SOCIALACCOUNT_AUTO_SIGNUP = False  # a person chooses their display name, and may need a code
SOCIALACCOUNT_EMAIL_AUTHENTICATION = False  # a matching address opens no account
SOCIALACCOUNT_REAUTHENTICATION_REQUIRED = True
SOCIALACCOUNT_REQUESTS_TIMEOUT = 10
MFA_ADAPTER = "course.signin.adapters.SecondFactorAdapter"
MFA_FORMS = {
    "authenticate": "course.signin.forms.AuthenticateForm",
    "reauthenticate": "course.signin.forms.ReauthenticateForm",
    "activate_totp": "course.signin.forms.ActivateForm",
}
MFA_ALLOW_UNVERIFIED_EMAIL = True  # a site may send no email
MFA_TOTP_ISSUER = "Trapwise"
MFA_TOTP_TOLERANCE = 1  # the codes just before and after, for a slow hand or clock

EMAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
vars().update(env.email_url_config(env.str("EMAIL_URL", "") or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("TRAPWISE_FROM_EMAIL", "trapwise@localhost")
ACCOUNT_EMAIL_VERIFICATION = "optional" if EMAIL_ENABLED else "none"

LOGGING = logs.configuration(
    env.str("TRAPWISE_LOG_LEVEL", ""), env.str("TRAPWISE_LOG_FORMAT", ""), secret_key=SECRET_KEY
)
