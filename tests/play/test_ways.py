"""Every way to play a pack, from its page to its results."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse
from django.utils import timezone

from authoring import publishing, versions
from authoring.models import Pack
from authoring.pack_argument import read_pack_argument
from games.registry import WAYS
from play import rooms
from play.models import Device as DeviceRow
from play.models import Room
from play.registry import SCREENS
from play.results.idle_rooms import delete_idle_rooms
from play.results.models import Result
from play.ways import Way
from tests.play.classes.teacher import Teacher, words
from tests.play.device import Device

ALL = [f"{kind}/{way}" for kind, ways in WAYS.items() for way in ways]
WITH_NO_BOARD = [way for way in WAYS["town"] if way not in ("", "real")]


@pytest.fixture(params=ALL)
def way(request, publish):
    kind, key = request.param.split("/")
    return Way(publish(read_pack_argument(f"starter:{kind}")), key)


def _form(way):
    level = next(iter(way.screens.levels), way.defaults.level)
    return {"pets": ["cat", "frog"], "level": level}


def _republish(published, **changes):
    pack = Pack.objects.get(slug=published.slug)
    pack.draft |= changes
    pack.save()
    return versions.by_id(publishing.publish(pack, by=None).id)


def test_each_game_has_its_screens():
    assert {game.key for ways in WAYS.values() for game in ways.values()} == set(SCREENS)


def test_the_packs_page_leads_to_a_set_up_with_the_ways_own_choices(client, way):
    assert f'href="{way.setup_path}"' in client.get(f"/p/{way.published.slug}/").text
    page = client.get(way.setup_path).text
    assert re.findall(r'type="radio" name="level" value="(\w+)"', page) == list(way.screens.levels)
    assert f'action="{way.start_path}"' in page
    assert ('value="each"' in page) != way.is_at_a_real_table


def test_a_kept_link_starts_its_way(client, way):
    assert f'action="{way.start_path}"' in client.get(way.ready_path, _form(way)).text
    table = Device.from_redirect(client, client.post(way.start_path, _form(way))).table
    assert (table.room.way, table.game) == (way.key, way.game)
    assert table.room.options["pets"] == ["cat", "frog"]


def test_a_lesson_has_its_live_view_and_results_which_outlive_its_rooms(editor_client, editor, way):
    teacher = Teacher(editor_client, editor)
    form = editor_client.get(teacher.url("start"), {"pack": way.published.slug, "where": way.key})
    assert form.context["way"].key == way.key
    lesson = teacher.start(way.published, where=way.key, level=_form(way)["level"])
    tablet = teacher.scan(1)
    assert tablet.table.game is way.game
    for _ in range(3):
        assert tablet.tap(tablet.careful_move()).status_code == 200
    assert lesson.table(1).standing in ("playing", "over")
    assert not way.key or str(way.screens.short_name) in lesson.view()

    results = reverse("results:lesson", args=[lesson.id])
    before = words(editor_client.get(results))
    assert re.search(r"\d+ of \d+ steps", before)
    long_ago = timezone.now() - timedelta(days=365)
    Result.objects.all().delete()
    Room.objects.update(moved_at=long_ago)
    DeviceRow.objects.update(heard_at=long_ago)
    assert delete_idle_rooms() == 2
    assert words(editor_client.get(results)) == before


@pytest.mark.parametrize("key", WITH_NO_BOARD)
def test_play_again_keeps_the_way_and_takes_the_newest_version(client, publish, key):
    way = Way(publish(read_pack_argument("starter:town")), key)
    device = Device.from_redirect(client, client.post(way.start_path, _form(way)))
    device.play_to_the_end()
    newer = _republish(way.published, has_board=False)
    assert client.post(f"{device.url}again/").url == device.url
    assert (device.table.room.way, device.table.published.id) == (key, newer.id)
    assert not device.table.is_over


def test_links_to_a_town_that_was_switched_off_lead_to_its_riddle(client, publish):
    old = publish(read_pack_argument("starter:town"))
    device = Device(client, rooms.open_room(old, {"level": "little"}))
    device.play_to_the_end()
    riddle = Way(_republish(old, has_board=False), "riddle").setup_path
    assert client.post(f"{device.url}again/").url == riddle
    assert client.get(Way(old).ready_path, {"level": "easy", "pets": "dog"}).url == riddle
    assert client.get(f"/v/{old.key}/real/").status_code == 200


def test_a_way_that_the_game_lacks_is_not_found(client, publish):
    pouches = publish(read_pack_argument("starter:pouch"))
    for path in (f"/v/{pouches.key}/riddle/", f"/p/{pouches.slug}/riddle/ready/"):
        assert client.get(path).status_code == 404
    assert client.post(f"/v/{pouches.key}/riddle/start/").status_code == 404


def test_stored_rooms_and_lessons_keep_their_way(transactional_db, editor_client, editor, publish):
    town, teacher = publish(read_pack_argument("starter:town")), Teacher(editor_client, editor)
    lessons = [teacher.start(town, where=key) for key in ("", "real")]
    newest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    old = [("classes", "0001_initial"), ("play", "0005_seats_without_tokens")]
    try:
        then = MigrationExecutor(connection).migrate(old).apps.get_model("play", "Room")
        stored = list(then.objects.order_by("id").values_list("is_companion", flat=True))
    finally:
        MigrationExecutor(connection).migrate(newest)
    assert stored == [False, False, True, True]
    assert list(Room.objects.order_by("id").values_list("way", flat=True)) == [
        "",
        "",
        "real",
        "real",
    ]
    assert [each.lesson.way for each in lessons] == ["", "real"]
