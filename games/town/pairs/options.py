"""What a pair chooses, and how many cards each level has."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.packs import limits
from games.players import Level, Pet, each_once
from games.town.chart import chart_columns
from games.town.content import Town

PLAYERS = 2
MOST_GOES = 3

_FACES: dict[Level, int] = {"little": 6, "easy": 12, "medium": 24}
#: Whole rows. Above these levels a chart is played whole.
_CELLS: dict[Level, int] = {"little": 10, "easy": 20}


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    #: The first keeps the first secret.
    pets: Annotated[list[Pet], AfterValidator(each_once)] = Field(
        ["dog", "cat"], min_length=PLAYERS, max_length=PLAYERS
    )
    level: Level = "medium"
    #: How often each of the two asks.
    goes: int = Field(1, ge=1, le=MOST_GOES)
    #: With None, the level decides.
    cards: int | None = Field(None, ge=limits.MIN_CHILDREN, le=limits.MAX_CHILDREN)
    #: Whether there are pictures of what to ask about.
    ideas: bool = True
    #: Whether the next useful thing to do is shown or said without being asked for.
    prompts: bool = True


def cards_wanted(town: Town, options: Options) -> int:
    by_level = (_CELLS if chart_columns(town) else _FACES).get(options.level)
    return min(options.cards or by_level or len(town.children), len(town.children))
