"""Plays a riddle in a browser. A bot chooses from sight, and each move is made by real taps."""

import json

from benchmarks.shared_rooms import query
from games.chance import Chance
from games.town.riddle_game import moves
from games.town.riddle_game.game import GAME
from tests.play.town.driver import SETTLE_MS
from tests.support.site import database_of

_LINES = "handles => handles.map(each => JSON.parse(each.dataset.move).children)"


def publish(site, town):
    """Gives the address of its page."""
    (site.folder / "pack.json").write_text(town.model_dump_json(), encoding="utf-8")
    slug = json.loads(site.run("importpack", "pack.json", "--publish", "--json").stdout)["slug"]
    return f"{site.url}/p/{slug}/"


def start(page, *, level="medium", source=None):
    """From the page of a pack with no board."""
    page.get_by_role("link", name="Play", exact=True).click()
    page.check(f"[name=level][value={level}]")
    if source:
        page.click(".grown-ups summary")
        page.check(f"[name=source][value={source}]")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_selector(".wall-card")


class Solvers:
    def __init__(self, page, data_dir):
        self.page, self.room = page, page.url
        self.database = database_of(data_dir)
        self.town = GAME.content.model_validate_json(self._stored("version.content"))
        self.taps = 0
        self._bot = GAME.bot(self.town, Chance("solvers"))
        self._last_spot = None

    def _stored(self, column):
        token = self.room.rstrip("/").rpartition("/")[2]
        return query(
            self.database,
            f"select {column} from play_device join play_room room on room.id = room_id"
            " join authoring_version version on version.id = version_id where token = ?",
            token,
        )[0][0]

    @property
    def state(self):
        return GAME.state.validate_json(self._stored("room.state"))

    @property
    def sight(self):
        return GAME.see(self.town, self.state, 0)

    def _store(self, state):
        stored = [GAME.state.dump_json(state).decode(), self._stored("room.id")]
        query(self.database, "update play_room set state = ? where id = ?", *stored)
        self.page.goto(self.room)

    def deal(self, seed, **options):
        """Begins again, repeatably."""
        self._store(GAME.start(self.town, self.state.options.model_copy(update=options), seed))

    def deal_until(self, is_wanted):
        """Begins again with the first riddle of whose state this holds."""
        options = self.state.options
        dealt = (GAME.start(self.town, options, str(seed)) for seed in range(2000))
        self._store(next(filter(is_wanted, dealt)))

    def skip_until(self, is_reached):
        """The moves are made without the page, which then reloads."""
        state = self.state
        while not is_reached(sight := GAME.see(self.town, state, 0)):
            state = GAME.play(self.town, state, state.up, self._bot(sight), 0)
        self._store(state)

    def tap(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if self._last_spot is not None and abs(spot - self._last_spot) < 48:
            self.page.wait_for_timeout(SETTLE_MS)
        self._last_spot, self.taps = spot, self.taps + 1
        with self.page.expect_response("**/move/"):
            self.page.mouse.click(spot.real, spot.imag)
        self.page.wait_for_selector("game-table:not([aria-busy])", state="attached")

    def card(self, child):
        return self.page.locator(f".wall-card[data-card='{child}']")

    def target(self, move):
        fields = GAME.move.dump_python(move, mode="json")
        sent = json.dumps({"do": fields.pop("do"), **fields}, separators=(",", ":"))
        return self.page.locator(f"[data-move='{sent}']:visible").first

    def _best_line(self, sight):
        """The handle that turns the most cards, if that is more than one."""
        handles = self.page.locator(".wall-line:enabled")
        sizes = [
            len(line) * set(sight.to_turn).issuperset(line) for line in handles.evaluate_all(_LINES)
        ]
        return handles.nth(sizes.index(max(sizes))) if max(sizes, default=0) > 1 else None

    def play_until(self, is_reached):
        while not is_reached(sight := self.sight):
            move = self._bot(sight)
            line = self._best_line(sight) if isinstance(move, moves.Flip) else None
            self.tap(line or self.target(move))
        return sight

    def play_to_the_end(self):
        return self.play_until(lambda sight: sight.owner)
