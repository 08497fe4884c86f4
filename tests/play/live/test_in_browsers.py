"""A town on three devices, each with its own trouble."""

from playwright.sync_api import expect

from benchmarks.shared_rooms import query
from games.chance import Chance
from games.orders import GiveHint
from tests.play.live.shared import block_stream, expect_up_to_date, shared_room
from tests.play.town.conftest import LISTEN

_PETS = ["dog", "cat", "frog"]
_TABLE = """table => [
  table.querySelector(".town-table").dataset.phase, table.textContent.replace(/\\s+/g, " "),
]"""


def _open(site, new_page, path, *, is_blocked=False):
    page = new_page(size=(640, 480), reduced_motion="reduce")
    page.add_init_script(LISTEN)
    if is_blocked:
        block_stream(page)
    page.goto(site.url + path)
    return page


def _careful_moves(room, state):
    """Each state that careful players come to, with their move."""
    bot = room.game.bot(room.content, Chance("three"))
    while not room.game.outcome(state):
        move = bot(room.game.see(room.content, state, state.up))
        yield state, move
        state = room.game.play(room.content, state, state.up, move, 0)


def _tap(room, pages, state, move):
    page = pages[state.up]
    expect_up_to_date(room, page)
    expect(page.locator("game-table[data-waiting]")).to_have_count(0)
    written = room.game.move.dump_json(move).decode()
    with page.expect_response("**/move/"):
        page.locator("game-table").evaluate("(t, move) => t.send({dataset: {move}})", written)


def _deal(room):
    options = room.game.options.model_validate_json(room.column("options"))
    return list(_careful_moves(room, room.game.start(room.content, options, "three")))


def test_three_devices_end_with_the_same_town_though_offline_reloaded_or_blocked(site, new_page):
    room = shared_room(site, "town", pets=_PETS, level="little")
    game = _deal(room)
    room.store(game[0][0])
    blocked, offline, reloading = pages = [
        _open(site, new_page, path, is_blocked=seat == 0) for seat, path in enumerate(room.paths)
    ]
    turns_of = [state.up for state, _ in game]
    leaves = turns_of.index(2)
    returns = turns_of.index(1, leaves)
    for number, (state, move) in enumerate(game):
        if number == leaves:
            offline.context.set_offline(True)
            expect(offline.locator(".cut-off")).to_be_visible()
            reloading.reload()
        elif number == returns:
            offline.context.set_offline(False)
            expect(offline.locator(".cut-off")).to_be_hidden()
        if state.up == 0:  # Rather than wait for its next poll.
            blocked.evaluate("dispatchEvent(new Event('online'))")
        _tap(room, pages, state, move)

    expect_up_to_date(room, *pages)
    first, *others = (page.locator(".table").evaluate(_TABLE) for page in pages)
    assert first[0] == "over"
    assert others == [first, first]
    assert [bool(page.evaluate("spoken.length")) for page in pages] == [True, False, False]

    reloading.get_by_role("button", name="Play again").click()
    for seat, page in enumerate(pages):
        expect(page.locator(".town-table:not([data-phase=over])")).to_be_attached()
        expect(page.locator("game-table")).to_have_attribute("data-seats", str(seat))


def test_an_update_spares_a_finger_a_sheet_and_a_menu_and_the_teacher_stops_all(site, new_page):
    room = shared_room(site, "town", pets=_PETS[:2], level="medium")
    game = iter(_deal(room))
    state, move = next(game)
    room.store(state)
    mover, other = pages = [_open(site, new_page, path) for path in room.paths]

    sheet = other.locator("details:has(> summary:visible)").first
    sheet.locator("> summary").hover()
    other.mouse.down()
    _tap(room, pages, state, move)
    expect_up_to_date(room, mover)
    other.mouse.up()
    expect_up_to_date(room, other)
    expect(sheet).to_have_attribute("open", "")

    other.get_by_role("button", name="Pause").click()
    expect(mover.get_by_role("img", name="Cat: having a break")).to_be_visible()
    _tap(room, pages, *next(game))
    expect_up_to_date(room, mover, other)
    other.get_by_role("button", name="Radio here").click()
    expect(other.locator("game-table[data-speaks]")).to_be_attached()
    other.get_by_role("button", name="Carry on").click()
    expect(mover.locator(".resting > *")).to_have_count(0)

    # The streams stay silent about this.
    query(room.database, "update play_room set is_held = true, revision = revision + 1")
    for page in pages:
        expect(page.locator(".held")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(".held")).to_be_visible()
        assert "Stop and listen! Your game will wait for you." in page.evaluate("spoken")


def test_after_the_teachers_hint_a_sideways_phone_shows_the_way_on(site, new_page):
    room = shared_room(site, "town", pets=_PETS[:1], level="medium")
    walking = next(state for state, _ in _deal(room) if state.phase == "walk")
    room.store(room.game.obey(room.content, walking, GiveHint(), 0))
    page = _open(site, new_page, room.paths[0])
    page.set_viewport_size({"width": 640, "height": 360})

    button, cards = (page.locator(each).bounding_box() for each in (".go-on .disc", ".cards"))
    assert 0 <= button["x"] <= cards["x"] - button["width"]
    assert button["width"] >= 56
    page.click(".go-on .disc")
    expect(page.locator(".cards")).to_be_hidden()
