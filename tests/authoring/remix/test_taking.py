"""Taking figures, children and houses from other packs."""

import itertools

import pytest

from accounts.models import Editor
from authoring import drafts
from authoring.colleagues.models import Colleague
from authoring.remix.kinds import KINDS
from authoring.starters import read_starter
from authoring.town.empty import empty_town
from games.packs import limits
from games.registry import GAMES
from games.town.content import Town
from media import store
from media.town.dolls import doll_of
from tests.authoring.remix.packs import (
    BY,
    NC,
    ND,
    SA,
    credit,
    draft_of,
    published,
    signed_in,
    sources_of,
    take,
)
from tests.authoring.tab import Tab, notice

pytestmark = pytest.mark.django_db


def _with_media(photo_bytes=10):
    figures = read_starter("pouch").model_dump(mode="json")["figures"][3:6]
    figures[0]["photo"] = store.keep(b"x" * photo_bytes)
    recording = {
        "id": "r",
        "place": f"figures/{figures[0]['id']}/name",
        "words": figures[0]["name"],
        "sound": store.keep_sound(b"voice"),
        "seconds": 1,
    }
    return published(figures=figures, recordings=[recording], credits=[credit("CC0-1.0")])


def _errors(town):
    return [p.message.code for p in GAMES["town"].check(town) if p.severity == "error"]


def test_figures_come_with_new_ids_photo_voice_and_credit_in_one_undo_step(open_mine):
    source, tab = _with_media(), open_mine()
    before, theirs = tab.draft, source.draft["figures"][:2]
    take(tab, source, ids=[figure["id"] for figure in theirs])
    tab.send_again()

    new = tab.draft["figures"][3:]
    for key in ("name", "outline", "photo"):
        assert [figure[key] for figure in new] == [figure[key] for figure in theirs]
    assert not {figure["id"] for figure in new} & {figure["id"] for figure in theirs}
    assert [each["place"] for each in tab.draft["recordings"]] == [f"figures/{new[0]['id']}/name"]
    assert sources_of(tab.draft) == [("Autumn", "Ada", BY), ("Old", "Bo", "CC0-1.0")]
    names = ", ".join(figure["name"] for figure in theirs)
    assert f"Taken from “Autumn” by Ada: {names}." in tab.open("share").text

    tab.travel("undo")
    assert tab.draft == before


def test_a_credit_grows_and_goes_only_with_the_last_of_its_parts(open_mine):
    source, tab = published(), open_mine()
    take(tab, source)
    take(tab, source)
    [given] = tab.draft["credits"]
    assert len(given["parts"]) == 2
    for part in given["parts"]:
        assert tab.do("drop_credit", credit=given["id"]).status_code == 422
        tab.do("delete_figure", figure=part)
    tab.do("drop_credit", credit=given["id"])
    assert tab.draft["credits"] == []


def test_her_licence_changes_only_as_she_was_told(open_mine):
    source, tab = published(licence=SA), open_mine()
    page = tab.open("figures", view="take", **{"from": source.live.key}).text
    assert "your pack’s licence changes to “CC BY-SA 4.0”" in page
    assert "nothing was taken" in notice(take(tab, source))
    assert "has changed to “CC BY-SA 4.0”" in notice(take(tab, source, agreed=SA))
    assert tab.draft["licence"] == SA


def test_a_colleague_takes_nothing_that_would_change_the_licence(open_mine):
    pack, client = open_mine().pack, signed_in("kim")
    Colleague.objects.create(pack=pack, editor=Editor.objects.get(username="kim"), role="editor")
    tab = Tab(client, pack)
    assert "Only the pack’s owner" in notice(take(tab, published(licence=SA), agreed=SA))
    assert take(tab, published()).status_code == 200


def test_sources_at_odds_are_refused_before_taking(open_mine):
    source, tab = published(licence=NC), open_mine(licence=SA, credits=[credit(SA)])
    page = tab.open("figures", view="take", **{"from": source.live.key}).text
    assert "can’t be combined" in page
    assert "Add to my pack" not in page
    assert "may not be used to earn money" in notice(take(tab, source, agreed=NC))
    assert len(tab.draft["figures"]) == 3


def test_her_own_pack_passes_on_only_the_credit_that_belongs_to_the_part(open_mine):
    first, second = (figure.id for figure in read_starter("pouch").figures[:2])
    own = draft_of("robin", licence=NC, credits=[credit(NC, parts=[first])])
    tab = open_mine(licence=SA, credits=[credit(SA, "Alike")])
    page = tab.open("figures", view="take", **{"from": own.pk}).text
    assert page.count("Its licence doesn’t suit yours") == 1
    assert take(tab, own, ids=[first]).status_code == 422
    assert take(tab, own, ids=[second]).status_code == 200
    assert sources_of(tab.draft) == [("Alike", "Bo", SA)]


