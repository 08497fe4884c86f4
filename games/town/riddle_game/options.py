"""What the players of a riddle choose, and what each level means."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.packs import limits
from games.players import PETS, Level, Pet, each_once
from games.town.asking.dealing import has_questions
from games.town.content import Town
from games.town.riddle_rules import FEWEST_HINTS, MOST_HINTS

MAX_PETS = len(PETS)

#: A hint comes at a tap, for a right answer, when an adult gives it, or as the answer to a yes/no
#: question that the players choose.
Source = Literal["hear", "earn", "release", "ask"]


@dataclass(frozen=True, slots=True)
class _Difficulty:
    #: The most that are dealt. With None it is for the pack to say.
    cards: int | None
    hints: int | None
    #: How many yes/no questions there are to choose from.
    offers: int
    #: Whether the game counts the cards to turn, and goes on by itself after the last.
    counts: bool
    #: How often the players may go on too soon before the missed cards wiggle.
    looks: int


_DIFFICULTY: dict[Level, _Difficulty] = {
    "little": _Difficulty(cards=6, hints=2, offers=2, counts=True, looks=0),
    "easy": _Difficulty(cards=12, hints=3, offers=3, counts=True, looks=1),
    "medium": _Difficulty(cards=None, hints=None, offers=4, counts=False, looks=1),
    "hard": _Difficulty(cards=None, hints=None, offers=4, counts=False, looks=2),
}


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    pets: Annotated[list[Pet], AfterValidator(each_once)] = Field(
        ["dog"], min_length=1, max_length=MAX_PETS
    )
    level: Level = "medium"
    source: Source = "hear"
    #: With None, the level and the pack decide each of these.
    cards: int | None = Field(None, ge=limits.MIN_CHILDREN, le=limits.MAX_CHILDREN)
    hints: int | None = Field(None, ge=FEWEST_HINTS, le=MOST_HINTS)
    #: Whether the next useful thing to do is shown or said without being asked for.
    prompts: bool = True

    @property
    def difficulty(self) -> _Difficulty:
        return _DIFFICULTY[self.level]


def usual_options(town: Town) -> dict[str, Any]:
    return {"level": town.rules.level, "source": "earn" if has_questions(town) else "hear"}


def cards_wanted(town: Town, options: Options) -> int:
    most = options.cards or _least(options.difficulty.cards, town.riddle.cards)
    return min(most or len(town.children), len(town.children))


def hints_wanted(town: Town, options: Options) -> int | None:
    by_level = None if options.cards else options.difficulty.hints
    return options.hints or _least(by_level, town.riddle.hints)


def _least(*numbers: int | None) -> int | None:
    return min(filter(None, numbers), default=None)
