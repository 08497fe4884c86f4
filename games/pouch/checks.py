"""What stands between a Feel & Find draft and a good game.

| Code | Severity | Place | Values |
| --- | --- | --- | --- |
| `no_title` | error | `title` | |
| `too_few_figures` | error | `figures` | `least`, `count` |
| `no_outline` | error | `figures/ID/outline` | `figure` |
| `invalid_outline` | error | `figures/ID/outline` | `figure` |
| `no_figure_name` | error | `figures/ID/name` | `figure` |
| `repeated_figure_name` | warning | `figures/ID/name` | `figure`, `other` |
| `small_part`, `small_ball` | warning | `figures/ID/true_size` | `figures`, a list |
| `nearly_identical` | warning | `figures/ID/outline` | `figures`, a list |
| `too_fine` | warning | `figures/ID/outline` | `figure` |
| `only_a_photo`, `only_photos` | warning | `figures/ID/photo` | `figure`, `count` |
| `only_a_word`, `only_words` | warning | `figures/ID/word_only` | `figure`, `count` |

`figure` and `other` are ids, and `other` comes earlier in the pack. `only_photos` and `only_words`
mean that too few outlines are left for a game on a screen.
"""

from collections.abc import Iterator
from itertools import islice

from games.packs import limits
from games.packs.problems import Problem, check_cover, error, warning
from games.pouch.content import Figure, Pouches

#: Of advice that may be ignored. A choking warning is never held back.
_MOST_OF_A_KIND = 6


def check(content: Pouches) -> list[Problem]:
    return [
        *check_cover(content),
        *_count(content),
        *_outlines(content),
        *_names(content),
        *_choking(content),
        *_lookalikes(content),
        *islice(_too_fine(content), _MOST_OF_A_KIND),
        *_without_outlines(content),
    ]


def _count(content: Pouches) -> Iterator[Problem]:
    count = len(content.figures)
    if count < limits.MIN_FIGURES:
        yield error("figures", "too_few_figures", least=limits.MIN_FIGURES, count=count)


def has_a_face(content: Pouches, figure: Figure) -> bool:
    """A good outline or, for real pouches, a photo or a word in its place."""
    if figure.outline:
        return figure.id in content.outlines
    return bool(figure.photo) or figure.word_only


def _outlines(content: Pouches) -> Iterator[Problem]:
    for figure in content.figures:
        if not has_a_face(content, figure):
            code = "invalid_outline" if figure.outline else "no_outline"
            yield error(f"figures/{figure.id}/outline", code, figure=figure.id)


def _names(content: Pouches) -> Iterator[Problem]:
    first_with: dict[str, str] = {}
    for figure in content.figures:
        place = f"figures/{figure.id}/name"
        name = " ".join(figure.name.casefold().split())
        if not name:
            yield error(place, "no_figure_name", figure=figure.id)
        elif (other := first_with.setdefault(name, figure.id)) != figure.id:
            yield warning(place, "repeated_figure_name", figure=figure.id, other=other)


def _without_outlines(content: Pouches) -> Iterator[Problem]:
    """One warning for all of a kind, since a pack for real pouches may have nothing else."""
    has_enough = len(content.outlines) >= limits.MIN_FIGURES
    if ids := [figure.id for figure in content.figures if figure.photo and not figure.outline]:
        code = "only_a_photo" if has_enough else "only_photos"
        yield warning(f"figures/{ids[0]}/photo", code, figure=ids[0], count=len(ids))
    if ids := [figure.id for figure in content.figures if figure.is_just_a_word]:
        code = "only_a_word" if has_enough else "only_words"
        yield warning(f"figures/{ids[0]}/word_only", code, figure=ids[0], count=len(ids))


def choking_risk(figure: Figure) -> str | None:
    """The code of its warning. The figure's outline must be valid."""
    from games.geometry.feel import may_be_a_small_ball, may_be_a_small_part

    if not (figure.true_size and figure.outline):
        return None
    if may_be_a_small_part(figure.outline):
        return "small_part"
    return "small_ball" if may_be_a_small_ball(figure.outline) else None


def _choking(content: Pouches) -> Iterator[Problem]:
    """One warning for each rule, which names every figure that it is true of."""
    risks = {figure: choking_risk(content.figure[figure]) for figure in content.outlines}
    for code in ("small_part", "small_ball"):
        if ids := [figure for figure, risk in risks.items() if risk == code]:
            yield warning(f"figures/{ids[0]}/true_size", code, figures=ids)


def _lookalikes(content: Pouches) -> Iterator[Problem]:
    """One warning for each group in which all are alike, the closest groups first."""
    from games.geometry.likeness import NEARLY_IDENTICAL, likeness_table

    ids = list(content.outlines)
    table = likeness_table(list(content.outlines.values()))
    groups: list[list[int]] = []
    for at, row in enumerate(table):
        alike = {other for other in range(at) if row[other] >= NEARLY_IDENTICAL}
        for group in groups:
            if alike.issuperset(group):
                alike.difference_update(group)
                group.append(at)
        if alike:
            groups.append([max(sorted(alike), key=row.__getitem__), at])
    groups.sort(key=lambda group: -table[group[0]][group[1]])
    for group in groups[:_MOST_OF_A_KIND]:
        figures = [ids[at] for at in group]
        yield warning(f"figures/{figures[-1]}/outline", "nearly_identical", figures=figures)


def _too_fine(content: Pouches) -> Iterator[Problem]:
    from games.geometry.feel import fine_parts

    for figure, outline in content.outlines.items():
        if fine_parts(outline, true_size=content.figure[figure].true_size):
            yield warning(f"figures/{figure}/outline", "too_fine", figure=figure)
