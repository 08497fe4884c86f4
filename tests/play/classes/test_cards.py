"""A table's card leads to its game all year."""

import re

from django.urls import reverse

from play.classes.models import TableGame
from tests.play.classes.teacher import play, words


def _code(teacher, number):
    page = teacher.client.get(teacher.url("cards"), {"table": number})
    return re.search(r'class="code-letters"[^>]*>([^<]+)', page.text)[1]


def _print(teacher, site, *numbers):
    teacher.client.post(teacher.url("printed"), {"site": site, "table": numbers})


def test_a_tablet_waits_until_she_starts_and_again_after_the_lesson(teacher, pouch, client):
    card = teacher.card(2)
    waiting = client.get(card)
    assert "Table 2: Toadstool" in waiting.text
    assert client.post(card).status_code == 204
    assert not waiting.cookies

    lesson = teacher.start(pouch)
    assert client.post(card)["HX-Refresh"] == "true"
    assert client.get(card).url == reverse("play:join", args=[lesson.table(2).room.key])
    lesson.do("finish")
    assert "Wait for your teacher" in client.get(card).text


def test_the_card_and_its_code_lead_to_whichever_game_comes_next(teacher, pouch, town, client):
    code = _code(teacher, 1)
    for published in (pouch, town):
        lesson = teacher.start(published)
        way = client.post(reverse("play:enter_code"), {"code": code}, follow=True).redirect_chain
        assert [url for url, _ in way] == [teacher.card(1), f"/j/{lesson.table(1).room.key}/"]
    assert _code(teacher, 1) == code


def test_a_table_that_she_did_not_count_gets_a_game_but_not_from_a_link_preview(
    teacher, pouch, client
):
    lesson = teacher.start(pouch, tables=1)
    client.get(teacher.card(2))
    assert TableGame.objects.count() == 1

    client.post(teacher.card(2))
    client.post(teacher.card(2))
    assert teacher.scan(2).table.room == lesson.table(2).room
    assert TableGame.objects.count() == 2


def test_a_replaced_card_leads_nowhere_and_the_table_plays_on(teacher, pouch, town, client):
    teacher.start(town)
    tablet, card, code = teacher.scan(1), teacher.card(1), _code(teacher, 1)
    links = [client.get(card).url]
    teacher.start(pouch)
    links.append(client.get(card).url)
    teacher.client.post(teacher.url("replace_card", 1))

    assert [client.get(url).status_code for url in (card, *links)] == [404] * 3
    assert client.post(reverse("play:enter_code"), {"code": code}).status_code >= 400
    assert client.get(teacher.card(1)).url == f"/j/{tablet.table.room.key}/"
    before = tablet.table.state
    play(tablet, 1)
    assert tablet.table.state != before


def test_she_is_warned_of_cards_that_work_on_this_computer_only(teacher, settings):
    settings.PUBLIC_URL = "http://localhost:8000"
    page = words(teacher.client.get(teacher.url("cards")))
    assert "Tablets can’t reach Pouchtown yet" in page
    assert "Print anyway" in page

    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    page = words(teacher.client.get(teacher.url("cards")))
    assert "Print 2 cards" in page
    assert "Works on this Wi-Fi" in page


def test_she_is_told_when_the_address_has_changed_and_offered_new_cards(teacher, pouch, settings):
    pages = [teacher.url("class"), teacher.url("cards"), teacher.start(pouch).url]

    def told():
        return ["old address" in teacher.client.get(url).text for url in pages]

    settings.PUBLIC_URL = "http://192.168.1.5:8000"
    _print(teacher, "http://192.168.1.5:8000/", 1, 2)
    assert told() == [False] * 3
    settings.PUBLIC_URL = "http://192.168.1.9:8000"
    assert told() == [True] * 3
    _print(teacher, "http://192.168.1.9:8000/", 1)
    assert f'{pages[1]}?table=2"' in teacher.client.get(pages[0]).text
    _print(teacher, "http://192.168.1.9:8000/", 2)
    assert told() == [False] * 3
