"""Edits as the studio sends them, to a starter in a database. The samples are the pages' own.

A refused edit changes nothing. An applied one leaves a draft that loads, checks and can be undone.
"""

import json
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.test import Client

from accounts.models import Editor
from authoring import actions, drafts
from authoring.pack_files import importing
from authoring.plugin import Spot
from authoring.registry import STUDIOS
from authoring.review import review
from authoring.shared_parts import parts_of
from authoring.starters import read_starter
from tests.fuzz.mutations import ODD_WORDS, changed_json, places_in
from tests.support.walking import undone

NEEDS_DATABASE = True
_STARTERS = ("pouch", "town", "mystery")


class _Controls(HTMLParser):
    """Gathers the edits that a page's controls would send."""

    def __init__(self):
        super().__init__()
        self.forms = []

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        if "data-do" in found:
            self.forms.append({"do": found["data-do"], **json.loads(found.get("data-with", "{}"))})
        if "data-saved" in found and "data-place" in found:
            saved = found["data-saved"]
            self.forms.append(
                {"do": "set", "place": found["data-place"], "old": saved, "new": saved}
            )
        elif self.forms and found.get("name") and tag != "meta":
            self.forms[-1].setdefault(found["name"], found.get("value") or "")


def _new_pack(starter):
    editor = Editor.objects.create(username="fuzz")
    return editor, importing.new_pack(read_starter(starter), editor, is_her_work=True)


@cache
def _forms(starter):
    """By operation. Those that only a script sends start with no fields."""
    controls, client = _Controls(), Client(SERVER_NAME="localhost")
    with undone():
        editor, pack = _new_pack(starter)
        client.force_login(editor)
        for part in parts_of(pack.game):
            page = client.get(address := f"/studio/{pack.pk}/{part}/").text
            for item in re.findall(rf'href="({address}[\w-]+/)"', page)[:1]:
                page += client.get(item).text
            controls.feed(page)
    names = ["set", "undo", "redo", *STUDIOS[pack.game].operations]
    return {n: [f for f in controls.forms if f["do"] == n] or [{"do": n}] for n in names}


@cache
def _fields():
    folder = Path(actions.__file__).parent
    code = "".join(path.read_text("utf-8") for path in sorted(folder.rglob("*.py")))
    return sorted(set(re.findall(r'form(?:\.get\(|\.getlist\(|\[|, )"(\w+)"', code)) - {"do"})


@cache
def _values(starter):
    found = places_in([read_starter(starter).model_dump(mode="json"), *_forms(starter).values()])
    return sorted({str(at[key]) for at, key in found if not isinstance(at[key], dict | list)})


def samples():
    return [
        json.dumps({"starter": starter, "forms": forms[:1]}).encode()
        for starter in _STARTERS[:2]
        for forms in _forms(starter).values()
    ]


def mutate(data, rng, scramble):
    case, way = json.loads(data), rng.random()
    if way < 0.02:
        case["starter"] = rng.choice(_STARTERS)
    forms, known = case["forms"], _forms(case["starter"])
    form = rng.choice(forms)
    if way < 0.3:
        name = rng.choice([*known, *["set"] * 20])
        form = dict(rng.choice(known[name]))
        case["forms"] = [*forms[len(forms) - rng.randrange(3) :], form]
    if form["do"] == "set":
        old = {"new": json.loads(form["new"])}
        donors = [rng.choice(_values(case["starter"]))]
        form["new"] = json.dumps(changed_json(old, rng, scramble, donors).get("new"))
    elif way > 0.15:
        own = sorted(set(form) - {"do"})
        names = [rng.choice(own)] if own and way < 0.8 else rng.sample(_fields(), 12)
        for name in names:
            scrambled = scramble(form.get(name, "1").encode()).decode(errors="ignore")
            choices = [rng.choice(ODD_WORDS), rng.choice(_values(case["starter"])), scrambled]
            form[name] = rng.choice([*choices, str(rng.randrange(40))])
    return json.dumps(case).encode()


def read(data):
    case, is_applied = json.loads(data), False
    with undone():
        editor, pack = _new_pack(case["starter"])
        for number, fields in enumerate(case["forms"]):
            before, revision = pack.draft, pack.revision
            status = _send(pack, editor, fields, number)
            pack.refresh_from_db()
            assert status < 400 or pack.draft == before
            if pack.revision > revision:
                is_applied = True
                review(drafts.content_of(pack))
        if is_applied and pack.draft != before and fields["do"] not in ("undo", "redo"):
            _send(pack, editor, {"do": "undo"}, 99)
            assert pack.draft == before or "typing" in fields
    return is_applied


def _send(pack, editor, fields, number):
    form = QueryDict(mutable=True)
    form.update(fields | {"token": f"fuzz-{number}", "seen": str(pack.revision)})
    try:
        return actions.act(pack, editor, form, Spot("about")).status
    except BadRequest:
        return 400
