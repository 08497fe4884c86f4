"""Bots play the draft from the Rules page, and one button sets the clock."""

import json

import pytest
from playwright.sync_api import expect

from authoring.town.trials import tasks, telling
from games.town.forecast import Tally
from games.town.pack_rules import Rules
from jobs.models import Job
from tests.authoring.pages import new_pack, open_part, settled
from tests.authoring.town.editing import Page, edit, load, refusal, starter, town
from tests.games.town.towns import street
from tests.support.axe import axe_faults

STALE = "You have changed the town since the bots played."


@pytest.fixture
def tab(town_tab, monkeypatch):
    monkeypatch.setattr(tasks, "GAMES", 6)
    load(town_tab, street(5, 5))
    town_tab.bots = f"/studio/{town_tab.pack.pk}/bots"
    return town_tab


def offers(response):
    tags = [tag for tag in Page(response).tags if tag.get("id", "").startswith("clock-offer-")]
    return [(json.loads(tag["data-with"]), tag["aria-pressed"] == "true") for tag in tags]


def test_she_lets_the_bots_play_sets_the_clock_and_is_told_when_the_result_is_old(tab, run_jobs):
    assert tab.client.post(tab.bots).json() == tab.client.post(tab.bots).json() == {"progress": 0}
    assert Job.objects.count() == 1
    assert "The bots are playing" in tab.open("rules").text
    run_jobs()

    assert tab.client.get(tab.bots).json() == {"progress": None}
    page = tab.open("rules")
    assert "table wins, in about 10 minutes." in page.text
    assert STALE not in page.text
    *_, (tough, _) = before = offers(page)
    assert edit(tab, "set_clock", **tough)[0].rules.minutes_a_turn == int(tough["minutes"]) > 20
    assert STALE in tab.open("rules").text

    tab.client.post(tab.bots)
    run_jobs()
    page = tab.open("rules")
    assert STALE not in page.text
    assert "table wins, in about" not in page.text
    assert offers(page) == [(fields, fields == tough) for fields, _ in before]

    page = tab.set("rules/goblin/medium", 10, 30)
    assert STALE in page.text
    assert offers(page) == []
    assert STALE not in tab.do("undo").text


def test_the_bots_say_so_if_the_town_has_a_problem_by_the_time_that_they_start(tab, run_jobs):
    tab.client.post(tab.bots)
    load(tab, starter({"toys": []}))
    run_jobs()
    assert "once the problems are mended" in tab.open("rules").text
    assert "This town can always be won." not in tab.open("rules").text

    load(tab, starter())
    assert "as the town had a problem to mend" in tab.open("rules").text
    assert "This town can always be won." in tab.open("rules").text


def test_only_the_editor_of_a_town_sets_its_bots_going(tab, pouch_tab):
    assert tab.client.post(f"/studio/{pouch_tab.pack.pk}/bots").status_code == 404
    tab.client.logout()
    assert tab.client.post(tab.bots).status_code == 302
    assert not Job.objects.exists()


def test_the_clock_is_set_only_within_its_limits(tab):
    assert edit(tab, "set_clock", real_minutes="15")[0].rules == Rules(
        clock="real", real_minutes=15
    )
    for fields in ({"minutes": "4"}, {"minutes": "ten"}, {"real_minutes": "241"}):
        assert "no longer one of the choices" in refusal(tab, "set_clock", **fields)


@pytest.mark.parametrize("clock", ["turns", "real", "none"])
def test_every_rule_has_a_field(town_tab, clock):
    load(town_tab, starter({"rules/clock": clock}))
    page = Page(town_tab.open("rules"))

    for name, value in town(town_tab).rules.model_dump().items():
        for place in [f"{name}/{level}" for level in value] if isinstance(value, dict) else [name]:
            assert page.has_field(f"rules/{place}")


@pytest.mark.parametrize(
    ("won", "minutes", "words"),
    [
        (90, 1, "Nearly every table wins, in about 5 minutes."),
        (89, 18, "Most tables win, in about 20 minutes."),
        (59, 22, "About half the tables win. A game takes about 20 minutes."),
        (0, 23, "Most tables lose. A game takes about 25 minutes."),
    ],
)
def test_the_result_is_one_plain_sentence(won, minutes, words):
    assert telling.headline(Tally(100, won, minutes)) == words


def test_in_a_browser_the_bots_play_by_themselves_after_the_clock_is_set(studio_page):
    page = studio_page
    new_pack(page, starter="town")
    open_part(page, "Rules")
    # A small town keeps the bots' games short.
    page.evaluate(
        """detail => document.querySelector("pack-studio")
            .dispatchEvent(new CustomEvent("studio:do", { detail }))""",
        {"do": "lay_out_town", "houses": "3"},
    )
    settled(page)
    open_part(page, "Rules")

    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator(".headline")).to_contain_text("win", timeout=120_000)
    assert axe_faults(page) == []

    tough = page.get_by_role("button", name="Tough")
    tough.click()
    expect(page.get_by_label("The bots are playing")).to_be_visible(timeout=30_000)
    expect(tough).to_have_attribute("aria-pressed", "true")
    expect(tough).to_be_focused()
