"""An editor's steps on a town pack, without a browser."""

from html.parser import HTMLParser

from authoring.models import Pack
from authoring.starters import read_starter
from authoring.town.rewriting import Rewrite
from games.town.checks import check
from games.town.content import Town
from tests.authoring.tab import notice


def starter(changes=None, **more):
    """The starter town, with new values at some places and more parts in some lists."""
    data = Rewrite(read_starter("town")).data
    for parts, extra in more.items():
        data[parts] += extra
    for place, value in (changes or {}).items():
        *steps, field = place.split("/")
        record = data
        for step in steps:
            is_list = isinstance(record, list)
            record = next(p for p in record if p["id"] == step) if is_list else record[step]
        record[field] = value
    return Town.model_validate(data)


def load(tab, content):
    Pack.objects.filter(pk=tab.pack.pk).update(draft=content.model_dump(mode="json"))


def town(tab):
    return Town.model_validate(tab.draft)


def edit(tab, operation, **fields):
    """Runs an operation, and proves that one undo takes all of it back. Gives town and notice."""
    before = tab.draft
    response = tab.do(operation, **fields)
    assert response.status_code == 200, notice(response)
    after = tab.draft
    assert after != before
    assert tab.travel("undo").status == 200
    assert tab.draft == before
    assert tab.travel("redo").status == 200
    assert tab.draft == after
    return town(tab), notice(response)


def refusal(tab, operation, **fields):
    before = tab.draft
    response = tab.do(operation, **fields)
    assert response.status_code == 422
    assert tab.draft == before
    return notice(response)


def codes(content):
    return [problem.message.code for problem in check(content)]


class Page(HTMLParser):
    """The start tags of a page, each as a dict. A menu has the values of its `options`."""

    def __init__(self, response):
        super().__init__()
        self.tags = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        found = {"tag": tag, "options": [], **dict(attrs)}
        if tag != "option":
            self.tags.append(found)
        elif "disabled" not in found:
            self.tags[-1]["options"].append(found["value"])

    def has_field(self, place):
        return any(place in (tag.get("data-place"), tag.get("data-spot")) for tag in self.tags)
