"""The settings that come from the environment."""

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from pouchtown import environment
from tests.support.databases import ON_POSTGRES


@pytest.mark.parametrize(
    ("typed", "origin", "host"),
    [
        ("https://Games.Example.org/", "https://games.example.org", "games.example.org"),
        ("https://games.example.org:443", "https://games.example.org", "games.example.org"),
        (" http://10.0.0.7:8000 ", "http://10.0.0.7:8000", "10.0.0.7"),
        ("http://[fd00::7]:8000", "http://[fd00::7]:8000", "[fd00::7]"),
        ("https://bär.example", "https://xn--br-via.example", "xn--br-via.example"),
    ],
)
def test_the_public_address_is_written_as_a_browser_sends_it(typed, origin, host):
    assert environment.public_url(typed) == origin
    assert environment.allowed_hosts(origin) == ["localhost", "127.0.0.1", "[::1]", host]


@pytest.mark.parametrize(
    "typed",
    [
        "games.example.org",
        "ftp://example.org",
        "https://",
        "https://*",
        "https://example.org/games",
        "https://example.org:port",
        "https://example.org?x=1",
        "http://[oops",
    ],
)
def test_a_public_address_that_could_not_work_is_refused(typed):
    with pytest.raises(ImproperlyConfigured, match="POUCHTOWN_PUBLIC_URL"):
        environment.public_url(typed)


def test_database_url_switches_to_postgresql(tmp_path):
    config = environment.database("postgres://me:pw@db.example/games?sslmode=require", tmp_path)
    assert (config["ENGINE"], config["NAME"]) == ("pouchtown.postgres", "games")
    assert config["OPTIONS"]["sslmode"] == "require"
    assert config["CONN_MAX_AGE"] is None


@pytest.mark.parametrize(
    "url", ["games", "mysql://db.example/games", "postgres://db.example", "postgres://db:port/x"]
)
def test_any_other_database_url_is_refused(url, tmp_path):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL"):
        environment.database(url, tmp_path)


@pytest.mark.parametrize(
    "url", ["", "redis://:secret@cache.example:6380/2", "rediss://cache.example"]
)
def test_a_redis_address_is_taken_as_it_is(url):
    assert environment.redis_url(url) == url


@pytest.mark.parametrize(
    "url", ["secret", "amqp://:secret@cache.example", "redis://", "redis://a.example/secret"]
)
def test_any_other_redis_url_is_refused_without_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="REDIS_URL") as refusal:
        environment.redis_url(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("text", ["0", "-1", "soon", "nan", "1e99"])
def test_a_time_must_be_a_number_of_seconds(text):
    assert [environment.seconds("LEASE", fine, 15) for fine in ("", "0.5")] == [15, 0.5]
    with pytest.raises(ImproperlyConfigured, match="LEASE must be a number of seconds"):
        environment.seconds("LEASE", text, 15)


@pytest.mark.skipif(ON_POSTGRES, reason="It is about SQLite.")
def test_sqlite_lets_writers_queue_and_readers_go_on(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert connection.transaction_mode == "IMMEDIATE"
