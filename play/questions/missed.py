"""Adds up how the questions went, for a lesson's live view and for results."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import Editor
from authoring import versions
from games.game import Answered
from games.town.asking.asked import question_at
from games.town.content import Town
from games.town.questions import Question
from media.town.question_words import written


@dataclass(frozen=True)
class _WrongAnswer:
    text: str
    picture: str
    times: int


@dataclass(frozen=True)
class Tally:
    key: str
    text: str
    picture: str
    asked: int
    #: How often the first answer was wrong.
    missed: int
    wrong: list[_WrongAnswer]
    #: The newest version that asked it, and where it is edited, if this teacher may.
    published: versions.Published
    studio_path: str


def tallies_of(answered: Iterable[tuple[int, Answered]], teacher: Editor) -> list[Tally]:
    """Each comes with the id of the version that was played. The most missed comes first."""
    goes: dict[str, list[tuple[int, Answered]]] = defaultdict(list)
    for version, each in sorted(answered, key=lambda pair: pair[0]):
        goes[each.key].append((version, each))
    if not goes:
        return []
    editions = {version for each in goes.values() for version, _go in each}
    published = {version: versions.by_id(version) for version in editions}
    paths = versions.studio_paths(max(editions), teacher, list({_place(key) for key in goes}))
    tallies = [
        _tally(key, [(published[version], go) for version, go in each], paths.get(_place(key), ""))
        for key, each in goes.items()
    ]
    return sorted(tallies, key=lambda each: (-each.missed, each.asked, each.text))


def _place(key: str) -> str:
    return f"questions/{own}" if (own := question_at(key)) else "made_questions"


def _tally(key: str, goes: list[tuple[versions.Published, Answered]], path: str) -> Tally:
    """A wrong answer is shown as the children saw it, though she may have changed it since."""
    newest = goes[-1][0]
    own = _own(newest, key)
    wrong = Counter(_shown(_own(played, key), each) for played, go in goes for each in go.wrong)
    assert isinstance(newest.content, Town)
    return Tally(
        key=key,
        text=written(newest.content, key) or _("A picture question"),
        picture=own.picture if own else "",
        asked=len(goes),
        missed=sum(bool(go.wrong) for _played, go in goes),
        wrong=[_WrongAnswer(*shown, times) for shown, times in wrong.most_common()],
        published=newest,
        studio_path=path,
    )


def _own(published: versions.Published, key: str) -> Question | None:
    assert isinstance(published.content, Town)
    return published.content.question.get(question_at(key) or "")


def _shown(own: Question | None, answer: str) -> tuple[str, str]:
    if own is None:
        return answer, ""
    number, given = next(pair for pair in enumerate(own.answers, 1) if pair[1].id == answer)
    return given.text.strip() or _("Picture %(number)s") % {"number": number}, given.picture
