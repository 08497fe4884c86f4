"""Makes a real server and worker fail at every secret address, and reads what they print."""

import logging
import re
import socket
from urllib.parse import urlsplit

from redis import Redis

from pouchtown.logs import TokenlessFormatter
from tests.support.jobs import until
from tests.support.private_world import World
from tests.support.wire import fetch

PASSWORDS = {"database": "quince-7d1f0a52", "redis": "medlar-93be44c1", "mail": "damson-5c28e9b7"}
SESSION, CSRF = "k3x9w7q2m5z8r4t6y1p0n3b5v7c9d2f4", "Jq8Zr2Lw5Xn7Vb1Mt4Kc9Hd3Gs6Fp0Ya"
HEADERS = {
    "Cookie": f"sessionid={SESSION}; csrftoken={CSRF}",
    "X-CSRFToken": CSRF,
    "Content-Type": "application/x-www-form-urlencoded",
}
#: Each with a name from `World`.
ADDRESSES = {
    "device": "/play/{}/",
    "tablet": "/between/{}/",
    "room": "/j/{}/",
    "card": "/t/{}/",
    "playtest": "/v/{}/",
    "phone": "/send/{}/upload",
    "invitation": "/together/{}/",
    "arrival": "/studio/import/{}/",
    "visit": "/open/{}/",
    "first": "/accounts/first/{}/",
    "site_invitation_path": "{}",
    "reset_path": "{}",
    "owners_photo": "{}",
    "stream": "{}",
}


def test_no_token_and_no_password_is_printed(
    db, stored_files, run_jobs, new_site_on_postgres, redis, new_worker
):
    names = World(run_jobs).names
    store = Redis.from_url(redis.url)
    store.config_set("requirepass", PASSWORDS["redis"])
    with socket.socket() as mail_server:  # It never listens.
        mail_server.bind(("127.0.0.1", 0))
        mail = f"smtp://me:{PASSWORDS['mail']}@127.0.0.1:{mail_server.getsockname()[1]}"
        env = {"EMAIL_URL": mail, "POUCHTOWN_PUBLIC_URL": "http://games.example.org"}
        env["REDIS_URL"] = redis.url.replace("//", f"//:{PASSWORDS['redis']}@")
        site = new_site_on_postgres(env | {"POUCHTOWN_JOB_LEASE": "1"})
        url = site.env["DATABASE_URL"]
        site.env["DATABASE_URL"] = url.replace("@", f":{PASSWORDS['database']}@")
        worker = new_worker(site)
        first_link = urlsplit(site.start().setup_link).path
        form = "username=robin&password1=a+long+walk&password2=a+long+walk"
        assert fetch(site, first_link, "POST", form, HEADERS).status == 302
        site.query("UPDATE accounts_editor SET email = 'robin@example.org'")
        fetch(site, "/accounts/forgotten/", "POST", "who=robin", HEADERS)
        site.wait_for("A mail was not sent")
    until(lambda: "The worker is ready" in worker.output, "the worker was ready")

    # Now every statement fails, and PostgreSQL's message quotes it.
    site.query("ALTER SCHEMA public RENAME TO elsewhere")
    paths = [first_link, *(address.format(names[name]) for name, address in ADDRESSES.items())]
    for path in paths:
        failed = {fetch(site, path, way, headers=HEADERS).status for way in ("GET", "POST")}
        assert 500 in failed or path == names["stream"], (path, failed)
        assert fetch(site, path, headers={"Host": "elsewhere.example"}).status == 400
    assert fetch(site, f"/studio/?next={paths[1]}", headers=HEADERS).status == 500
    until(lambda: "does not exist" in worker.output, "the worker met the fault")

    store.config_set("requirepass", "another")
    store.client_kill_filter(_type="normal")
    until(lambda: "invalid username-password" in worker.output, "Redis refused the worker")
    site.env["DATABASE_URL"] += "_missing"
    refused = site.run("worker", check=False)
    assert "_missing" in refused.stderr

    # The first account's link is printed once, on purpose.
    printed = site.output.replace(first_link, "", 1) + worker.output + refused.stderr
    assert "/play/<slug:token>/" in printed
    tokens = [re.findall(r"[^/]{16,}", path) for path in paths]
    assert all(tokens)
    secrets = [SESSION, CSRF, *PASSWORDS.values(), *(each for some in tokens for each in some)]
    # A message may cut a token short.
    assert [each for each in secrets if each[:8] in printed or each[-8:] in printed] == []


def test_a_password_in_an_address_and_a_quoted_row_are_hidden_in_any_message():
    said = "redis://:pw@cache/0 postgres://me:p@w@db/x?password=pw\nDETAIL:  Key (token)=(abc)."
    written = TokenlessFormatter().format(logging.makeLogRecord({"msg": said}))
    assert written.endswith(
        "redis://:[hidden]@cache/0 postgres://me:[hidden]@db/x?password=[hidden]\nDETAIL:  [hidden]"
    )
