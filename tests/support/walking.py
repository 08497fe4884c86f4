"""Sends the table's requests, each to the same world, and says where the site differs from it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace

from django.db import connection, transaction
from django.http import HttpResponse

from play.live.tickets import PREFIX
from pouchtown.streams import Streams
from tests.support.policy import policy_faults
from tests.support.private_world import TITLE
from tests.support.routes import ROLES, TEAM


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def faults_in(world, rows, *, briefly=False):
    """A stranger who is refused a GET is refused its HEAD too.

    `briefly` sends a row that is the same for all only as the visitor and as the owner.
    """
    faults = []
    as_it_is = everything()
    for row in rows:
        with undone():
            if row.given:
                world.arrange(row.given)
            before = everything() if row.given else as_it_is
            is_same_for_all = len({row.expected(role) for role in ROLES}) == 1
            for role in ("visitor", "owner") if briefly and is_same_for_all else ROLES:
                faults += _faults(world, row, role, before)
                if (row.method, role, row.expected(role)) == ("GET", "stranger", 404):
                    faults += _faults(world, replace(row, method="HEAD"), role, before)
    return faults


def send(world, role, method, path, form=None, before=None):
    """Gives the answer, and whether the database is no longer as `before`. Nothing lasts."""
    path, client, wrote = path.format_map(world.names), world.clients[role], []
    if path.startswith(PREFIX) and method == "GET" and (status := _stream_status(path)):
        return HttpResponse(status=status), False

    def note(execute, sql, *more):
        wrote.append(not sql.startswith(("SELECT", "SAVEPOINT", "RELEASE")))
        return execute(sql, *more)

    cookies = deepcopy(client.cookies)
    with undone():
        with connection.execute_wrapper(note):
            if method == "POST":
                response = client.post(path, _filled(world, form or {}))
            else:
                response = client.generic(method, path)
            response.body = response.getvalue()
        is_changed = any(wrote) and everything() != before
    client.cookies = cookies
    assert policy_faults(response.headers, response.body) == [], (role, method, path)
    return response, is_changed


def everything():
    with connection.cursor() as cursor:
        # A refused try may be counted, which changes nothing that anybody has.
        tables = set(connection.introspection.table_names(cursor)) - {"accounts_debt"}
        return {name: cursor.execute(f'SELECT * FROM "{name}"').fetchall() for name in tables}


def _faults(world, row, role, before):
    response, is_changed = send(world, role, row.method, row.path, row.form, before)
    expected, body = row.expected(role), getattr(response, "body", b"")
    got, found = response.headers.get("Location", response.status_code), []
    if isinstance(expected, str):
        is_right = str(got).startswith(expected.format_map(world.names))
    else:
        is_right = got == expected
    if not is_right:
        found.append(f"gets {got}, not {expected}")
    if role in row.who:
        if row.writes and not is_changed:
            found.append("changes nothing")
        if row.shows.format_map(world.names).encode() not in body:
            found.append(f"isn't shown {row.shows}")
    else:
        if is_changed:
            found.append("is refused, but changes the database")
        if role not in TEAM and TITLE.encode() in body:
            found.append("is refused, but reads the title")
    return [f"{row.method} {row.path} {row.form.get('do', '')}: {role} {each}" for each in found]


def _filled(world, form):
    def fill(value):
        if isinstance(value, list):
            return [fill(each) for each in value]
        return str(value).format_map(world.names)

    return {fill(k): world.upload(v) if k == "file" else fill(v) for k, v in form.items()}


def _stream_status(path):
    """None if the request is passed on to Django. The reader leaves at once."""
    sent = []

    async def django(*_):
        sent.append({"status": None})

    async def leave():
        return {"type": "http.disconnect"}

    async def keep(message):
        sent.append(message)

    asked = Streams(django)({"method": "GET", "path": path, "headers": []}, leave, keep)
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        thread.submit(asyncio.run, asked).result()
    return sent[0]["status"]
