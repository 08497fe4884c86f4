"""What the cards show: her choice for all of them, and for single ones."""

from itertools import combinations
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.pouch.content import Figure, Pouches
from media.kits.choices import BadChoice
from media.kits.kit import Options

_SHOWS = {"outline": _("Outline"), "photo": _("Photo"), "word": _("Word")}


def read_options(content: Pouches, query: QueryDict | None) -> Options:
    if query is not None and query.getlist("parts") == ["templates"] and not content.outlines:
        raise BadChoice(
            gettext("No figure in this pack has an outline, so there is nothing to cut.")
        )
    if query is None or "cards" not in query.getlist("parts"):
        return {"shows": _offered(content)}
    options: Options = {
        "shows": [key for key in _offered(content) if key in query.getlist("shows")]
    }
    if single := _read_single(content, set(query.getlist("card"))):
        options["single"] = single
    if not options["shows"]:
        raise BadChoice(gettext("Tick at least one thing for the cards to show."), options)
    return options


def shown_on(figure: Figure, options: Options) -> list[str]:
    shows: list[str] = options.get("single", {}).get(figure.id, options["shows"])
    return shows


def options_context(content: Pouches, options: Options) -> dict[str, Any]:
    single = options.get("single", {})
    return {
        "shows": [(key, _SHOWS[key]) for key in _offered(content)],
        "single_cards": [
            {
                "name": figure.name,
                "mixes": [
                    (value, _in_words(mix), mix == single.get(figure.id))
                    for value, mix in mixes.items()
                ],
            }
            for figure, mixes in _mixes(content)
        ],
    }


def _offered(content: Pouches) -> list[str]:
    has = {"outline": content.outlines, "photo": any(f.photo for f in content.figures)}
    return [key for key in _SHOWS if has.get(key, True)]


def _read_single(content: Pouches, chosen: set[str]) -> dict[str, list[str]]:
    return {
        figure.id: mix
        for figure, mixes in _mixes(content)
        for value, mix in mixes.items()
        if value in chosen
    }


def _mixes(content: Pouches) -> list[tuple[Figure, dict[str, list[str]]]]:
    """The figures that leave a choice, each with what its card can show, by the form's value."""
    found = []
    for number, figure in enumerate(content.figures, start=1):
        has = {"outline": figure.id in content.outlines, "photo": figure.photo}
        keys = [key for key in _SHOWS if has.get(key, True)]
        mixes = [list(mix) for size in range(len(keys), 0, -1) for mix in combinations(keys, size)]
        if len(mixes) > 1:
            found.append((figure, {"-".join([str(number), *mix]): mix for mix in mixes}))
    return found


def _in_words(mix: list[str]) -> str:
    return " + ".join(str(_SHOWS[key]) for key in mix)
