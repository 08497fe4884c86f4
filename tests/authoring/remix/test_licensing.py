"""Choosing a licence, and what a pack's sources demand of it."""

import itertools
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from authoring import drafts, publishing
from authoring.colleagues.models import Colleague
from authoring.remix.questions import questions_for
from games.packs import licences
from games.packs.licences import TERMS
from games.pouch.content import Pouches
from media.licence_words import licence_words
from tests.authoring.remix.packs import BY, NC, ND, SA, credit, draft_of, signed_in
from tests.authoring.tab import Tab, notice
from tests.support.packs import export_pack

NC_SA, NC_ND = "CC-BY-NC-SA-4.0", "CC-BY-NC-ND-4.0"


@pytest.mark.parametrize(
    ("source", "allowed"),
    [
        ("CC0-1.0", set(TERMS)),
        (BY, {"", BY, SA, NC, ND, NC_SA, NC_ND}),
        (NC, {"", NC, NC_SA, NC_ND}),
        (SA, {SA}),
        (NC_SA, {NC_SA}),
        (ND, {""}),
        (NC_ND, {""}),
        ("", {""}),
    ],
)
def test_a_source_allows_the_licences_of_the_chart_for_adaptations(source, allowed):
    assert set(licences.allowed([credit(source)])) == allowed
    assert set(licences.allowed([credit(source, permitted=True)])) == set(TERMS)


def test_sources_are_at_odds_exactly_when_no_licence_suits_them_all():
    for three in itertools.product(TERMS, repeat=3):
        chain = [credit(licence) for licence in three]
        assert bool(licences.at_odds(chain)) == (not licences.allowed(chain)), three


@pytest.mark.parametrize(
    ("source", "hers", "becomes"),
    [
        (BY, "", ""),
        (BY, "CC0-1.0", BY),
        (NC, BY, NC),
        (NC, SA, NC_SA),
        (NC, ND, NC_ND),
        (SA, "", SA),
    ],
)
def test_the_nearest_licence_grants_no_more_than_it_must(source, hers, becomes):
    assert licences.nearest([credit(source)], hers) == becomes


def test_the_questions_reach_every_licence_and_an_answer_grants_only_what_it_is_about():
    reached, waiting = set(), [""]
    while waiting:
        reached.add(licence := waiting.pop())
        for question in questions_for(Pouches(licence=licence)):
            if (other := question.otherwise) is None:
                assert question.why_not
                continue
            old, new = TERMS[licence]._asdict(), TERMS[other]._asdict()
            assert new[question.key] != question.is_yes
            assert {key for key in ("copy", "change", "money") if new[key] > old[key]} <= {
                question.key
            }
            waiting += [other] * (other not in reached)
    assert reached == set(TERMS)


@pytest.mark.parametrize(
    ("licence", "name", "folder"),
    [
        (NC_SA, "CC BY-NC-SA 4.0", "licenses/by-nc-sa/4.0"),
        ("CC0-1.0", "CC0 1.0", "publicdomain/zero/1.0"),
    ],
)
def test_a_licence_has_its_name_and_address(licence, name, folder):
    words = licence_words(licence)
    assert (words.name, words.address) == (name, f"https://creativecommons.org/{folder}/")


def test_one_click_lets_colleagues_reuse_it_and_the_questions_refine_that(open_mine):
    tab = open_mine(author="")
    offer = json.dumps({"licence": BY}).replace('"', "&quot;")
    assert offer in tab.open("share").text

    page = tab.do("choose_licence", licence=BY).text
    assert "if they name who made it" in page
    assert "Add your name" in page

    assert "CC BY-NC 4.0" in tab.do("answer_licence", question="money", money="no").text
    assert tab.draft["licence"] == NC
    tab.travel("undo")
    assert tab.draft["licence"] == BY


def test_a_source_limits_her_answers_and_says_why(open_mine):
    tab = open_mine(licence=NC, credits=[credit(NC)])
    reason = "“Old” by Bo may not be used to earn money."
    assert reason in tab.open("share").text
    assert notice(tab.do("answer_licence", question="money", money="yes")) == reason
    assert notice(tab.do("choose_licence", licence=BY)) == reason
    assert tab.do("choose_licence", licence="MIT").status_code == 400
    assert tab.draft["licence"] == NC


def test_only_the_owner_grants_a_licence(open_mine):
    pack, client = open_mine().pack, signed_in("kim")
    Colleague.objects.create(pack=pack, editor_id=client.session["_auth_user_id"], role="editor")
    tab = Tab(client, pack)
    assert tab.do("choose_licence", licence=BY).status_code == 422
    assert tab.set("licence", "", BY).status_code == 422
    assert tab.draft["licence"] == ""


def test_no_field_edit_touches_a_credit(open_mine):
    tab = open_mine(credits=[credit(BY)])
    before = tab.draft["credits"]
    assert tab.set("credits", before, []).status_code == 422
    assert tab.set("credits/Old/author", "Bo", "Robin").status_code == 422
    assert "the credit stays" in notice(tab.do("drop_credit", credit="Old"))
    assert tab.draft["credits"] == before


def test_a_source_with_no_licence_needs_its_authors_permission(open_mine):
    tab = open_mine(credits=[credit("")])
    assert "before you offer your version to everyone." in tab.open("share").text
    assert tab.do("choose_licence", licence=BY).status_code == 422
    assert "Used with permission." in tab.do("permit_credit", credit="Old", has="yes").text
    assert tab.do("choose_licence", licence=BY).status_code == 200


@pytest.mark.parametrize(
    ("chain", "words"),
    [
        ([credit(SA)], "has the same licence, CC BY-SA 4.0"),
        ([credit(SA), credit(NC, "New")], "can’t be combined"),
    ],
)
def test_publishing_and_checkpack_share_the_check(db, tmp_path, chain, words):
    pack = draft_of("ada", credits=chain)
    with pytest.raises(publishing.Blocked):
        publishing.publish(pack, by=None)

    file, out = tmp_path / "a.pouchtown", StringIO()
    file.write_bytes(export_pack(drafts.content_of(pack)))
    with pytest.raises((SystemExit, CommandError)):
        call_command("checkpack", str(file), stdout=out)
    assert words in out.getvalue()
