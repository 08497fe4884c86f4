"""What a teacher learns afterwards, and what is left when idle rooms have gone."""

import csv
import html
import io
import re

import pytest
from django.test import Client

from accounts.models import Editor
from authoring.models import Pack
from authoring.pack_argument import read_pack_argument
from games.pouch.moves import GoOn, Open, Take, Youngest
from games.town.moves import Flip
from jobs.definitions import periods
from play import rooms
from play.models import Room
from play.results.idle_rooms import delete_idle_rooms
from tests.play.classes.teacher import beat, words
from tests.play.device import Device

DAY = 24 * 60 * 60


def sheet(client, url, which):
    answer = client.get(url, {"csv": which})
    assert answer["Content-Disposition"].startswith("attachment")
    return list(csv.reader(io.StringIO(answer.getvalue().decode("utf-8-sig"))))[1:]


def open_a_pouch(tablet, *, right):
    """Gives the names of the card and of what came out."""
    if tablet.sight.phase == "youngest":
        tablet.tap(Youngest(pet=tablet.sight.players[0].pet))
    state, figure = tablet.table.state, tablet.table.published.content.figure
    place = next(n for n, each in enumerate(state.pouches) if (each.figure == state.card) == right)
    for move in (Take(pouch=place), Open(), GoOn()):
        tablet.tap(move)
    return figure[state.card].name, figure[state.pouches[place].figure].name


def at_home(published, **options):
    return Device(Client(), rooms.open_room(published, options))


def test_a_lesson_is_told_table_by_table(teacher, pouch, wait):
    taught = teacher.start(pouch, tables=3)
    teacher.scan(1).play_to_the_end()
    second = teacher.scan(2)
    wanted, got = open_a_pouch(second, right=False)
    taught.do("hint", table=2)
    wait(70)
    open_a_pouch(second, right=True)

    url = f"/results/lessons/{taught.id}/"
    assert sheet(teacher.client, url, "tables") == [
        ["1", "1", "Played to the end", "2", "6", "0", "3", "3", "0", "0"],
        ["2", "1", "Not finished", "2", "2", "2", "1", "3", "1", "1"],
        ["3", "1", "Didn’t play", *[""] * 7],
    ]
    [worst, *others] = sheet(teacher.client, url, "mistakes")
    assert (worst[0], *worst[2:]) == (wanted, "1", got, "1")
    assert {row[2] for row in others} == {"0"}
    assert f"Opened instead {got} × 1" in words(teacher.client.get(url))

    taught.do("finish")
    second.play_to_the_end()
    assert sheet(teacher.client, url, "tables")[1][2] == "Ended with a last round"


def test_a_mistake_that_was_taken_back_does_not_count(editor_client, editor, pouch):
    Pack.objects.update(owner=editor)
    tablet, url = at_home(pouch), f"/results/packs/{pouch.slug}/"
    open_a_pouch(tablet, right=False)
    assert len(sheet(editor_client, url, "mistakes")) == 1
    for _ in range(2):
        tablet.post(tablet.fields(GoOn()) | {"move": "back"})
    assert sheet(editor_client, url, "mistakes") == []


def test_a_wrong_card_turn_counts_once_and_leads_to_its_hint(teacher, editor, town):
    Pack.objects.update(owner=editor)
    taught, url = teacher.start(town, level="medium"), f"/results/packs/{town.slug}/"
    tablet = teacher.scan(1)
    tablet.tap(tablet.careful_move())
    taught.do("hint", table=1)
    assert "Always right" in words(teacher.client.get(url))
    [hint], child = tablet.sight.hints, town.content.child[tablet.sight.suspects[0]]
    for _ in range(2):
        tablet.tap(Flip(child.id))

    [row] = sheet(teacher.client, url, "mistakes")
    assert row[1:] == ["1", "1", child.name, "1"]
    link = re.search(r'href="([^"]*)"[^>]*>Open in the studio', teacher.client.get(url).text)[1]
    assert f"open={hint.hint}" in link
    assert row[0] in html.unescape(teacher.client.get(link).text)


def test_a_teacher_sees_only_her_own_classes_on_somebody_elses_pack(teacher, pouch):
    taught = teacher.start(pouch)
    open_a_pouch(teacher.scan(1), right=False)
    open_a_pouch(at_home(pouch), right=False)
    lesson, pack = f"/results/lessons/{taught.id}/", f"/results/packs/{pouch.slug}/"
    page = words(teacher.client.get(pack))
    assert "1 game in your classes" in page
    assert "Open in the studio" not in page

    other = Client()
    assert {other.get(url).url.split("?")[0] for url in (lesson, pack)} == {"/accounts/login/"}
    other.force_login(Editor.objects.create_user("other"))
    assert other.get(lesson).status_code == 404
    assert "0 games" in words(other.get(pack))
    Pack.objects.update(visibility="private")
    assert other.get(pack).status_code == 404


def test_names_stay_text_on_the_page_and_in_the_sheet(editor_client, editor, publish):
    content = read_pack_argument("starter:pouch")
    figures = [each.model_copy(update={"name": f"=<b>{each.name}"}) for each in content.figures]
    published = publish(content.model_copy(update={"figures": figures, "title": '"a"\u202e/b'}))
    Pack.objects.update(owner=editor)
    open_a_pouch(at_home(published), right=False)
    url = f"/results/packs/{published.slug}/"
    assert "=<b>" not in editor_client.get(url).text
    [row] = sheet(editor_client, url, "mistakes")
    assert row[0][:2] == row[3][:2] == "'="
    assert editor_client.get(url, {"csv": ""}).filename == "a-b-mistakes.csv"


@pytest.mark.parametrize(("days", "left"), [(29, 3), (31, 2), (119, 2), (121, 1)])
def test_idle_rooms_go_and_their_results_stay(teacher, editor, pouch, wait, days, left):
    Pack.objects.update(owner=editor)
    taught = teacher.start(pouch, tables=1)
    home, opened_lately = at_home(pouch), at_home(pouch)
    for tablet in (teacher.scan(1), home):
        open_a_pouch(tablet, right=False)
    wait(days * DAY + 3600)
    beat(opened_lately)

    assert delete_idle_rooms() == 3 - left
    assert Room.objects.count() == left
    assert "2 games on this site" in words(teacher.client.get(f"/results/packs/{pouch.slug}/"))
    assert sheet(teacher.client, f"/results/lessons/{taught.id}/", "tables")[0][8] == "1"
    assert teacher.client.get(taught.url).status_code == 200


@pytest.mark.parametrize("where", ["", "real"])
def test_every_way_to_play_has_results_that_outlast_its_room(teacher, each_game, where, wait):
    taught = teacher.start(each_game, tables=1, where=where)
    tablet, url = teacher.scan(1), f"/results/lessons/{taught.id}/"
    taught.do("finish")
    tablet.play_to_the_end()
    turns = tablet.table.game.outcome(tablet.table.state).turns
    wait(121 * DAY)

    assert delete_idle_rooms() == 1
    assert sheet(teacher.client, url, "tables")[0][2:5] == [
        "Ended with a last round",
        "2",
        str(turns),
    ]
    for page in (url, f"/results/packs/{each_game.slug}/"):
        assert teacher.client.get(page).status_code == 200


def test_the_deleting_is_a_periodic_job():
    assert periods()["play.results.tasks.delete_idle_rooms"].days == 1
