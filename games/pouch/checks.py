"""What stands between a Feel & Find draft and a good game.

| Code | Severity | Place | Values |
| --- | --- | --- | --- |
| `no_title` | error | `title` | |
| `too_few_figures` | error | `figures` | `least`, `count` |
| `no_outline` | error | `figures/ID/outline` | `figure` |
| `invalid_outline` | error | `figures/ID/outline` | `figure` |
| `no_figure_name` | error | `figures/ID/name` | `figure` |
| `repeated_figure_name` | warning | `figures/ID/name` | `figure`, `other` |
| `nearly_identical` | warning | `figures/ID/outline` | `figure`, `other` |

`figure` and `other` are ids, and `other` comes earlier in the pack.
"""

from collections.abc import Iterator

from games.packs import limits
from games.packs.problems import Problem, check_cover, error, warning
from games.pouch.content import Pouches


def check(content: Pouches) -> list[Problem]:
    return [
        *check_cover(content),
        *_count(content),
        *_outlines(content),
        *_names(content),
        *_lookalikes(content),
    ]


def _count(content: Pouches) -> Iterator[Problem]:
    count = len(content.figures)
    if count < limits.MIN_FIGURES:
        yield error("figures", "too_few_figures", least=limits.MIN_FIGURES, count=count)


def _outlines(content: Pouches) -> Iterator[Problem]:
    for figure in content.figures:
        if figure.id not in content.outlines:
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


def _lookalikes(content: Pouches) -> Iterator[Problem]:
    from games.geometry.likeness import NEARLY_IDENTICAL, likeness_table

    ids = list(content.outlines)
    table = likeness_table(list(content.outlines.values()))
    for at, figure in enumerate(ids[1:], start=1):
        nearest = max(range(at), key=table[at].__getitem__)
        if table[at][nearest] >= NEARLY_IDENTICAL:
            place = f"figures/{figure}/outline"
            yield warning(place, "nearly_identical", figure=figure, other=ids[nearest])
