"""Reads the environment variables that configure a site, and refuses wrong ones in words."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from pouchtown.terminal import gettext

_HOST = re.compile(r"[a-z0-9.-]+|[a-f0-9]*:[a-f0-9.:]+")
_USUAL_PORTS = {"http": 80, "https": 443}
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
_MAIL_ADDRESS = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+")


@dataclass(frozen=True)
class MailServer:
    """With no host, the site sends no mail."""

    scheme: str = "smtp"
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""
    sender: str = ""


# With these, libpq gives up a server that has dropped off the network after 20 seconds, not hours.
# A web process gives a frozen server as long: see `pouchtown.postgres`.
_PATIENCE = {
    "connect_timeout": 10,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 2,
    "tcp_user_timeout": 20_000,
}


def database(url: str, data_folder: Path) -> dict[str, Any]:
    """Django's settings for the database: PostgreSQL at `url`, or else SQLite in the folder."""
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder / "pouchtown.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # In the default mode a transaction that reads and then writes fails at once
                # when another is writing, instead of waiting its turn.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    # The address holds a password, so the refusal doesn't repeat it.
    refusal = ImproperlyConfigured(
        gettext(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/NAME. "
            "Leave it unset to use SQLite in the data folder."
        )
    )
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise refusal from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config.get("NAME"):
        raise refusal
    config["ENGINE"], options = "pouchtown.postgres", config.get("OPTIONS")
    config["OPTIONS"] = _PATIENCE | (options if isinstance(options, dict) else {})
    return config


def secret_key(key: str) -> str:
    """Empty stays empty. The bounds are those of Django's own check."""
    if (key := key.strip()) and (len(key) < 50 or len(set(key)) < 5):
        raise ImproperlyConfigured(
            gettext(
                "POUCHTOWN_SECRET_KEY must be 50 or more random characters. "
                "Leave it unset to use the key in the data folder."
            )
        )
    return key


def redis_url(url: str) -> str:
    """Empty stays empty. The address may hold a password, so the refusal doesn't repeat it."""
    refusal = ImproperlyConfigured(
        gettext(
            "REDIS_URL must look like redis://HOST:6379/0. "
            "Leave it unset, and `pouchtown serve` runs the jobs itself."
        )
    )
    try:
        parts = urlsplit(url := url.strip())
        is_right = parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0
    except ValueError:
        raise refusal from None
    if url and not (is_right and re.fullmatch(r"(/\d*)?", parts.path)):
        raise refusal
    return url


def mail_server(url: str, sender: str, public: str) -> MailServer:
    """The address may hold a password, so no refusal repeats it."""
    if not url.strip():
        return MailServer()
    refusal = ImproperlyConfigured(
        gettext(
            "EMAIL_URL must look like smtp+tls://USER:PASSWORD@HOST:587, or begin with smtps:// "
            "or smtp://. Percent-encode any /, ? or # in the password."
        )
    )
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname, parts.port
    except ValueError:
        raise refusal from None
    extras = parts.path.strip("/") or parts.query or parts.fragment
    if parts.scheme not in _MAIL_PORTS or not host or port == 0 or extras:
        raise refusal
    if not public:
        raise ImproperlyConfigured(
            gettext("EMAIL_URL needs POUCHTOWN_PUBLIC_URL too, for the links in the mails.")
        )
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    sender = sender.strip() or (user if "@" in user else f"pouchtown@{urlsplit(public).hostname}")
    if not _MAIL_ADDRESS.fullmatch(sender):
        words = gettext("EMAIL_FROM must be one address, such as games@example.org, not %(text)r.")
        raise ImproperlyConfigured(words % {"text": sender})
    return MailServer(parts.scheme, host, port or _MAIL_PORTS[parts.scheme], user, password, sender)


def seconds(name: str, text: str, default: float) -> float:
    if not text.strip():
        return default
    if not re.fullmatch(r"\s*\d{1,5}(\.\d+)?\s*", text) or not float(text):
        words = gettext(
            "%(name)s must be a number of seconds above 0, such as %(usual)g, but it is %(text)r."
        )
        raise ImproperlyConfigured(words % {"name": name, "usual": default, "text": text})
    return float(text)


def public_url(url: str) -> str:
    """The address as a browser writes an origin, with no slash at its end. Empty stays empty."""
    if not url.strip():
        return ""
    refusal = ImproperlyConfigured(
        gettext(
            "POUCHTOWN_PUBLIC_URL must be an address with no path, "
            "such as https://games.example.org, but it is %(url)r."
        )
        % {"url": url}
    )
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal from None
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in _USUAL_PORTS or not _HOST.fullmatch(host) or extras:
        raise refusal
    origin = f"{parts.scheme}://{_bracketed(host)}"
    return origin if port in (None, _USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


def allowed_hosts(public: str) -> list[str]:
    """The names that the site answers to: this computer's own, and that of its public address."""
    host = urlsplit(public).hostname
    return ["localhost", "127.0.0.1", "[::1]", *([_bracketed(host)] if host else [])]


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
