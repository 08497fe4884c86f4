"""A teacher and a child over plain HTTP. Like the pages, they send again until it has arrived."""

import json
import re
import secrets
import threading
import time
from contextlib import contextmanager
from http.client import HTTPException
from urllib.parse import urlencode

from games.chance import Chance
from games.registry import GAMES
from tests.authoring.pouch.photos.pictures import upload_form
from tests.support.visitor import Visitor
from tests.support.wire import fetch

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_TOWN = GAMES["town"]
_STARTER = """select version.key, cast(version.content as text) from authoring_version version
    join authoring_pack pack on pack.live_id = version.id where pack.starter = 'town'"""
_ROOM = "(select room_id from play_device where token = ?)"


class _Person(Visitor):
    def __init__(self, site):
        super().__init__(site)
        #: The ids of what the server has acknowledged, in order.
        self.acknowledged = []
        #: How many requests were taken and never answered.
        self.cut_off = 0

    def _until_it_arrives(self, send):
        give_up = time.monotonic() + 120
        while time.monotonic() < give_up:
            try:
                if (answer := send()).status != 503:
                    return answer
            except ConnectionRefusedError:
                pass
            except (OSError, HTTPException):
                self.cut_off += 1
            time.sleep(0.03)
        raise AssertionError("The server never took it.")


class Child(_Person):
    """Plays one town after another, and works out for itself what each move must lead to."""

    def __init__(self, site):
        super().__init__(site)
        [(self._version, content)] = site.query(_STARTER)
        self._content = _TOWN.content.model_validate_json(content)
        #: For each room, the device's token and the first state.
        self._games = []
        self._begin()

    @property
    def path(self):
        return f"/play/{self._games[-1][0]}/"

    def tap(self):
        """One try of its next move."""
        return fetch(self.site, f"{self.path}move/", "POST", urlencode(self._form), _FORM)

    def step(self):
        answer = self._until_it_arrives(self.tap)
        assert answer.status == 200, answer.body
        self.acknowledged.append(self._form["id"])
        self._state = _TOWN.play(self._content, self._state, self._seat, self._move, time.time())
        self._go_on()

    def check(self):
        """The log has each acknowledged move once and no other, and the state follows from it."""
        log = f"select tap, seat, move, at from play_move where room_id = {_ROOM} order by id"
        logs = [self.site.query(log, token) for token, _first in self._games]
        assert [entry[0] for entries in logs for entry in entries] == self.acknowledged
        token, state = self._games[-1]
        for _tap, seat, move, at in logs[-1]:
            state = _TOWN.play(self._content, state, seat, _TOWN.move.validate_json(move), at)
        assert self._stored(token) == state

    def move_to(self, site):
        """To a restored site, which has its moves up to some moment."""
        self.site = site
        known = {token for [token] in site.query("select token from play_device")}
        self._games = [game for game in self._games if game[0] in known]
        self.acknowledged = self.acknowledged[: len(site.query("select 1 from play_move"))]
        self.check()
        self._state = self._stored(self._games[-1][0])
        self._go_on()

    def _go_on(self):
        if _TOWN.due(self._state):
            self._choose()
        else:
            self._begin()

    def _begin(self):
        form = urlencode({"level": "medium", "pets": ["dog", "cat"]}, doseq=True)
        start = f"/v/{self._version}/start/"
        answer = self._until_it_arrives(lambda: fetch(self.site, start, "POST", form, _FORM))
        assert answer.status == 302, answer.body
        token = answer.headers["Location"].split("/")[2]
        self._state = self._stored(token)
        self._games.append((token, self._state))
        self._choose()

    def _choose(self):
        self._seat = _TOWN.due(self._state)[0]
        bot = _TOWN.bot(self._content, Chance(str(len(self.acknowledged))))
        self._move = bot(_TOWN.see(self._content, self._state, self._seat))
        move, moment = _TOWN.move.dump_json(self._move).decode(), _TOWN.moment(self._state)
        self._form = {"id": secrets.token_hex(8), "moment": moment, "move": move}

    def _stored(self, token):
        [[state]] = self.site.query(f"select state from play_room where id = {_ROOM}", token)
        return _TOWN.state.validate_json(state)


class Teacher(_Person):
    """Makes the first account and a pack. Each third edit is an undo, which would show twice."""

    def __init__(self, site):
        super().__init__(site)
        self.sign_up(site.setup_link.removeprefix(site.url), "robin")
        self.pack_path = re.match(r"/studio/[^/]+/", self.send("/studio/new/", game="pouch"))[0]

    def upload(self, key, photo):
        form = upload_form(photo, "a.jpg", key)
        return self.try_to_post(f"{self.pack_path}photos/upload", form)

    def edit(self):
        """One try of her next edit."""
        form = {"do": "undo"}
        if not self._undoes:
            old, new = json.dumps(self._author), json.dumps(self._token)
            form = {"do": "set", "place": "author", "old": old, "new": new}
        form |= {"token": self._token, "seen": len(self.acknowledged)}
        return self.try_to_post(f"{self.pack_path}about/", form, {"HX-Request": "true"})

    def step(self):
        assert self._until_it_arrives(self.edit).status == 200, "Her edit did not fit the draft."
        self.acknowledged.append(self._token)

    def check(self):
        log = self.site.query("select token from authoring_edit order by revision")
        assert [token for [token] in log if token.startswith("tab-")] == self.acknowledged
        hers = "select cast(draft as text), revision from authoring_pack where starter = ''"
        [(draft, revision)] = self.site.query(hers)
        assert (json.loads(draft)["author"], revision) == (self._author, len(log))

    def move_to(self, site):
        """To a restored site, which has her edits up to some moment."""
        self.site = site
        kept = site.query("select 1 from authoring_edit where token like 'tab-%'")
        self.acknowledged = self.acknowledged[: len(kept)]
        self.check()

    @property
    def _author(self):
        made = self.acknowledged
        return (made[-3:][0] if len(made) % 3 == 0 else made[-1]) if made else ""

    @property
    def _token(self):
        return f"tab-{len(self.acknowledged) + 1}"

    @property
    def _undoes(self):
        return len(self.acknowledged) % 3 == 2


@contextmanager
def at_work(*people, pause=0):
    """They go on in the background. Gives a function that waits for one more step of each."""
    over, faults = threading.Event(), []

    def work(person):
        try:
            while not over.wait(pause):
                person.step()
        except Exception as fault:
            faults.append(fault)

    def each_has_stepped():
        for person, before in [(person, len(person.acknowledged)) for person in people]:
            while len(person.acknowledged) == before and not faults:
                time.sleep(0.005)
        if faults:
            raise faults[0]

    threads = [threading.Thread(target=work, args=[person], daemon=True) for person in people]
    for thread in threads:
        thread.start()
    try:
        yield each_has_stepped
    finally:
        over.set()
    for thread in threads:
        thread.join()
    if faults:
        raise faults[0]
