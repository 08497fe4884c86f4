"""What the teacher reads, and where her pages lead."""

import pytest


@pytest.mark.parametrize(
    ("pack", "fields", "said"),
    [("town", {"level": "medium"}, "0 of 4 hints"), ("pouch", {"level": "easy"}, "0 of 5 cards")],
)
def test_progress_says_what_it_counts(request, teacher, pack, fields, said):
    assert said in teacher.start(request.getfixturevalue(pack), **fields).view()


def test_she_is_told_of_tables_that_are_not_in_yet(teacher, pouch):
    lesson = teacher.start(pouch)
    teacher.scan(1)
    assert "yet to scan their card: 1 of 2" in lesson.view()
    assert f'href="{teacher.url("cards")}?table=2"' in teacher.client.get(lesson.url).text
    teacher.scan(2)
    assert "yet to scan" not in lesson.view()


def test_the_library_leads_to_her_classes(client, db):
    assert 'href="/classes/"' in client.get("/").text
