"""What the players of a printed town choose."""

from pydantic import Field

from games.packs import limits
from games.packs.parts import Id
from games.town import levels
from games.town.looks import Shirt


class Options(levels.Options):
    #: Whether the players roll the kit's die. If not, the radio rolls for them.
    paper_die: bool = False
    #: The children who are on paper, each with its shirt. None is the kit's usual choice.
    cast: dict[Id, Shirt] | None = Field(None, max_length=limits.MAX_CHILDREN)

    @property
    def of_the_town(self) -> levels.Options:
        return levels.Options(**self.model_dump(include=set(levels.Options.model_fields)))
