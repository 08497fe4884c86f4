"""What an editor sets for the games with no board: the riddle and pairs."""

from pydantic import Field

from games.packs import limits
from games.packs.parts import Language, Line, Name, Record

FEWEST_HINTS, MOST_HINTS = 2, 12


class RiddleRules(Record):
    hints: int | None = Field(
        None, ge=FEWEST_HINTS, le=MOST_HINTS, description="About how many. If null, by the cast"
    )
    cards: int | None = Field(
        None, ge=limits.MIN_CHILDREN, le=limits.MAX_CHILDREN, description="If null, the whole cast"
    )
    sought: Name = Field("", description="With no board: who is looked for, if not an owner")
    frame: Line = Field("", description="How a question in pairs begins, such as “Has it …?”")
    frame_language: Language | None = Field(None, description="If not that of the hints")
