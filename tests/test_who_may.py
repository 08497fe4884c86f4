"""Walks every route in every role, against the table in tests/support/routes.py."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.urls import Resolver404, URLResolver, get_resolver, path, resolve
from django.utils import timezone

from authoring import actions
from authoring.colleagues import membership
from authoring.models import Pack
from authoring.plugin import Spot
from authoring.registry import STUDIOS
from authoring.shared_parts import parts_of
from pouchtown import health, urls
from tests.play.classes.teacher import Teacher
from tests.support import routes
from tests.support.private_world import World
from tests.support.routes import PRIVATE, ROLES, SIGN_IN, TEAM
from tests.support.walking import everything, faults_in, send, undone


@pytest.fixture
def world(db, stored_files, run_jobs, monkeypatch):
    # However slow the walk is, no device falls silent in it.
    then = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: then)
    # Keeping each template's context is slow, and nothing here reads it.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    return World(run_jobs)


def _routes(patterns, start=""):
    for each in patterns:
        route = start + str(each.pattern).removeprefix("^")
        yield from _routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def _rows_by_route(world):
    found = defaultdict(list)
    for row in PRIVATE:
        with suppress(Resolver404):  # The event stream and static files.
            address = row.path.format_map(world.names).partition("?")[0]
            found[resolve(address).route.removeprefix("^")].append(row)
    return found


def _lacking(world, patterns):
    known = set(_rows_by_route(world))
    return [r for r in _routes(patterns) if r not in known and not r.startswith("admin/")]


def test_the_table_has_every_route_and_a_new_one_is_missed(world):
    assert _lacking(world, get_resolver().url_patterns) == []
    with_one_more = [*urls.urlpatterns, path("studio/<uuid:pack_id>/peek", health.health)]
    assert _lacking(world, with_one_more) == ["studio/<uuid:pack_id>/peek"]


def test_each_role_gets_what_the_table_says(world):
    faults = faults_in(world, PRIVATE)
    world.arrange("listed")
    for state, rows in routes.LATER.items():
        with undone():
            world.arrange(state)
            faults += [f"{state}: {fault}" for fault in faults_in(world, rows, briefly=True)]
    assert not faults, "\n".join(faults)


def test_the_walk_notices_a_request_that_gets_through(world):
    [row] = routes.only(PRIVATE, "/studio/{pack}/delete")
    faults = faults_in(world, [replace(row, who=routes.NOBODY)])
    assert [fault.partition(": ")[2].split(" /")[0] for fault in faults] == [
        "owner gets",
        "owner is refused, but changes the database",
    ]


def test_a_method_that_the_table_lacks_is_not_taken(world):
    before, faults = everything(), []
    for rows in _rows_by_route(world).values():
        row = max(rows, key=lambda each: len(each.who))
        role = "operator" if row.who == routes.OPERATOR else "owner"
        for method in {"GET", "POST"} - {each.method for each in rows}:
            response, is_changed = send(world, role, method, row.path, before=before)
            if response.status_code != 405 or is_changed:
                faults.append((method, row.path, response.status_code, is_changed))
    assert faults == []


def test_every_page_of_the_admin_is_for_operators_only(world):
    world.arrange("each has edited")
    models = {f"{m._meta.app_label}/{m._meta.model_name}/": m for m in admin.site._registry}
    before, faults = everything(), []
    for route in _routes(get_resolver().url_patterns):
        if not route.startswith("admin/"):
            continue
        model = next((each for name, each in models.items() if name in route), Pack)
        address = re.sub(r"\(.*\)/?\$", "authoring/", route)
        address = address.replace(
            "<path:content_type_id>", str(ContentType.objects.get_for_model(Pack).pk)
        )
        address = "/" + re.sub(r"<.*?>", str(model.objects.first().pk), address)
        for role in ROLES[:-1]:
            for method in ("GET", "POST") if role == "owner" else ("GET",):
                response, is_changed = send(world, role, method, address, {"post": "yes"}, before)
                onward = response.headers.get("Location", "")
                is_out = onward.startswith(("/admin/login/", SIGN_IN, "/accounts/password/"))
                is_door = route in ("admin/login/", "admin/logout/")
                if is_changed or not (is_out or is_door):
                    faults.append((role, method, address))
        if route.endswith(("/change/", *models, "admin/")):
            assert send(world, "operator", "GET", address)[0].status_code == 200, address
    assert faults == []


def test_every_part_of_the_studio_is_closed_to_others(world):
    pages = [
        routes.get(f"/studio/{{{name}}}/{part}/", TEAM)
        for name, game in (("pack", "pouch"), ("town", "town"))
        for part in parts_of(game)
    ]
    for page in pages:
        got = [send(world, role, "GET", page.path)[0].status_code for role in ROLES[:3]]
        assert got == [302, 404, 200], page.path


def test_the_table_has_every_action_and_only_editors_reach_a_games_operations(world):
    shared = {*actions._ACTIONS, *actions.VOICE_OPERATIONS, *actions.LIBRARY_OPERATIONS}
    assert shared - {row.form["do"] for row in routes.ACTIONS} == set()

    def status(pack, role, name):
        form = QueryDict(f"do={name}&token=walk-1&seen={pack.revision}")
        with undone():
            try:
                fresh = Pack.objects.get(pk=pack.pk)
                return actions.act(fresh, world.people[role], form, Spot("about")).status
            except BadRequest as refusal:  # The operation has begun to read its fields.
                return str(refusal)

    for pack in (world.pack, world.town):
        for name in STUDIOS[pack.game].operations:
            assert status(pack, "viewer", name) == 403, name
            assert status(pack, "editor", name) != 403, name


def _files_shown(world, role, paths):
    """The addresses of stored files on these pages, by page."""
    pages = {path: send(world, role, "GET", path)[0].body.decode() for path in paths}
    pattern = r"/[\w/-]+/[0-9a-f]{64}\.(?:jpg|mp3)"
    return {(path, found) for path, page in pages.items() for found in re.findall(pattern, page)}


def _still_served(world, role, shown):
    return sorted(each for each in shown if send(world, role, "GET", each[1])[0].status_code != 404)


def test_no_picture_that_an_open_pack_showed_outlasts_its_closing(world):
    world.arrange("listed")
    hers = world.clients["stranger"].post("/studio/new/", {"game": "pouch"}).url
    pages = ["/", "/p/{slug}/", "/p/{slug}/ready/", "/v/{key}/", "/v/{key}/real/"]
    pages += ["/v/{key}/cut/", "/v/{key}/print/", "/studio/remix/{key}/"]
    pages += ["/classes/play/?pack={slug}", "/results/packs/{slug}/"]
    choosers = [f"{hers}figures/?view=take", f"{hers}figures/?view=take&from={{key}}"]
    shown = {role: _files_shown(world, role, pages + choosers) for role in ("visitor", "stranger")}
    assert {page for page, _ in shown["stranger"]} > set(choosers)
    for role, files in shown.items():
        assert _still_served(world, role, files) == sorted(files) != []
    for state in ("private", "unpublished", "in the bin", "taken down"):
        with undone():
            world.arrange(state)
            for role, files in shown.items():
                assert _still_served(world, role, files) == [], (state, role)


def test_a_teacher_is_shown_no_picture_of_a_pack_that_was_taken_down(world):
    world.arrange("listed")
    teacher = Teacher(world.clients["stranger"], world.people["stranger"])
    lesson = teacher.start(world.pack)
    teacher.scan(1).play_to_the_end()
    pages = [teacher.url("class"), lesson.url, f"{lesson.url}?open=1", "/results/packs/{slug}/"]
    pages += [f"/results/lessons/{lesson.id}/"]
    earlier = _files_shown(world, "stranger", pages)
    assert _still_served(world, "stranger", earlier)
    world.arrange("taken down")
    assert _still_served(world, "stranger", earlier | _files_shown(world, "stranger", pages)) == []


def test_a_colleague_who_goes_loses_her_playtests_and_the_owner_keeps_hers(world):
    def links(role):
        asked = ("playtest", "playtest/1", "print", "print/1")
        sent = [world.clients[role].post(f"/studio/{world.pack.pk}/{each}") for each in asked]
        folders = {"/".join(answer.url.split("/")[:3]) for answer in sent}
        return [f"{folder}/{end}" for folder in folders for end in ("cut/", "{photo}")]

    def statuses(paths):
        return {send(world, "visitor", "GET", each)[0].status_code for each in paths}

    owners, editors, viewers = map(links, ("owner", "editor", "viewer"))
    assert statuses(editors + viewers) == {200}
    membership.remove(world.pack.colleagues.get(role="viewer"))
    assert (statuses(viewers), statuses(editors)) == ({404}, {200})
    world.clients["editor"].post("/account/delete/", {"password": routes.PASSWORD})
    assert (statuses(editors), statuses(owners)) == ({404}, {200})
