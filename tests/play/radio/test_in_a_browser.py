"""The radio on a phone: a whole game by ear, and every panel at every size."""

import json
import re
from random import Random
from urllib.request import urlopen

from benchmarks.largest_town import largest_town
from games.chance import Chance
from games.town import moves
from games.town.content import Town
from games.town.radio_only.game import GAME
from games.town.radio_only.options import Options
from games.town.radio_only.printed_cast import cast_code, printed_cast
from tests.games.town.towns import STARTER
from tests.play.radio.listener import Listener
from tests.play.radio.paper_table import PaperTable
from tests.play.town.conftest import LISTEN
from tests.play.town.test_layout import FAULTS
from tests.support.axe import axe_faults

SIZES = [(360, 560), (390, 844), (640, 360), (1024, 768)]
_SAID = "() => !document.querySelector('.speaking') && spoken.splice(0).join(' ')"
_LABELS = "found => found.map(each => each.getAttribute('aria-label'))"
_ACTIONS = {
    "give": "Give",
    "where": "Where?",
    "door": "Open the door",
    "ask": "Is it you?",
}


def scan_the_kit(site, new_page, town=STARTER, slug="lost-pets-in-pouchtown"):
    with urlopen(f"{site.url}/p/{slug}/") as pack:
        version = re.search(r"/v/[\w-]+/", pack.read().decode())[0]
    page = new_page(size=(360, 560), reduced_motion="reduce")
    page.add_init_script(LISTEN)
    page.goto(f"{site.url}{version}real/?cast={cast_code(town, printed_cast(town))}")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector(".set")
    return page


def store(site, page, state):
    """Puts a game in place of the page's, so that it is the same in every run."""
    site.query(
        "update play_room set state = ?"
        " where id = (select room_id from play_device where token = ?)",
        GAME.state.dump_json(state).decode(),
        page.url.split("/")[-2],
    )
    page.reload()


def name_of_button(move):
    match move:
        case moves.Pick(child):
            return STARTER.child[child].name
        case moves.Act(action):
            return _ACTIONS[action]
        case moves.ShowToy(toy):
            return STARTER.toy[toy].name
    return {"done": "Done", "roll": "Roll the die", "pass": "Wait"}[move.do]


def test_a_game_is_won_on_a_board_that_is_kept_from_what_the_radio_says(site, new_page):
    page = scan_the_kit(site, new_page)
    store(site, page, GAME.start(STARTER, Options(level="little"), "by ear 5"))
    ear, table, heard, last_spot = Listener(STARTER), PaperTable(STARTER, Random(0)), [], None

    def children_in(selector):
        names = page.locator(selector).evaluate_all(_LABELS)
        return [ear.things["child"][name] for name in names]

    while len(heard) < 1000:
        for code, values in ear.lines_in(page.wait_for_function(_SAID, polling=100).json_value()):
            if code in ("paper_cards", "paper_flip"):
                values["cards"] = children_in(".shown-cards [role=img]")
            elif code in ("paper_key", "paper_toy"):
                values |= dict(heard)[code.replace("paper", "gives")]
            table.hear(code, values)
            heard.append((code, values))
        if "won" in table.heard:
            break
        name = name_of_button(table.decide())
        button = page.locator(f'.set button:is([aria-label="{name}"], :has(> :text-is("{name}")))')
        box = button.bounding_box()
        spot = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # A second tap on the same spot is taken for a child's double tap, and a key is not.
        if last_spot and abs(spot - last_spot) < 48:
            button.press("Enter")
        else:
            page.mouse.click(spot.real, spot.imag)
            last_spot = spot

    assert ("owner_was", {"owner": table.face_up[0]}) in heard
    assert len(table.face_up) == 1
    assert {"paper_sign", "paper_take_home", "paper_used_key", "paper_flip"} <= dict(heard).keys()
    assert page.locator(".ending.won").is_visible()


PANELS = {
    "keys": lambda sight: sight.game.picked and not sight.chores,
    "houses": lambda sight: sight.asks_house,
    "chores": lambda sight: len(sight.chores) > 1,
}


def test_with_sixteen_children_each_panel_fits_each_screen_and_axe_finds_nothing(site, new_page):
    (site.folder / "pack.json").write_text(json.dumps(largest_town()))
    slug = json.loads(site.run("importpack", "pack.json", "--publish", "--json").stdout)["slug"]
    town = Town.model_validate(largest_town())
    page, faults = scan_the_kit(site, new_page, town, slug), []
    state = GAME.start(town, Options(memory=True, clock=False, turn_cards=True), "layout")
    bot = GAME.bot(town, Chance("layout"))

    for panel, is_reached in PANELS.items():
        while not is_reached(sight := GAME.see(town, state, 0)):
            move = bot(sight)
            if isinstance(move, moves.Act) and move.child != sight.game.picked:
                move = moves.Pick(move.child)
            state = GAME.play(town, state, sight.game.up, move, 0)
        store(site, page, state)
        if panel == "keys":
            faults += [f"{panel}: {fault}" for fault in axe_faults(page)]
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{panel} at {width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)
