"""A PostgreSQL URL, read as `psql` reads it and rewritten for asyncpg."""

import re
from typing import Final
from urllib.parse import unquote, urlencode

from engine import Refusal

# A password may hold ? and #, but the @ in `host:5432?password=a@b` does not end one.
_URL: Final = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^@/:?]*)(?::(?!\d*\?\w+=)(?P<password>[^@/]*))?@)?"
    r"(?P<hosts>[^@/?]*)(?:/(?P<dbname>[^@?]*))?(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_HOST: Final = re.compile(r"(\[[^]]+\]|[^:]*)(?::(\d{0,5}))?")
# Options of psql's that asyncpg would pass on to the server, which refuses them.
_IGNORED: Final = re.compile(
    r"keepalives\w*|tcp_user_timeout|channel_binding|connect_timeout|client_encoding|hostaddr"
    r"|fallback_application_name|load_balance_hosts|gssencmode|gssdelegation|require\w+"
    r"|ssl|sslcompression|sslcertmode|sslcrldir|sslsni|sslkeylogfile|m.._protocol_version"
)
_CONNECT_SECONDS: Final = 5


class BadDatabaseUrl(Refusal):
    """It quotes nothing, since any part of a broken URL may be the password."""


class PostgresUrl:
    """Printing it never shows the password."""

    def __init__(self, text: str) -> None:
        url = _URL.fullmatch(text)
        if not url:
            raise BadDatabaseUrl
        try:
            options = {"application_name": "blightwood"} | _options(url)
            self.connect_seconds = (
                max(0, int(options.get("connect_timeout", 0))) or _CONNECT_SECONDS
            )
        except ValueError:
            raise BadDatabaseUrl from None
        passwords = url["password"], options.get("password"), options.get("sslpassword")
        self.secrets = set(filter(None, passwords))
        hosts = url["hosts"] or options.get("host", "")
        self._shown = f"postgresql://{hosts}/{options.get('dbname', '')}"

        # asyncpg has no channel binding, but a URL that asks for it must at least get TLS.
        wants_tls = {("channel_binding", "require"), ("ssl", "true"), ("requiressl", "1")}
        if wants_tls & options.items() and not options.get("sslmode", "").startswith("verify"):
            options["sslmode"] = "require"
        # For asyncpg, True checks the server's certificate against the system's roots.
        self.ssl = options.get("sslrootcert") == "system" or None
        if "hostaddr" in options and not self.ssl and options.get("sslmode") != "verify-full":
            options["host"] = options["hostaddr"]
        kept = {key: value for key, value in options.items() if not _IGNORED.fullmatch(key)}
        self.dsn = f"postgresql://?{urlencode(kept)}"

    def __repr__(self) -> str:
        return self._shown


def _options(url: re.Match[str]) -> dict[str, str]:
    """Each part by the name of its option. The query overrides what comes before it."""
    hosts = [_HOST.fullmatch(host) for host in url["hosts"].split(",")]
    parts = {key: url[key] for key in ("user", "password", "dbname")}
    parts["host"] = ",".join(host[1] for host in hosts if host)
    if any(host and host[2] for host in hosts):
        parts["port"] = ",".join(host[2] or "5432" for host in hosts if host)
    query = dict(pair.split("=", 1) for pair in (url["query"] or "").split("&") if pair)
    # Any other @ means that a / or ? in the password has cut the URL in the wrong place.
    stray = any(
        "@" in key + value for key, value in query.items() if not re.search("user|pass", key)
    )
    if stray or not all(hosts):
        raise ValueError
    return {key: unquote(value) for key, value in (parts | query).items() if value}
