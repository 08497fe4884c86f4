"""A device without a browser: it sends taps as the page would, through Django's test client."""

import re
from itertools import count

from games.chance import Chance
from play import rooms

_IDS = count()


class Device:
    def __init__(self, client, token):
        self.client, self.token = client, token
        self.url = f"/play/{token}/"
        self._bot = self.table.game.bot(self.table.published.content, Chance("device"))

    @classmethod
    def from_redirect(cls, client, response):
        return cls(client, re.fullmatch(r"/play/(\w+)/", response.url)[1])

    @property
    def table(self):
        return rooms.table_or_404(self.token)

    @property
    def sight(self):
        table = self.table
        return table.game.see(table.published.content, table.state, table.seat)

    def fields(self, move):
        table = self.table
        return {
            "id": f"tap-{next(_IDS)}",
            "moment": table.game.moment(table.state),
            "move": table.game.move.dump_json(move).decode(),
        }

    def post(self, fields):
        return self.client.post(f"{self.url}move/", fields)

    def tap(self, move):
        return self.post(self.fields(move))

    def careful_move(self):
        return self._bot(self.sight)

    def play_to_the_end(self):
        answers = []
        while not self.table.is_over:
            answers.append(self.tap(self.careful_move()))
        return answers
