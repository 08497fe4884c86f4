import re
from itertools import pairwise

import pytest
import zxingcpp

from authoring.starters import read_starter
from media.kits.sheets.dealing import class_set
from tests.media.kits.measuring import blots, margin
from tests.media.kits.sheets import pupil
from tests.media.kits.sheets.packs import LINK, changed, faces, numbers, printed
from tests.media.kits.town.paper import dots, text_of


@pytest.mark.parametrize(("town", "has_sums"), [(numbers, False), (faces, True)])
def test_a_class_set_is_solved_from_its_printed_words_alone(town, has_sums):
    *sheets, key = map(text_of, printed(town(), "class")[1])
    answers = dict(re.findall(r"Sheet (\d+) (\w+)", key))
    assert len(sheets) == len(set(answers.values())) == 30
    for number, text in enumerate(sheets, start=1):
        left, sums = pupil.solve(text)
        assert f"Sheet {number} " in text
        assert left == [answers[str(number)]], text
        assert (sums >= 3) == has_sums


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_32_faces_and_five_sums_take_one_page_and_the_answer_another(paper):
    town = changed(faces(), riddle={"hints": 5})
    made, pages = printed(town, "riddle", "pairs", paper=paper, saves_ink=True)
    assert [page["part"] for page in made.pages] == ["riddle", "pairs", "secrets", "answers"]
    assert min(map(margin, pages)) >= 8
    assert [code.text for code in zxingcpp.read_barcodes(dots(pages[0], 6))] == [LINK]
    sheet, face_sheet, secrets, answer = map(text_of, pages)
    [owner], _sums = pupil.solve(sheet)
    assert [child.name for child in town.children if child.name in answer] == [owner]
    assert "Version 3." in answer
    assert "Does your card have …?" in face_sheet
    assert face_sheet.count("hair colour: red") == 8
    assert all(child.name in secrets for child in town.children)


def test_the_same_deal_gives_the_same_file_and_another_gives_another_riddle():
    first, again, other = (printed(numbers(), "riddle", deal=deal) for deal in (7, 7, 8))
    assert first[0].pdf == again[0].pdf
    assert pupil.solve(text_of(first[1][0])) != pupil.solve(text_of(other[1][0]))


def test_a_large_cast_runs_over_pages_and_loses_nobody():
    pages = printed(faces(100), "riddle")[1]
    texts = [text_of(page) for page in pages[:-1]]
    assert len(texts) > 1
    assert " ".join(texts).count("hat:") >= 90
    assert "My owner is:" in texts[-1]
    assert min(map(margin, pages)) >= 8


def test_all_sheets_of_a_set_have_as_many_pages_though_one_has_far_more_to_read():
    town = changed(faces(), riddle={"hints": 4})
    dealt = class_set(town, 1, 4, with_questions=False)
    first, *others = ({task.hint.id for task in sheet.tasks} for sheet in dealt)
    rare = min(first.difference(*others))
    answers = [{"id": f"a{n}", "text": f"{n} WIDE WORDS " * 6, "right": n == 0} for n in range(4)]
    question = {"id": "q", "text": "Which one? " * 27, "answers": answers}
    tied = [h.model_dump() | ({"question": "q"} if h.id == rare else {}) for h in town.hints]
    made, pages = printed(changed(town, hints=tied, questions=[question]), "class", count=4)
    texts = [text_of(p) for p, its in zip(pages, made.pages, strict=True) if its["part"] == "class"]
    assert [int(re.search(r"Sheet (\d+)", text)[1]) for text in texts] == [1, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize("size", [6, 12, 32])
def test_every_child_has_as_many_hints(size):
    assert (
        len({len(each.tasks) for each in class_set(faces(size), 1, 30, with_questions=False)}) == 1
    )


def test_a_long_word_stays_within_its_card():
    text = printed(read_starter("mystery-de"), "riddle")[1][0].get_textpage()
    search, boxes = text.search("Kopfbedeckung:"), []
    while found := search.get_next():
        boxes.append((text.get_charbox(found[0]), text.get_charbox(sum(found) - 1)))
    gaps = [after[0][0] - before[1][2] for before, after in pairwise(boxes)]
    assert len(boxes) == 24
    assert all(gap > 5 or gap < -100 for gap in gaps)


def test_ten_numbers_are_large_and_a_loose_6_is_told_from_a_9():
    face_sheet, secrets = map(blots, printed(read_starter("numbers"), "pairs")[1])
    assert sum(12 < height < 20 and width < 15 for _x, _y, width, height in face_sheet) == 11
    assert sum(12 < width < 20 and height < 1 for _x, _y, width, height in secrets) == 10


def test_her_words_stay_text_in_the_language_of_the_pack():
    answers = [{"id": "a", "text": "*Paris*", "right": True}, {"id": "b", "picture": "pets/dog"}]
    town = changed(
        faces(12),
        language="de",
        questions=[{"id": "q", "text": "#panic() Hauptstadt?", "answers": answers}],
        made_questions={},
        riddle={"frame": "Est-ce qu’il a $x$ …?"},
    )
    sheet, face_sheet, _secrets, answer = map(text_of, printed(town, "riddle", "pairs")[1])
    assert "#panic() Hauptstadt?" in sheet
    assert "*Paris*" in answer
    assert "Lösungen" in answer
    assert "Est-ce qu’il a $x$ …?" in face_sheet
    assert "Hauptstadt" not in text_of(printed(town, "riddle", questions=False)[1][0])
