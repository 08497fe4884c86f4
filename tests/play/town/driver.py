"""Plays Lost Pets in a browser. A bot chooses from sight, and each move is made by real taps."""

import json
from dataclasses import asdict

from benchmarks.shared_rooms import query
from games.chance import Chance
from games.town import moves
from games.town.game import GAME
from games.town.roads import roads
from tests.support.site import database_of

# The page ignores a second tap on the same spot for this long.
SETTLE_MS = 370


def start(page, *, level="medium", pets=("dog", "cat"), grown_ups=()):
    """From a pack's page. `grown_ups` are the labels of options to tap."""
    page.get_by_role("link", name="Play", exact=True).click()
    for pet in pets:
        page.check(f"[name=pets][value={pet}]")
    for pet in {"dog", "cat"} - set(pets):
        page.uncheck(f"[name=pets][value={pet}]")
    page.check(f"[name=level][value={level}]")
    if grown_ups:
        page.click(".grown-ups summary")
    for label in grown_ups:
        page.locator(".tile", has=page.get_by_text(label, exact=True)).click()
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector(".town-table .radio")


class Players:
    def __init__(self, page, data_dir, seed=None, room=None):
        """With a seed, the room (by default the page's) is dealt again, repeatably."""
        self.page = page
        self.room = room or page.url
        self.database = database_of(data_dir)
        self.taps = 0
        #: (code, words) of every line that the radio has said.
        self.heard = []
        self._last_spot = None
        self._skipped_to = None
        self.town = GAME.content.model_validate_json(self._stored("version.content"))
        self._bot = GAME.bot(self.town, Chance("players"))
        if seed:
            self._store(GAME.start(self.town, self._state.radio.options, seed), seed)

    def _store(self, state, seed=None):
        change = "update play_room set seed = coalesce(?, seed), state = ? where id = ?"
        written = GAME.state.dump_json(state).decode()
        query(self.database, change, seed, written, self._stored("room.id"))
        self.page.goto(self.room)

    def _stored(self, column):
        token = self.room.rstrip("/").rpartition("/")[2]
        return query(
            self.database,
            f"select {column} from play_device join play_room room on room.id = room_id"
            " join authoring_version version on version.id = version_id where token = ?",
            token,
        )[0][0]

    @property
    def _state(self):
        return GAME.state.validate_json(self._stored("room.state"))

    @property
    def sight(self):
        return GAME.see(self.town, self._state, 0)

    def next_move(self):
        return self._bot(self.sight)

    def sight_after(self, move):
        state = self._skipped_to or self._state
        return GAME.see(self.town, GAME.play(self.town, state, state.up, move, 0), 0)

    def tap(self, target):
        box = target.bounding_box()
        spot = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last_spot is not None and abs(spot - self._last_spot) < 48:
            self.page.wait_for_timeout(SETTLE_MS)
        self._last_spot = spot
        self.taps += 1
        sends = target.get_attribute("data-move")
        # At the very spot, so that whatever lies on top of the target gets the tap instead.
        if not sends:
            self.page.mouse.click(spot.real, spot.imag)
            return
        with self.page.expect_response("**/move/"):
            self.page.mouse.click(spot.real, spot.imag)
        self.page.wait_for_selector("game-table:not([aria-busy])", state="attached")
        self.heard += self.page.locator("[data-line][data-fresh]").evaluate_all(
            "lines => lines.map(line => [line.dataset.code, line.textContent.trim()])"
        )

    def target(self, move):
        fields = {name: value for name, value in asdict(move).items() if value is not None}
        sent = json.dumps({"do": fields.pop("do"), **fields}, separators=(",", ":"))
        return self.page.locator(f"[data-move='{sent}']:visible").first

    def make(self, move):
        if isinstance(move, moves.Act) and move.child != self.sight.picked:
            self.make(moves.Pick(move.child))
        if not self.target(move).count():
            holder = {"take": ".more, .along", "leave": ".along", "flip": ".stack"}[move.do]
            self.tap(self.page.locator(holder).locator("summary"))
        elif move.do not in ("roll", "flip") and self.page.locator(".telling[open]").count():
            self.tap(self.page.locator(".sheet"))
        self.tap(self.target(move))

    def play_until(self, is_reached):
        while not is_reached(sight := self.sight):
            self.make(self._bot(sight))
        return sight

    def empty_the_pockets_of(self, child):
        """Walks to this child and asks it to give, until it has no more."""
        while child not in (sight := self.sight).emptied:
            steps = roads(self.town, sight.crossroads, bridge_open=sight.bridge_open).steps
            goal = sight.standing[child]
            if sight.phase == "walk":
                self.make(moves.Go(min(sight.lit_houses, key=steps[goal].get)))
            elif sight.phase == "act" and sight.here == goal:
                self.make(moves.Act("give", child))
            elif sight.phase == "act" and any(sight.crossroads.values()):
                self.make(moves.Act("give", sight.host))
            else:
                self.make(moves.Pass() if sight.phase == "act" else self._bot(sight))

    def play_to_the_end(self):
        return self.play_until(lambda sight: sight.ending)

    def skip_until(self, is_reached, bot=None):
        """As `play_until`, but quicker: the moves are made without the page, which then reloads."""
        return self.skip_to_move(lambda sight, _after: is_reached(sight), bot)[0]

    def skip_to_move(self, is_wanted, bot=None):
        """Stops before the move of which `is_wanted(sight before, sight after)` holds."""
        state = self._state
        sight = GAME.see(self.town, state, 0)
        while True:
            move = None if sight.ending else (bot or self._bot)(sight)
            following = GAME.play(self.town, state, state.up, move, 0) if move else state
            after = GAME.see(self.town, following, 0)
            self._skipped_to = state
            is_found = is_wanted(sight, after)
            self._skipped_to = None
            if is_found:
                self._store(state)
                return sight, move
            assert move, "The game ended first."
            state, sight = following, after
