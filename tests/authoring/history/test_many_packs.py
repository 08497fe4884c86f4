from django.db import connection
from django.test.utils import CaptureQueriesContext

from authoring.models import Pack
from authoring.starters import read_starter


def make(editor, titles):
    draft = read_starter("pouch").model_dump(mode="json")
    for title in titles:
        Pack.objects.create(owner=editor, game="pouch", draft=draft | {"title": title})


def shown(client, **query):
    return [str(card["pack"]) for card in client.get("/studio/", query).context["cards"]]


def test_two_hundred_packs_take_no_more_cards_or_queries_than_a_dozen(editor, editor_client):
    counts = []
    for numbers in (range(12), range(12, 200)):
        make(editor, [f"Pack {number}" for number in numbers])
        with CaptureQueriesContext(connection) as queries:
            cards = shown(editor_client)
        counts.append((len(cards), len(queries)))
    assert counts[0] == counts[1]
    assert shown(editor_client, page=17) == [f"Pack {number}" for number in range(7, -1, -1)]


def test_a_pack_is_found_by_its_title_whatever_the_case_and_accents(editor, editor_client):
    make(editor, ["Écoles d’été", "Autumn", "2024"])
    assert shown(editor_client, q="ECOLE") == ["Écoles d’été"]
    assert shown(editor_client, q="2024") == ["2024"]
    assert "None of your packs" in editor_client.get("/studio/", {"q": "winter"}).text