def test_the_chooser_offers_only_what_she_may_take(open_mine, editor):
    tab = open_mine()
    closed = [published(title="Closed", licence=ND), draft_of("ada", title="Secret")]
    closed.append(published(starter="town", title="Other game"))
    published(title="Crème open")
    draft_of("robin", title="Crème own", licence="")
    Colleague.objects.create(pack=draft_of("ada", title="Shared"), editor=editor, role="viewer")

    def offered(**query):
        shelves = tab.open("figures", view="take", **query).context["chooser"]["shelves"]
        return {content.title for shelf in shelves for _ref, content, *_ in shelf.packs}

    assert offered(library="x", mine="9") == {"Crème open", "Crème own", "Shared"}
    assert offered(q="CREME") == {"Crème open", "Crème own"}
    for pack in closed:
        assert "no longer open to you" in notice(take(tab, pack, ids=["x"]))
        ref = pack.live.key if pack.live else pack.pk
        assert pack.draft["title"] not in tab.open("figures", view="take", **{"from": ref}).text


def test_a_wrong_choice_or_a_full_quota_takes_nothing(open_mine, editor):
    source, tab = _with_media(2**21), open_mine()
    assert "Tick what" in notice(take(tab, source, ids=[]))
    assert "deleted meanwhile" in notice(take(tab, source, ids=["gone"]))
    assert take(tab, source, kind="houses", ids=["x"]).status_code == 400
    Editor.objects.filter(pk=editor.pk).update(quota_mb=1)
    assert "There is no room" in notice(take(tab, source))
    assert (len(tab.draft["figures"]), tab.draft["credits"]) == (3, [])


def test_houses_are_placed_and_joined_up_to_the_limit(open_mine):
    houses = read_starter("town").model_dump(mode="json")["houses"]
    for number, house in enumerate(houses[1:]):
        house |= {"name": f"flat {number}", "photo": store.keep(bytes([number]))}
    source, tab = published(starter="town", houses=houses), open_mine("town")
    ids, room = [house["id"] for house in houses], limits.MAX_HOUSES - len(houses)

    assert "Your town has this look" in notice(take(tab, source, "houses", ids[:1]))
    assert "the limit is 16" in notice(take(tab, source, "houses", ids[1 : room + 2]))
    take(tab, source, "houses", ids[1 : room + 1])
    assert [h["photo"] for h in tab.draft["houses"][-room:]] == [
        h["photo"] for h in houses[1 : room + 1]
    ]
    assert _errors(drafts.content_of(tab.pack)) == []


def _town(traits, **children):
    rows = [{"id": name, "name": name, "traits": values} for name, values in children.items()]
    return {"traits": traits, "children": rows, "hints": [], "host": None}


def test_a_childs_traits_are_matched_by_name_or_added(open_mine):
    def pet(key, name, *choices):
        choices = [{"id": f"{key}{n}", "name": each} for n, each in enumerate(choices)]
        return {"id": key, "name": name, "kind": "choice", "choices": choices}

    more = [{"id": "age", "name": "age", "kind": "number"}, {"id": "swims", "name": "swims"}]
    theirs = _town(
        [pet("a", "Pet", "Dog", "fish", "ant"), *more], Ida={"a": "a0", "age": 5}, Jo={"a": "a1"}
    )
    tab = open_mine("town", **_town([pet("b", "pet", "cat", "dog")], Al={"b": "b0"}))
    response = take(tab, draft_of("robin", "town", **theirs), "children", ["Ida", "Jo"])

    own, age = tab.draft["traits"]
    assert [choice["name"] for choice in own["choices"]] == ["cat", "dog", "fish"]
    assert [child["traits"] for child in tab.draft["children"][1:]] == [
        {"b": "b1", age["id"]: 5},
        {"b": own["choices"][2]["id"]},
    ]
    assert age["id"] in {hint["trait"] for hint in tab.draft["hints"]}
    assert "New among the traits: age." in notice(response)


def test_children_of_any_starter_fit_any_other_and_look_as_they_did():
    towns = [read_starter(name) for name in ("town", "numbers", "french")]
    for hers, other in itertools.product([*towns, empty_town()], towns):
        arrival = KINDS["children"].take(hers, other, list(other.child)[:6], True)
        after = Town.model_validate(arrival.data)
        # In a language that the product doesn't speak, she words every new hint herself.
        to_word = {"untyped_hints"} if hers.hint_language == "fr" else set()
        assert set(_errors(after)) <= set(_errors(hers)) | to_word
        assert hers.children or (after.cards == other.cards)
        for old, new in arrival.ids.items():
            was, now = doll_of(other, old), doll_of(after, new)
            assert (now.name, after.child[new].home) == (was.name, None)
            if other.cards == after.cards == "doll":
                for look in ("skin", "hair_colour", "hair_style", "hat_shape", "glasses"):
                    assert getattr(now, look) == getattr(was, look), (hers.title, other.title, old)
            if colour := after.trait_for("hat_colour"):
                assert (after.child[new].value_of(colour) != "none") == bool(now.hat_shape)
        if after.trait_for("shirt"):
            shirts = [doll_of(after, child).shirt for child in after.child]
            assert len(set(shirts)) == len(shirts)


def test_clothes_that_would_redraw_her_whole_cast_come_only_if_she_asks(open_mine):
    source, tab = draft_of("robin", "french"), open_mine("town")
    before = drafts.content_of(tab.pack)
    assert "how all my dolls look" in tab.open("children", view="take", **{"from": source.pk}).text

    take(tab, source, "children")
    after = Town.model_validate(tab.draft)
    assert all(doll_of(after, child) == doll_of(before, child) for child in before.child)

    take(tab, source, "children", extra="yes")
    after = Town.model_validate(tab.draft)
    assert set(doll_of(after, after.children[-1].id).worn) == {"boots", "coat", "skirt"}
