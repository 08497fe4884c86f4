"""Puts a message of the town's rules into words, pictures and a voice."""

from dataclasses import dataclass

from django.utils.text import capfirst

from games.messages import Message
from games.town.content import Hint, Town
from media import art
from media.town.radio_lines import LINES
from media.town.words import hint_text

_CHILDREN = ("child", "other", "friend", "owner")


@dataclass(frozen=True)
class Picture:
    """One of: a drawing, a child's head, the key to a house with this feature, or a hint."""

    drawing: str = ""
    child: str = ""
    key: str = ""
    hint: Hint | None = None


@dataclass(frozen=True)
class Line:
    code: str
    text: str
    pictures: list[Picture]
    pitch: float
    #: The pack's language for the editor's own sentence, and "" for one of the product's.
    language: str


def line_for(town: Town, message: Message, pet: str) -> Line:
    """`pet` is the one who is up."""
    words, pictures = LINES[message.code]
    names = {"pet": capfirst(str(art.label(f"pets/{pet}")))}
    shown = {"pet": Picture(f"pets/{pet}-head")}
    language = ""
    for name, value in message.values.items():
        if name == "minutes" and isinstance(value, int):
            names["time"] = time_of_day(value)
        elif not isinstance(value, str):
            continue
        elif name in _CHILDREN:
            names[name], shown[name] = town.child[value].name, Picture(child=value)
        elif name == "house":
            house = town.house[value]
            names[name], shown[name] = house.name, Picture(f"houses/{house.feature}")
            shown["key"] = Picture(key=house.feature)
        elif name == "toy":
            toy = town.toy[value]
            names[name], shown[name] = toy.name, Picture(f"toys/{toy.picture}")
        elif name == "hint":
            hint = town.hint[value]
            teller = town.child[str(message.values["child"])].name
            names[name] = hint_text(town, hint).replace("{child}", teller)
            shown[name] = Picture(hint=hint)
            language = town.language if hint.text.strip() else ""
    return Line(
        code=message.code,
        text=str(words) % names,
        pictures=[Picture(each) if "/" in each else shown[each] for each in pictures],
        pitch=_pitch(town, message),
        language=language,
    )


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _pitch(town: Town, message: Message) -> float:
    if message.code.startswith("goblin"):
        return 0.4
    if message.code.startswith("fairy"):
        return 1.9
    if isinstance(speaker := message.values.get("child"), str):
        return 1.2 + list(town.child).index(speaker) % 5 / 10
    return 1
