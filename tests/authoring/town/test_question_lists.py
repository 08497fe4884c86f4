"""Lists of questions, as teachers have them."""

import pytest

from authoring.town.question_lists.reading import read_list
from games.town.checks.questions import check_questions
from games.town.content import Town


def read(text, had=()):
    """Each question with its right answers and its wrong ones."""
    reading = read_list(text, list(had))
    assert [each.fault for each in reading.unread] == []
    questions = [question for question, _remark in reading.read]
    assert not list(check_questions(Town(questions=questions)))
    return [
        (q.text, *([a.text for a in q.answers if a.right == side] for side in (True, False)))
        for q in questions
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Who barks?\tdog\tcat\tcow",
        "Who barks?;dog;cat;cow;;",
        "Who barks?,dog,cat,cow",
        '\ufeff"Who barks?","dog","cat","cow"\r\n',
        "Who barks? dog, cat, cow",
        "Who barks? dog; cat; cow",
        "3. Who barks? (cat / *dog / cow)",
        "Who barks? a) cat *b) dog c) cow",
        "1\tWho barks?\tcat\tdog\tcow\tB",
        "Who barks?\tcat\tdog\tcow\tdog",
        '"Who\nbarks?"\tdog\tcat\tcow',
        "|Question|Answer|Wrong|Wrong|\n|---|---|---|---|\n| Who barks? | dog | cat | cow |",
        "Frage;Falsch 1;Richtige Antwort;Falsch 2\nWho barks?;cat;dog;cow",
        (
            "Question\tAnswer 1\tAnswer 2\tAnswer 3\tAnswer 4\tTime (sec)\tCorrect answer(s)\n"
            "Who barks?\tcat\tdog\tcow\t\t20\t2"
        ),
        "Animal,Answer 2,Answer 1,Answer 3,Correct\nWho barks?,dog,cat,cow,2.0",
        "**1. Who barks?**\na) cat\nb) dog (correct)\nc) cow",
        "Who barks?\nA. cat\nB. dog\nC. cow\nANSWER: B",
        "1) Who barks?\n\n  a) cat\n  b) dog ✓\n  c) cow\n",
        "Who barks?\n- cat\n- **dog**\n- cow",
        "Who barks?\ndog\ncat\ncow",
        "Q: Who barks?\na) cat   b) dog   c) cow\nAnswer: dog",
    ],
)
def test_every_shape_gives_the_same_question(text):
    assert read(text) == [("Who barks?", ["dog"], ["cat", "cow"])]


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("7 + 5\n9-3=\n6 x 7 = ?\n12 : 4", ["12", "6", "42", "3"]),
        ("1. 7+5\n2) 8 + 8 = 16\n- 2 · 3", ["12", "16", "6"]),
        ("a) 7+5\nb) 4+4", ["12", "8"]),
        ("7 + _ = 12\n□ - 3 = 4\n20 : ? = 5\n9 - … = 2", ["5", "7", "4", "7"]),
        ("3 + 4 = ___    5 + 5 = ___\n1+1\t2+2\n3+3, 4+4", ["7", "10", "2", "4", "6", "8"]),
        ("Sum\tAnswer\n7+5\t12\n2+2\t", ["12", "4"]),
        ("What is 7 + 5?\n7+6\t11\t13\n1 + 2 + 3 = 6", ["12", "13", "6"]),
        ("How many legs has a dog? 4\nIs ice cold? Yes", ["4", "Yes"]),
        ("chien - dog\nchat = cat\nvache\tcow", ["dog", "cat", "cow"]),
        ("Question,A,B,C,Correct\nLegs?,2,4,1,2\nEyes?,3,1,2,3", ["4", "2"]),
        ("Question,A,B,C,Correct\nLegs?,2,4,1,2\nToes?,10,1,2,10", ["2", "10"]),
        ("Half of 5? 2,5; 3,5\nTom has 3, Ann has 4. How many? 7, 1", ["2,5", "7"]),
        ("3/4 of 20 = 15\nHalf of 10 = 5\nDas Doppelte von 8=16", ["15", "5", "16"]),
        ("17 : 5 = 3 R 2\n9 ÷ 2 = 4r1\n1/2 + 1/4 = 3/4", ["3 R 2", "4r1", "3/4"]),
        ("Half of 5 = 2,5\n3 - 5 = -2\n10% of 5 = 0.50\n5 : 2 = 2,5", ["2,5", "-2", "0.50", "2,5"]),
        ("1,5 + 2,5\n2 + 1,5\nWhat is 0.1 + 0.2?\n1,2 · 3 =", ["4", "3,5", "0.3", "3,6"]),
        ("2 m = 200 cm\n1 kg = _ g; 1000", ["200 cm", "1000"]),
        ("1 + 2 + 3\n2 + 3 x 4\n(2 + 3) x 4 = ?\n7+5,12", ["6", "14", "20", "12"]),
        ("Half of 10 = 5, 4, 6\nHalf of 8 = 4; 2\n1,5 + 1;3;2,5", ["5", "4", "2,5"]),
        ("1.5 + _ = 4; 2.5\n1,5 + ? = 5; 3,5\nx + 3 = 5, 2, 8", ["2.5", "3,5", "2"]),
    ],
)
def test_the_right_answer_is_found_and_has_wrong_ones_beside_it(text, results):
    questions = read(text)
    assert [right for _text, (right,), _wrong in questions] == results
    assert all(wrong and right[0] not in wrong for _text, right, wrong in questions)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("7 + 5 = 13", "The result is 12, and not 13."),
        ("7 : 0", "no whole number"),
        ("3 - 5", "no whole number"),
        ("17 : 5 = 3 R 1", "It comes to 3 R 2, and not to 3 R 1."),
        ("1,5 + 2,5 = 3", "It comes to 4, and not to 3."),
        ("1,000 + 2,000", "needs its result"),
        ("1/2 + 1/4", "needs its result"),
        ("(1 + 2 : 0", "needs its result"),
        ("1,5 + _ = 4", "missing number"),
        ("1 kg = ___ g", "missing number"),
        ("x + 3 = 5", "missing number"),
        ("The word for 5 = five", "only one answer"),
        ("My quiz", "It has no answers."),
        ("Who barks? dog", "only one answer"),
        ("Who? a, b, c, d, e, f", "It has 6 answers"),
        ("Who?\na) cat\nb) dog", "No answer is marked"),
        ("Who?\na) cat\nb) dog\nAnswer: D", "“D” is given as right"),
        ("Who?\t" + "o" * 81 + "\tcat", "longer than 80"),
        ('Who?\t"dog\tcat', "quotation mark"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_kept_and_the_others_are_read(line, cause):
    reading = read_list(f"1 + 1\n\n{line}\n2 + 2", [])
    [entry] = reading.unread
    assert (entry.number, reading.left.strip(), len(reading.read)) == (3, line, 2)
    assert cause in entry.fault


def test_what_is_left_keeps_its_headings():
    text = "Question\tWrong\tRight\nWho?\tcat\tdog\n7+5\t11\t13"
    assert read_list(text, []).left == "Question\tWrong\tRight\n7+5\t11\t13"


def test_nothing_comes_twice_and_what_has_no_room_is_kept():
    had = [q for q, _ in read_list("\n".join(f"{n} + 1" for n in range(199)), []).read]
    reading = read_list("5+1 =\n5 + 2\n5 + 3", had)
    assert (reading.known, len(reading.read), reading.left) == (1, 1, "5 + 3")


def test_a_row_whose_question_is_missing_does_not_ask_its_first_answer():
    [entry] = read_list("Who barks?\tdog\tcat\n\tcow\tpig\then", []).unread
    assert (entry.number, entry.fault) == (2, "It has answers, but no question.")
