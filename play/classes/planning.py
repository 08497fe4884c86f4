"""What a lesson's form stands for as it is filled in: its defaults, its faults and its length."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from authoring import versions
from games.players import LEVELS, PETS, Level
from games.registry import AT_A_REAL_TABLE
from play.classes.lesson_form import USUAL, LessonForm
from play.setups import WontDo, read_setup
from play.ways import Way, way_or_usual

#: To hand out the tablets and scan the cards.
_MINUTES_TO_SETTLE = 2


@dataclass(frozen=True)
class LessonPlan:
    way: Way
    #: The form, with defaults in place of what it lacked.
    data: QueryDict
    #: Whether the game's options in it were chosen for this pack. Else they don't count.
    has_options: bool

    @property
    def key(self) -> str:
        return _key(self.way)

    @cached_property
    def form(self) -> LessonForm:
        form = LessonForm(self.data)
        form.is_valid()
        fewest, most = self.way.screens.fewest_pets, self.way.screens.most_pets
        if form.cleaned_data.get("players", fewest) < fewest:
            words = _("This game needs at least %(fewest)d players at a table.")
            form.add_error("players", words % {"fewest": fewest})
        if form.cleaned_data.get("players", 0) > most:
            words = ngettext(
                "This game has room for %(most)d player at a table.",
                "This game has room for %(most)d players at a table.",
                most,
            )
            form.add_error("players", words % {"most": most})
        return form

    @property
    def pets(self) -> list[str]:
        return list(PETS[: self.form.cleaned_data.get("players", self.way.screens.fewest_pets)])

    @property
    def game_form(self) -> QueryDict:
        """As the game's own set-up would send it. An empty one stands for the pack's defaults."""
        if not self.has_options:
            return QueryDict()
        form = self.data.copy()
        form.setlist("pets", self.pets)
        return form

    def options(self) -> dict[str, Any]:
        """Raises `WontDo`."""
        way = self.way
        if off_screen := way.screens.off_screen(way.published.content):
            raise WontDo(f"{off_screen[0]}. {off_screen[1]}")
        chosen = read_setup(way.published, way.game, self.game_form)
        return chosen | {"pets": self.pets, "level": self.data["level"]}

    def lengths(self) -> dict[Level, int]:
        """About how many minutes each level takes. Raises `WontDo`."""
        timed = Way(self.way.published) if self.way.is_at_a_real_table else self.way
        game, options = timed.game, self.options()
        if game.usual_seconds is None:
            return {}
        shared = {name: options[name] for name in game.options.model_fields if name in options}
        shared["pets"] = self.pets[: timed.screens.most_pets]
        content = self.way.published.content
        seconds = {
            level: game.usual_seconds(content, game.options(**shared | {"level": level}))
            for level in timed.screens.levels or [options["level"]]
        }
        return {level: max(1, round(each / 60)) for level, each in seconds.items()}

    def fitting(self, lengths: dict[Level, int]) -> list[Level]:
        """The levels that can be played to their end in the time that she has, easiest first."""
        minutes = self.form.cleaned_data.get("minutes")
        return [
            level
            for level, length in lengths.items()
            if minutes is None or length + _MINUTES_TO_SETTLE <= minutes
        ]


def plan_for(asked: QueryDict, offered: list[versions.Published], *, is_final: bool) -> LessonPlan:
    """Until the form is sent for good, a choice that the pack rules out gives way."""
    published = next((each for each in offered if each.slug == asked.get("pack")), None)
    if published is None and (is_final or not offered):
        raise WontDo(_("That pack is no longer published. Choose another."))
    published = published or offered[0]
    way = way_or_usual(published, asked.get("where", ""))
    if is_final and way.key != asked.get("where", way.key):
        raise WontDo(_("This pack can’t be played in that way. Choose another."))
    if not is_final and way.screens.off_screen(published.content):
        way = Way(published, AT_A_REAL_TABLE)

    data, has_options = asked.copy(), asked.get("options_for") == _key(way)
    usual = way.defaults
    for name, value in (USUAL | {"level": usual.level}).items():
        data.setdefault(name, str(value))
    if not is_final:
        screens = way.screens
        if (players := str(data["players"])) in map(str, range(1, len(PETS) + 1)):
            data["players"] = str(min(max(int(players), screens.fewest_pets), screens.most_pets))
        if data["level"] in LEVELS and data["level"] not in screens.levels:
            data["level"] = usual.level
    return LessonPlan(way, data, has_options)


def _key(way: Way) -> str:
    return f"{way.published.slug}/{way.game.key}"
