"""New rooms, uploads and costly downloads are bounded, and a school doesn't notice."""

from dataclasses import replace

import pytest
from django.urls import resolve

from accounts.allowances import Allowance
from play.models import Room
from pouchtown import rates
from tests.support.policy import policy_faults
from tests.support.private_world import World
from tests.support.routes import PRIVATE
from tests.support.walking import everything, send


@pytest.fixture
def world(db, stored_files, run_jobs):
    return World(run_jobs)


def allow(monkeypatch, at_once):
    for name, charge in rates._BY_VIEW.items():
        smaller = Allowance(f"small {charge.allowance.name}", at_once, 3600)
        monkeypatch.setitem(rates._BY_VIEW, name, replace(charge, allowance=smaller))


def start(world, address):
    path = "/v/{key}/start/".format_map(world.names)
    form = {"pets": "cat", "level": "easy"}
    return world.clients["visitor"].post(path, form, REMOTE_ADDR=address)


def test_each_way_to_make_a_room_send_a_file_or_fetch_a_costly_one_is_bounded(world, monkeypatch):
    world.arrange("listed")
    allow(monkeypatch, 0)
    before, refused = everything(), set()
    ends = ("/start/", "/again/", "/control/", "/upload", "/preview", "/studio/import/")
    asked = {("GET", path) for path in ("/v/{key}/download", "/v/{key}/cut/?get=svg:box")}
    asked |= {("GET", "/studio/{pack}/download"), ("GET", "/studio/{pack}/download/1")}
    asked |= {("POST", "/v/{key}/start/"), ("POST", "/v/{town_key}/pairs/start/")}
    asked |= {("POST", "/classes/play/"), ("POST", "/classes/{class}/play/")}
    posts = [row for row in PRIVATE if row.method == "POST" and row.path != "/open/"]
    asked |= {("POST", row.path) for row in posts if "file" in row.form or row.path.endswith(ends)}
    for method, path in asked:
        answer, is_changed = send(world, "owner", method, path, before=before)
        assert (answer.status_code, is_changed) == (429, False), path
        refused.add(resolve(path.format_map(world.names).partition("?")[0]).view_name)
    assert refused == set(rates._BY_VIEW)


def test_a_school_makes_250_rooms_at_once_and_only_a_flood_is_asked_to_wait(world, monkeypatch):
    world.arrange("listed")
    earlier = Room.objects.count()
    assert {start(world, "192.0.2.1").status_code for _ in range(250)} == {302}

    allow(monkeypatch, 1)
    first, second, elsewhere = (start(world, f"192.0.2.{end}") for end in (1, 1, 2))
    assert [each.status_code for each in (first, second, elsewhere)] == [302, 429, 302]
    assert Room.objects.count() == earlier + 252
    assert "Wait a minute" in second.text
    assert "icons.svg#wait" in second.text
    assert second["Retry-After"] == "3600"
    assert policy_faults(second.headers, second.content) == []


def test_editors_behind_one_address_each_have_their_own_allowance(world, monkeypatch):
    allow(monkeypatch, 1)
    path = "/studio/{pack}/download".format_map(world.names)
    got = [world.clients[role].get(path).status_code for role in ("owner", "owner", "editor")]
    assert got == [200, 429, 200]
