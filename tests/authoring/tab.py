"""A tab of the studio without a browser: it sends what the page's script would."""

import itertools
import json
from urllib.parse import urlsplit

from django.contrib.auth import get_user
from django.http import QueryDict
from django.urls import resolve

from authoring.actions import act
from authoring.models import Pack
from authoring.plugin import Spot

_names = itertools.count()


class Tab:
    def __init__(self, client, pack):
        self.client, self.pack = client, pack
        self.name, self.sent = f"tab{next(_names)}", 0
        self.url = client.get(f"/studio/{pack.pk}/").url
        self.seen = Pack.objects.get(pk=pack.pk).revision

    @classmethod
    def on_new_pack(cls, client, **choice):
        """`starter="town"` or `game="pouch"`, as the buttons of My packs send."""
        pack_id = resolve(client.post("/studio/new/", choice).url).kwargs["pack_id"]
        return cls(client, Pack.objects.get(pk=pack_id))

    @property
    def draft(self):
        self.pack.refresh_from_db()
        return self.pack.draft

    def open(self, part, **query):
        self.url = f"/studio/{self.pack.pk}/{part}/"
        return self.client.get(self.url, query)

    def do(self, operation, **fields):
        self.form = {"do": operation, "token": self._token(), "seen": self.seen, **fields}
        return self.send_again()

    def publish(self, **fields):
        """As the button under the list of changes does."""
        return self.do("publish", confirmed="yes", **fields)

    def travel(self, way):
        """Gives the answer to "undo" or "redo" without its page, which is most of the work."""
        address = urlsplit(self.url)
        here = Spot(resolve(address.path).kwargs["key"], QueryDict(address.query).get("open", ""))
        pack = Pack.objects.get(pk=self.pack.pk)
        answer = act(pack, get_user(self.client), {"do": way, "token": self._token()}, here)
        self.seen = pack.revision
        return answer

    def _token(self):
        self.sent += 1
        return f"{self.name}-{self.sent}"

    def send_again(self):
        response = self.client.post(self.url, self.form, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self.seen = response.context["pack"].revision
        return response

    def set(self, place, old, new, **more):
        return self.do("set", place=place, old=json.dumps(old), new=json.dumps(new), **more)


def notice(response):
    return response.context["answer"].notice
