"""A tab of the studio without a browser: it sends what the page's script would."""

import itertools
import json

from django.urls import resolve

from authoring.models import Pack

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
        self.sent += 1
        token = f"{self.name}-{self.sent}"
        self.form = {"do": operation, "token": token, "seen": self.seen, **fields}
        return self.send_again()

    def send_again(self):
        response = self.client.post(self.url, self.form, headers={"HX-Request": "true"})
        if response.status_code == 200:
            self.seen = response.context["pack"].revision
        return response

    def set(self, place, old, new, **more):
        return self.do("set", place=place, old=json.dumps(old), new=json.dumps(new), **more)


def notice(response):
    return response.context["answer"].notice
