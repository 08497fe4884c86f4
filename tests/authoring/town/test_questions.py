"""The part Questions, without a browser."""

import pytest

from authoring.starters import read_starter
from authoring.town.sayings import catalogue
from games.chance import Chance
from games.town.asking.asked import sight_of
from games.town.asking.dealing import ask, questions_for
from games.town.cast import twins
from games.town.riddle import deal_riddle
from media.town.question_words import answer_place, worded
from tests.authoring.town.editing import codes, edit, refusal, town

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


@pytest.fixture
def tab(town_tab):
    town_tab.open("questions")
    town_tab.do("paste_questions", list="7 + 5\nWho barks? dog, cat")
    return town_tab


def test_a_list_is_one_edit_and_one_with_nothing_new_is_refused(tab):
    after, notice = edit(tab, "paste_questions", list="2 + 2\nMy quiz\n3 + 3")
    assert [each.text for each in after.questions[2:]] == ["2 + 2", "3 + 3"]
    assert notice == "2 questions are added. 1 couldn’t be read, and is still in the box."
    assert "no new question" in refusal(tab, "paste_questions", list="7+5")


def test_a_tie_moves_and_goes_with_its_question(tab):
    first = town(tab).questions[0].id
    edit(tab, "tie_question", question=first, hint="hat-is-cap")
    after, _ = edit(tab, "tie_question", question=first, hint="glasses-is-false")
    assert [hint.id for hint in after.hints if hint.question] == ["glasses-is-false"]
    for operation in ("delete_question", "delete_questions"):
        after, _ = edit(tab, operation, question=first)
        assert first not in after.question
        assert codes(after) == []
        tab.travel("undo")


def test_she_puts_them_in_order(tab):
    first, second = town(tab).questions
    after, _ = edit(tab, "move_question", question=second.id, way="up")
    assert after.questions == [second, first]


def test_what_she_can_record_is_what_the_game_says(tab):
    content = town(tab)
    [shelf] = [each for each in catalogue(content).shelves if each.key == "questions"]
    heard = {}
    for question in content.questions:
        phrase = worded(content, sight_of(content, ask(question, Chance("")))).phrase
        heard[phrase.source] = phrase.wording
        heard |= {answer_place(question, each): each.text for each in question.answers}
    assert {entry.place: entry.wording for entry in shelf.entries} == heard
    assert heard[f"questions/{content.questions[0].id}"] == "What is 7 plus 5?"


def test_her_words_stay_text_in_the_list_and_its_preview(tab):
    line = "<b>Who</b>? <i>me, you"
    preview = tab.client.post(f"/studio/{tab.pack.pk}/question-list/preview", {"list": line})
    tab.do("paste_questions", list=line)
    for page in (preview, tab.open("questions", open=town(tab).questions[-1].id)):
        assert "&lt;i&gt;me" in page.text
        assert "<b>Who" not in page.text


def test_the_mystery_has_24_suspects_and_about_five_new_sums_each_time():
    mystery = read_starter("mystery")
    assert (len(mystery.children), mystery.has_board, codes(mystery)) == (24, False, [])
    assert not any(twins(mystery).values())
    assert all(trait.look for trait in mystery.traits)
    riddles, sums = [deal_riddle(mystery, str(seed)) for seed in range(20)], set()
    for seed, riddle in enumerate(riddles):
        asked = questions_for(mystery, [each.hint for each in riddle.hints], Chance(str(seed)))
        assert 4 <= len(asked) <= 6
        sums.add(tuple(each.key for each in asked))
    assert len(sums) == 20
    assert len({riddle.owner for riddle in riddles}) > 9
