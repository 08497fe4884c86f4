import pytest

from authoring.town.empty import empty_town
from games.town.hints import true_of
from tests.authoring.town.editing import Page, codes, edit, load, refusal, starter, town

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

RIDDLE = {"id": "mine", "text": "Your owner hums.", "children": ["ada", "dev", "ivo", "juno"]}


def is_a_start(content, hint):
    return 1 < len(true_of(content, hint)) < len(content.children)


def hints_of(content):
    return [step.hint for step in content.story]


def test_pinning_a_hint_chooses_an_owner_that_it_is_true_of(town_tab):
    load(town_tab, starter(hints=[RIDDLE]))

    after, notice = edit(town_tab, "pin_hint", hint="mine")

    assert (after.owner, hints_of(after)) == ("dev", ["mine"])
    assert notice == "Dev is now the owner. You can choose another."


def test_a_hint_that_would_lie_is_not_pinned(town_tab):
    load(town_tab, starter({"owner": "bo"}, hints=[RIDDLE, {"id": "blank"}]))

    assert "not true of Bo" in refusal(town_tab, "pin_hint", hint="mine")
    assert "true of nobody" in refusal(town_tab, "pin_hint", hint="blank")


@pytest.mark.parametrize("start", [starter, empty_town])
def test_a_story_that_starts_with_any_hint_can_be_finished(town_tab, start):
    content = start().model_copy(update={"title": "Town"})
    for hint in [hint for hint in content.hints if is_a_start(content, hint)][::3]:
        load(town_tab, content)
        town_tab.do("pin_hint", hint=hint.id)

        town_tab.do("finish_story")

        assert hints_of(town(town_tab))[0] == hint.id
        assert codes(town(town_tab)) == []


def test_a_whole_story_can_be_made_for_her(town_tab):
    after, _ = edit(town_tab, "finish_story")

    assert len(after.story) == 4
    assert codes(after) == []
    assert "rules out anyone" in refusal(town_tab, "finish_story")


def test_steps_are_moved_and_taken_out(town_tab):
    a, b, c, d = edit(town_tab, "finish_story")[0].story

    assert edit(town_tab, "move_step", step=c.id, way="earlier")[0].story == [a, c, b, d]
    assert edit(town_tab, "move_step", step=a.id, way="later")[0].story == [c, a, b, d]
    town_tab.do("move_step", step=c.id, way="earlier")
    town_tab.do("move_step", step=d.id, way="later")
    assert edit(town_tab, "delete_step", step=b.id)[0].story == [c, a, d]


def test_each_step_shows_who_is_left(town_tab):
    story = [{"id": "a", "hint": "mine"}, {"id": "b", "hint": "glasses-is-false"}]
    load(town_tab, starter({"owner": "juno", "story": story}, hints=[RIDDLE]))

    response = town_tab.open("hints", open="glasses-is-false")

    left = [[name for name, _ in s["left"].shown] for s in response.context["story"]["steps"]]
    assert left == [["Ada", "Dev", "Ivo", "Juno"], ["Juno"]]
    assert "Rules out 3 of 4:</strong> Ada, Dev and Ivo." in response.text


def test_dealing_them_each_game_unpins_the_owner_too(town_tab):
    edit(town_tab, "finish_story")

    after, _ = edit(town_tab, "unpin_story")

    assert (after.owner, after.story) == (None, [])


def test_the_owner_can_be_pinned_with_no_story(town_tab):
    assert Page(town_tab.open("hints", view="story")).has_field("owner")

    town_tab.set("owner", None, "bo")

    assert (town(town_tab).owner, codes(town(town_tab))) == ("bo", [])
    assert Page(town_tab.open("hints")).has_field("owner")
