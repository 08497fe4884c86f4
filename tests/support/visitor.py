"""Somebody with cookies and no browser, who uses a real server as its pages would."""

import json
import secrets
from http.cookies import SimpleCookie

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from games.chance import Chance
from games.registry import WAYS
from tests.support.editors import PASSWORD
from tests.support.wire import fetch

_GAME = """select pack.game, room.way, cast(version.content as text), room.state
    from play_device device join play_room room on room.id = device.room_id
    join authoring_version version on version.id = room.version_id
    join authoring_pack pack on pack.id = version.pack_id where device.token = ?"""


class Visitor:
    def __init__(self, site, language="en"):
        self.site, self._language, self.here = site, language, None
        self.cookies = {"csrftoken": secrets.token_hex(16)}

    def get(self, path):
        """Follows redirects, to `here`."""
        self.here, answer = path, self._ask(path, "GET", None, {})
        return self.get(answer.headers["Location"]) if answer.status == 302 else answer

    def page(self, path):
        answer = self.get(path)
        assert answer.status == 200, path
        return answer.body.decode()

    def post(self, path, **form):
        answer = self.try_to_post(path, form)
        assert answer.status < 400, (path, form, answer.body.decode())
        return answer

    def try_to_post(self, path, form, headers=None):
        """Gives the answer, also if that is a refusal."""
        kind = {"Content-Type": MULTIPART_CONTENT}
        return self._ask(path, "POST", encode_multipart(BOUNDARY, form), kind | (headers or {}))

    def send(self, path, **form):
        """Gives the address that the form leads to."""
        return self.post(path, **form).headers["Location"]

    def sign_up(self, path, name):
        self.send(path, username=name, password1=PASSWORD, password2=PASSWORD)
        return self

    def sign_in(self, name):
        assert self.send("/accounts/login/", username=name, password=PASSWORD) == "/studio/"
        return self

    def new_pack(self, **choice):
        """Gives the address of its first part in the studio."""
        self.page(self.send("/studio/new/", **choice))
        return self.here

    def draft(self, studio):
        return json.loads(self.of_pack(studio, "cast(draft as text)"))

    def of_pack(self, studio, column):
        """`studio` is the address of any of its parts."""
        pack = studio.split("/")[2].replace("-", "")
        return self.site.query(f"select {column} from authoring_pack where id = ?", pack)[0][0]

    def do(self, studio, operation, **form):
        token, seen = f"tab-{secrets.randbelow(10**9)}", self.of_pack(studio, "revision")
        return self.post(studio, do=operation, token=token, seen=seen, **form)

    def set(self, studio, place, old, new):
        return self.do(studio, "set", place=place, old=json.dumps(old), new=json.dumps(new))

    def _ask(self, path, method, body, headers):
        headers |= {
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": self.cookies["csrftoken"],
            "Accept-Language": self._language,
        }
        answer = fetch(self.site, path, method, body, headers)
        for line in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        return answer


class Player(Visitor):
    """Careful bots in all the seats of the device whose page is at `path`."""

    def __init__(self, site, path):
        super().__init__(site)
        self.path, self._bots = path, {}
        kind, way, content, _state = self._stored()
        self.game = WAYS[kind][way]
        self._content = self.game.content.model_validate_json(content)

    @property
    def state(self):
        return self.game.state.validate_json(self._stored()[-1])

    def tap(self, move, **more):
        written, moment = self.game.move.dump_json(move).decode(), self.game.moment(self.state)
        form = {"id": secrets.token_hex(8), "moment": moment, "move": written, **more}
        return self.post(f"{self.path}move/", **form).body.decode()

    def play(self, moves):
        """Says whether the game is over, after at most so many."""
        for _ in range(moves):
            if not (due := self.game.due(state := self.state)):
                break
            bot = self._bots.setdefault(due[0], self.game.bot(self._content, Chance(str(due[0]))))
            self.tap(bot(self.game.see(self._content, state, due[0])), seat=due[0])
        return self.game.outcome(self.state) is not None

    def _stored(self):
        return self.site.query(_GAME, self.path.split("/")[2])[0]
