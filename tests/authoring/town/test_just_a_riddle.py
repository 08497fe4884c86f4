"""A pack with no board, in the studio and wherever else a pack goes."""

import html
import io
import re

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from authoring import versions
from authoring.pack_argument import read_pack_argument
from authoring.remix import houses
from games.packs.files import write_pack
from games.town import script
from games.town.content import Town
from play.models import Room
from tests.authoring.tab import Tab, notice
from tests.authoring.town.tables.casts import as_text
from tests.play.classes.teacher import Teacher, words
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


@pytest.fixture
def empty(editor_client):
    return Tab.on_new_pack(editor_client, variant="riddle")


@pytest.fixture(params=["new", "switched off"])
def tab(request):
    if request.param == "new":
        (made := request.getfixturevalue("empty")).do("make_cast", count=12)
    else:
        (made := request.getfixturevalue("town_tab")).do("switch_town_off")
    return made


def _published(tab):
    tab.publish()
    tab.pack.refresh_from_db()
    return versions.by_id(tab.pack.live_id)


def _parts(page):
    return [part.key for part, _count, _errors in page.context["parts"]]


def test_it_opens_on_three_starts_and_every_part_bears_an_empty_cast(empty):
    page = empty.client.get(empty.url)
    for start in ("Paste a list", "Numbers from … to …", "Make faces"):
        assert start in page.text
    assert [each.problem.message.code for each in page.context["findings"]] == ["no_cast"]
    assert {empty.open(part).status_code for part in _parts(page)} == {200}
    assert "Just a riddle" in empty.client.get("/studio/").text.partition('id="new"')[0]


@pytest.mark.parametrize(
    ("start", "fields"),
    [("make_cast", {"count": 24}), ("make_numbers", {"first": 1, "last": 100}), ("fill_cast", {})],
)
def test_one_step_makes_it_ready_to_publish(empty, start, fields):
    assert empty.do(start, **fields).context["findings"] == []
    assert not _published(empty).content.houses


def test_the_studio_has_no_word_of_the_board(tab):
    parts = _parts(tab.open("children"))
    assert not {"houses", "keys"} & set(parts)
    tab.do("finish_story")
    for part in set(parts) - {"rules"}:
        said = words(tab.open(part))
        assert not re.findall(r"(?i)\b(?:houses?|town hall|doors?|goblin|toys?)\b", said), part
    assert tab.open("houses", view="take").url.endswith("/children/")
    bots = reverse("trials:bots", args=[tab.pack.pk])
    assert tab.client.post(bots).status_code == 404


def test_every_line_of_its_radio_opens(tab):
    for code in script.codes_of(Town.model_validate(tab.draft))[-12::3]:
        assert tab.open("radio", open=code).context["form"], code
    for group in tab.open("radio").context["groups"]:
        assert tab.open("radio", about=group["group"].key).status_code == 200


def test_nothing_offers_a_board(tab, editor):
    published, client = _published(tab), tab.client
    riddle = f"/v/{published.key}/riddle/"
    page = client.get(f"/p/{published.slug}/")
    assert f'class="tap-me" href="{riddle}"' in page.text
    assert "/real/" not in page.text
    assert "houses.svg" not in page.text
    assert re.search(r"About [1-6] minute", page.text)
    for path in ("", "real/", "real/ready/", "start/", "real/start/"):
        assert client.get(f"/v/{published.key}/{path}").url == riddle
    assert client.post(f"/v/{published.key}/real/start/").url == riddle
    assert not Room.objects.exists()
    assert (
        'parts" value="board' not in client.get(reverse("printing:page", args=[published.key])).text
    )

    teacher = Teacher(client, editor)
    form = client.get(teacher.url("start"), {"pack": published.slug, "where": "real"})
    assert re.findall(r'name="where" value="(\w*)"', form.text)[0] == "riddle"
    assert 'value="real"' not in form.text
    assert "can’t be played in that way" in words(teacher.send(published, where=""))
    assert teacher.start(published).lesson.way == "riddle"

    town = read_pack_argument("starter:town")
    assert houses.offers(town, published.content) == houses.offers(published.content, town) == []


def test_playtest_starts_the_riddle_or_offers_each_way(tab):
    path = reverse("authoring:playtest", args=[tab.pack.pk])
    started = tab.client.post(tab.client.post(path).url)
    assert Device.from_redirect(tab.client, started).table.room.way == "riddle"
    tab.do("give_a_town")
    page = tab.client.post(path, {"choose": ""}, follow=True)
    assert {"", "real", "riddle"} <= {way.key for way in page.context["ways"]}
    assert all(f'href="{way.setup_path}"' in page.text for way in page.context["ways"])


def test_the_commands_take_it(tab, tmp_path):
    path, out = tmp_path / "riddle.pouchtown", io.StringIO()
    path.write_bytes(write_pack(Town.model_validate(tab.draft), {}.__getitem__))
    call_command("checkpack", path, stdout=out)
    call_command("simulate", path, "--level=riddle", "--games=5", stdout=out, stderr=out)
    assert "No problems" in out.getvalue()
    assert "won 5 of 5" in out.getvalue()
    with pytest.raises(CommandError, match="riddle"):
        call_command("simulate", path, "--level=easy", stdout=out, stderr=out)


def test_newpack_makes_one_from_a_table(tmp_path):
    (table := tmp_path / "cast.csv").write_text(as_text(), encoding="utf-8")
    path, said = tmp_path / "out.pouchtown", io.StringIO()
    call_command(
        "newpack", "town", "--cast", table, "--no-board", "-o", path, stdout=said, stderr=said
    )
    made = read_pack_argument(str(path))
    assert (made.has_board, made.houses, made.toys) == (False, [], [])
    assert made.hints
    assert "Error" not in said.getvalue()


def test_a_town_that_is_switched_off_comes_back_as_it_was(town_tab):
    before = town_tab.draft
    town_tab.do("switch_town_off")
    assert town_tab.draft == before | {"has_board": False}
    assert "as you left it" in notice(town_tab.do("give_a_town"))
    assert town_tab.draft == before


def test_a_riddle_gets_a_town_that_can_be_won_and_undo_leaves_its_page(empty):
    empty.do("make_cast", count=24)
    empty.do("finish_story")
    before = empty.draft
    page = empty.do("give_a_town")
    assert (page.context["part"].key, page.context["errors"]) == ("houses", [])
    assert all(empty.draft[kept] == before[kept] for kept in ("children", "hints", "story"))
    empty.open("houses")
    assert "houses" not in _parts(empty.do("undo"))
    assert empty.draft == before


def test_the_rules_page_deals_a_riddle_by_her_rules(empty):
    empty.do("make_cast", count=32)
    empty.open("rules")
    page = empty.set("riddle/cards", None, 8)
    example = page.context["example"]
    assert (example.count, example.steps[-1].left) == (8, 1)
    assert all(step.words in html.unescape(page.text) for step in example.steps)
    assert len({empty.open("rules", deal=n).context["example"].owner for n in range(4)}) > 1
