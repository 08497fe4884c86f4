from html import unescape
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from authoring import deleting, publishing, versions
from authoring.library import shelving
from authoring.library.models import Listing, Term
from authoring.library.search import _in_order
from authoring.models import Pack
from authoring.starters import add_starters, read_starter, starters_in


def titles(client, query="", **headers):
    response = client.get(f"/?{query}", headers=headers)
    assert not response.cookies
    return [published.content.title for published, *_ in response.context["packs"]]


def scanned_by(queries):
    """The tables that SQLite would read whole. PostgreSQL reads any small table whole."""
    if connection.vendor != "sqlite":
        return set()
    plans = [
        connection.cursor().execute(f"EXPLAIN QUERY PLAN {each['sql']}") for each in queries[:]
    ]
    return {step.split()[1] for plan in plans for *_, step in plan if step.startswith("SCAN")}


def test_search_and_filters(client, list_pack):
    list_pack("Küche", description="Löffel im Wald", language="de-AT", age_from=3, age_to=5)
    list_pack("Wald", author="Zoë Öz", subjects=["nature"], licence="")
    list_pack("Town", game="town", description="Am Waldrand", age_from=7, age_to=7, subjects=[])
    for query, found in {
        "": ["Town", "Wald", "Küche"],
        "q=WALD": ["Wald", "Town", "Küche"],
        "q=loff+kuc": ["Küche"],
        "q=zoe": ["Wald"],
        "q=nature": ["Wald"],
        "q=logik": ["Town"],
        "q=fish&game=pouch": ["Wald", "Küche"],
        "q=cleo": ["Town"],
        "q=cleo&game=pouch": [],
        "age=3": ["Küche"],
        "age=7": ["Town", "Wald"],
        "language=de": ["Küche"],
        "language=sw": [],
        "subject=nature": ["Wald"],
        "subject=logic": ["Town"],
        "may=remix": ["Town", "Küche"],
        "q=%00%25_'&game=x&age=-1&language=%00&subject=é&page=²": ["Town", "Wald", "Küche"],
        f"page={'9' * 5000}": ["Town", "Wald", "Küche"],
    }.items():
        assert titles(client, query) == found, query
    assert "1 pack without the filters" in client.get("/?q=cleo&game=pouch").text
    menus = {menu.name: menu.options for menu in client.get("/").context["menus"]}
    assert menus["language"] == [("en", "English"), ("de", "German")]


def test_starters_come_first_and_once(client, list_pack):
    list_pack("Older")
    add_starters()
    toys, spielzeug = read_starter("pouch").title, read_starter("pouch-de").title
    starters = len(starters_in("en-gb"))
    assert titles(client)[::starters] == [toys, "Older"]
    assert titles(client, accept_language="de")[::starters] == [spielzeug, "Older"]
    assert titles(client, "language=de")[0] == spielzeug
    assert titles(client, "language=fr") == ["Lost Pets in France"]


def test_pages_hold_each_pack_once_and_more_packs_take_no_more_queries(client, list_pack, editor):
    def queries():
        counts = []
        for query in ("", "q=toy", "q=0", "q=none", "q=toy&game=pouch&age=5", "page=3"):
            versions._kept.cache_clear()
            with CaptureQueriesContext(connection) as made:
                client.get(f"/?{query}")
            counts.append(len(made))
            assert scanned_by(made) <= {"accounts_sitepolicy"}
        versions._kept.cache_clear()
        with CaptureQueriesContext(connection) as made:
            versions.for_classes_of(editor)
        assert scanned_by(made) <= {"accounts_sitepolicy"}
        return [*counts, len(made)]

    list_pack("Toys 0", by=None)
    few = queries()
    for number in range(1, 26):
        list_pack(f"Toys {number}", by=None)
    assert queries() == few
    assert few[:6] == [5, 5, 5, 3, 5, 5]
    pages = [titles(client, f"q=toy&page={page}") for page in (1, 2, 3, 4)]
    assert [*pages[0], *pages[1], *pages[2]] == [f"Toys {n}" for n in reversed(range(26))]
    assert pages[3] == pages[2]
    assert 'href="/?q=toy&page=3"' in unescape(client.get("/?page=2&q=toy&age=").text)

    oldest = Pack.objects.order_by("created_at")[0]
    offers = versions.for_classes_of(editor, oldest.slug)
    assert (len(offers.others), offers.others[0].title) == (13, "Toys 0")
    assert offers.chosen.slug == oldest.slug


def test_skipping_is_slicing():
    rng = Random(0)
    for _ in range(50):
        places = rng.sample(range(300), 40)
        first, second, starter = places[:15], places[15:], places[20]
        second.remove(starter)
        wanted = [*sorted(first, reverse=True), starter, *sorted(second, reverse=True)]
        ranks = [sum(1 << place for place in rank) for rank in (first, [*second, starter])]
        skip = rng.randrange(45)
        assert list(_in_order(ranks, [1 << starter], skip)) == wanted[skip:]


def test_the_index_follows_a_pack_and_keeps_nothing_of_an_erased_one(client, list_pack, republish):
    pack = list_pack("Acorn")
    first = pack.live
    republish(pack, title="Beech")
    assert (titles(client, "q=acorn"), titles(client, "q=beech")) == ([], ["Beech"])
    publishing.make_live(pack, first)
    assert (titles(client, "q=acorn"), titles(client, "q=beech")) == (["Acorn"], [])
    publishing.unpublish(pack)
    assert (versions.search("", {}, 1)[1].count, versions.by_key(first.key)) == (0, None)
    publishing.make_live(pack, first)
    deleting.erase(pack)
    assert not Term.objects.exclude(kind="lock").exists()


def test_a_start_indexes_what_is_missing_and_drops_what_is_gone(client, list_pack):
    list_pack("Before the upgrade")
    Term.objects.all().delete()
    Listing.objects.all().delete()
    Pack.objects.filter(pk=list_pack("Hidden by hand").pk).update(visibility="private")
    assert titles(client) == []
    shelving.catch_up()
    assert (titles(client), versions.search("", {}, 1)[1].count) == (["Before the upgrade"], 1)


@pytest.mark.parametrize(
    ("before", "header"), [("", "HX-Push-Url"), ("q=ca", "HX-Replace-Url"), ("q=x", "HX-Push-Url")]
)
def test_typing_on_is_one_step_of_the_history(client, db, before, header):
    response = client.get("/?q=cat&age=", headers={"HX-Current-URL": f"http://x/?{before}#find"})
    assert response.headers[header] == "/?q=cat"


def test_the_address_keeps_in_step_and_the_back_button_works(site, new_page):
    page = new_page(size=(360, 640), reduced_motion="reduce")
    page.goto(site.url)
    covers, words = page.locator(".shelf strong"), page.get_by_role("searchbox")
    words.fill("LOST")
    page.wait_for_url(f"{site.url}/?q=LOST")
    expect(words).to_be_focused()
    page.click("summary")
    page.get_by_label("Subject").select_option("maths")
    page.wait_for_url(f"{site.url}/?q=LOST&subject=maths")
    expect(covers).to_have_text(["Lost Pets in Number Town"])
    page.go_back()
    expect(covers).to_have_count(3)
    expect(words).to_have_value("LOST")
    expect(page.locator("[name=subject]")).to_have_value("")

    plain = new_page(java_script_enabled=False)
    plain.goto(site.url)
    plain.click("summary")
    plain.get_by_label("Game").select_option("pouch")
    plain.get_by_role("searchbox").press("Enter")
    expect(plain.locator(".shelf strong")).to_have_text(["Toys in Pouches"])
