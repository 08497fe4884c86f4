"""A question to a row, from a spreadsheet with or without headings."""

import re

from authoring.town.question_lists.entries import Entry, named_by
from games.town.written_sums import is_number

_HEADINGS = {
    "skip": r"#|no|nr|number|nummer|id|(question|frage) (#|no|nr|number|type)|time.*|zeit.*",
    "question": r"(questions?|fragen?|aufgaben?|sums?|problems?|task|term|prompt)( ?text| -.*)?",
    "wrong": r"(wrong|incorrect|false|distractor|falsch)\w*( answers?| antwort\w*)? ?\d?",
    "option": r"((answer|option|choice|antwort|auswahl) ?[a-h1-8]|[a-h])( -.*| optional)?",
    "key": r"(correct|right|richtig).*|answers?|antwort(en)?|lösung|solution|result|ergebnis|key"
    r"|definition",
}


def roles_in(cells: list[str]) -> list[str] | None:
    """What each column holds, if this row is headings. An option's role ends with its number."""
    names = [" ".join(re.sub(r"[().:_*]", " ", cell).casefold().split()) for cell in cells]
    roles = [_role(name) for name in names]
    answers = [
        name
        for name, role in zip(names, roles, strict=True)
        if role.startswith(("option", "key", "wrong"))
    ]
    if "question" in roles:
        return roles if answers or len(list(filter(None, cells))) == 1 else None
    # Such as "Animal, Answer 1, Answer 2". But "Is it so?, right, wrong" is a question.
    if sum(bool(re.search(r"\w ?\d$", name)) for name in answers) < 2:
        return None
    if "" in roles:
        roles[roles.index("")] = "question"
    return roles


def _role(name: str) -> str:
    role = next((role for role, words in _HEADINGS.items() if re.fullmatch(words, name)), "")
    return role + re.split(" -| optional", name)[0][-1] if role == "option" else role


def under_headings(number: int, source: str, cells: list[str], roles: list[str]) -> Entry:
    def column(role: str) -> list[str]:
        return [cell for cell, its in zip(cells, roles, strict=False) if its == role]

    entry = Entry(number, source, next(iter(column("question")), ""))
    keys = list(filter(None, column("key")))
    numbered = sorted({role for role in roles if role.startswith("option")})
    options = [cell for role in numbered for cell in column(role) or [""]]
    if any(options):
        entry.answers, entry.key = options + column("wrong"), ", ".join(keys)
        entry.is_first_right = "key" not in roles
    else:
        entry.answers = keys + column("wrong") + cells[len(roles) :]
        entry.is_first_right = bool(keys)
    return entry


def without_headings(number: int, source: str, cells: list[str]) -> Entry:
    """The question, then its answers. A last cell may name the right one."""
    text, *answers = [cell for cell in cells if cell] or [""]
    if answers and is_number(text.rstrip(".)")) and not is_number(answers[0]):
        text, *answers = answers
    entry = Entry(number, source, text, answers)
    if len(answers) > 2:
        *others, last = answers
        is_a_sign = len(last) == 1 and not any(
            len(each) == 1 or (is_number(each) and is_number(last)) for each in others
        )
        if (last in others or is_a_sign or len(others) == 4) and named_by(last, others):
            entry.answers, entry.key = others, last
    return entry
