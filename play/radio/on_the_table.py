"""Who is on the players' table: those whom a kit's code names, or those whom they tick."""

from dataclasses import dataclass

from django.http import QueryDict

from games.messages import Refused
from games.town.content import Town
from games.town.radio_only.printed_cast import cast_from_code, printed_cast
from media.town.cast_words import explain_cast
from media.town.dolls import Doll, doll_of


@dataclass(frozen=True)
class Offer:
    """What the set-up shows of the cast."""

    #: The kit's code, if there is a good one. Then there is nothing to choose.
    code: str
    #: Each child's id, its doll, and whether it is on the table.
    children: list[tuple[str, Doll, bool]]
    problem: str = ""

    @property
    def dolls(self) -> list[Doll]:
        return [doll for _, doll, is_there in self.children if is_there]


def cast_of(town: Town, form: QueryDict) -> dict[str, str]:
    """Raises `Refused` if no game can be played with them."""
    if code := form.get("cast"):
        return cast_from_code(town, code)
    return printed_cast(town, form.getlist("child") if "ticked" in form else None)


def offer(town: Town, form: QueryDict) -> Offer:
    code, problem = str(form.get("cast", "")), ""
    try:
        shirts: dict[str, str | None] = dict(cast_of(town, form))
    except Refused as refused:
        # A refused choice of their own stays ticked. The page says what is wrong with it.
        shirts = dict(printed_cast(town)) if code else dict.fromkeys(form.getlist("child"))
        code, problem = "", explain_cast(town, refused.message) if code else ""
    shown = shirts if code else town.child
    children = [(each, doll_of(town, each, shirts.get(each)), each in shirts) for each in shown]
    return Offer(code, children, problem)
