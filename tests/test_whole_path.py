"""From the first account to a child's game, in a real browser and on the real server."""

import re

import pytest
from playwright.sync_api import expect

from games.town import moves
from tests.authoring.pages import draw, new_pack, open_part, publish, settled
from tests.authoring.town.driver import pin_key, rename_house, write_and_pin_riddle
from tests.authoring.town.map_driver import add_house_on_the_map
from tests.authoring.town.table_driver import paste_cast
from tests.play.pouch import driver as pouch
from tests.play.town import driver as town

CORK = [(34, 20), (50, 18), (66, 20), (62, 78), (50, 80), (38, 78), (34, 22)]
RIDDLE = "Your owner's name has three letters, and ends in O."
TWINS = """name\thair\tglasses\tpet
Mia\tblack\tx\tcat
Tom\tbrown\t\tdog
Tim\tbrown\t\tdog
Uma\tblond\tx\tdog
"""


def _visit(new_page, link, **device):
    visitor = new_page(reduced_motion="reduce", **device)
    visitor.goto(link)
    return visitor


def _dawdle(sight):
    assert sight.minutes < 18 * 60
    if sight.phase == "turn":
        return moves.Cross(sight.lit_crossroads[0])
    return {"roll": moves.Roll(), "walk": moves.Go(sight.here)}.get(sight.phase, moves.Pass())


def test_she_draws_a_cork_and_a_visitor_meets_it_in_a_whole_game(studio_page, new_page):
    page = studio_page
    new_pack(page, starter="pouch")
    page.locator("[data-do=add_figure]").first.click()
    settled(page)
    draw(page, CORK)
    page.get_by_label("Name", exact=True).fill("cork")
    visitor = _visit(new_page, publish(page))

    met = pouch.play_to_the_end(visitor)

    assert "cork" in met
    assert len(set(met)) == 8
    expect(visitor.get_by_role("button", name="Play again")).to_be_visible()
    assert visitor.context.cookies() == []


@pytest.mark.on_both
def test_she_changes_a_town_and_a_visitor_wins_it_with_her_hint(studio_page, new_page, site):
    page = studio_page
    new_pack(page, starter="town")
    rename_house(page, "the boot", "the old wellington")
    pin_key(page, "the old wellington", "Hana")
    owner = write_and_pin_riddle(page, RIDDLE, ["Ivo"])
    visitor = _visit(new_page, publish(page), size=(360, 640))
    town.start(visitor, level="easy", pets=["dog", "cat", "duck"])
    players = town.Players(visitor, site.data_dir, seed="whole path")

    players.empty_the_pockets_of("hana")
    for is_wanted in (lambda before, after: after.hints != before.hints, lambda _, to: to.ending):
        players.make(players.skip_to_move(is_wanted)[1])

    assert ["gives_key", "Here is the key to the old wellington."] in players.heard
    assert [words for code, words in players.heard if code == "hint"] == [RIDDLE]
    expect(visitor.locator(".ending.won")).to_contain_text(f"Your owner is {owner.strip()}.")
    assert visitor.context.cookies() == []


def test_she_pastes_twins_mends_them_and_a_visitor_hears_her_riddle(studio_page, new_page, site):
    page, riddle = studio_page, "Your owner's name begins with T."
    new_pack(page, game="town")
    paste_cast(page, TWINS)
    twins = page.locator("#problems .problem", has_text="Tim")
    expect(twins).to_contain_text("Tom")

    open_part(page, "Rules")
    twins.get_by_role("link", name="Show me").click()
    expect(page.locator("main tr:focus-within")).to_contain_text(re.compile("Tom|Tim"))
    twins.get_by_role("button").click()
    settled(page)
    expect(twins).to_have_count(0)

    house = add_house_on_the_map(page)
    write_and_pin_riddle(page, riddle, ["Tom", "Tim"])
    visitor = _visit(new_page, publish(page))
    town.start(visitor, level="easy")
    players = town.Players(visitor, site.data_dir, seed="twins")
    players.make(moves.Roll())
    expect(visitor.get_by_role("button", name=house)).to_be_visible()
    players.make(players.skip_to_move(lambda _before, after: after.hints)[1])

    assert [words for code, words in players.heard if code == "hint"] == [riddle]
    assert len(players.town.houses) == 4
    assert {child.name for child in players.town.children} == {"Mia", "Tom", "Tim", "Uma"}


def test_pets_who_dawdle_lose_at_six_in_the_evening(site, new_page):
    visitor = _visit(new_page, f"{site.url}/p/lost-pets-in-pouchtown/")
    town.start(visitor)
    players = town.Players(visitor, site.data_dir, seed="dawdling")

    players.skip_until(lambda sight: sight.minutes >= 17 * 60, bot=_dawdle)
    while not (sight := players.sight).ending:
        players.make(_dawdle(sight))

    ending = visitor.locator(".ending.dark")
    expect(ending).to_contain_text("The time is 18:00.")
    expect(ending).to_contain_text(f"Your owner is {players.town.child[sight.owner].name}.")


def test_a_game_under_way_ends_on_its_old_version(studio_page, new_page, site):
    page = studio_page
    new_pack(page, starter="town")
    link = publish(page)
    early = _visit(new_page, link)
    town.start(early, level="little")
    players = town.Players(early, site.data_dir, seed="versions")
    players.make(moves.Roll())

    rename_house(page, "the town hall", "the palace")
    assert publish(page) == link
    early.reload()
    expect(early.get_by_role("button", name="the town hall")).to_be_visible()
    _sight, last_move = players.skip_to_move(lambda _before, after: after.ending)
    players.make(last_move)
    assert players.sight.ending == "won"

    early.get_by_role("button", name="Play again").click()
    early.get_by_role("button", name="Roll the die").click()
    expect(early.get_by_role("button", name="the palace")).to_be_visible()
