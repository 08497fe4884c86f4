"""Puts a message of the town's rules into words, pictures and a voice."""

from dataclasses import dataclass, field

from django.utils.text import capfirst

from games.messages import Message
from games.town import script
from games.town.content import Hint, House, Town
from media import art
from media.town.radio_lines import LINES, MARKS
from media.town.sought import usual_line
from media.town.words import hint_text, spoken_language
from media.voices.pieces import place_of_number

_CHILDREN = ("child", "other", "friend", "owner")


@dataclass(frozen=True)
class Picture:
    """One of: a drawing or stored picture, a child's head, a house, its key, or a hint."""

    drawing: str = ""
    child: str = ""
    house: House | None = None
    key: House | None = None
    hint: Hint | None = None


@dataclass(frozen=True)
class Line:
    code: str
    text: str
    pictures: list[Picture]
    #: That of a hint or of the editor's own sentence, and "" for the page's.
    language: str
    #: Where its words are kept: `hints/ID`, `lines/CODE/wordings/ID`, or `lines/CODE` if usual.
    source: str = ""
    #: The words before their placeholders were filled in.
    wording: str = ""
    #: For each placeholder in them, what was filled in, and where that name is kept, if anywhere.
    values: dict[str, str] = field(default_factory=dict)
    named: dict[str, str] = field(default_factory=dict)
    #: "radio", "fairy", "goblin" or `children/ID`.
    speaker: str = "radio"
    #: The name of the browser's voice that the editor chose for hints.
    voice: str = ""


def line_for(town: Town, message: Message, pet: str, take: int = 0) -> Line:
    """`pet` is the one who is up. Of several wordings, each `take` has the next."""
    names, places, shown = _cast(town, message, pet)
    code, voice = message.code, ""
    if code == "hint":
        hint = town.hint[str(message.values["hint"])]
        source, wording = f"hints/{hint.id}", hint_text(town, hint)
        shown["hint"] = Picture(hint=hint)
        language = spoken_language(town, hint)
        voice = town.hint_voice if language == script.hints_language(town) else ""
    elif own := list(script.wordings(town, code).items()):
        chosen, wording = own[take % len(own)]
        source, language = f"lines/{code}/wordings/{chosen}", town.language
    else:
        source, wording, language = f"lines/{code}", usual_line(town, code), ""
    # A wording gets no more than its line offers, whatever else the message holds.
    offered = {name: names[name] for name in script.SLOTS[code].offered if name in names}
    text = script.fill(wording, offered)
    used = [name for name in script.placeholders_in(wording) if name in offered]
    return Line(
        code=code,
        text=capfirst(text) if wording.startswith("{") else text,
        pictures=[shown.get(each) or Picture(each) for each in _pictures(town, code)],
        language=language,
        source=source,
        wording=wording,
        values={name: offered[name] for name in used},
        named={name: places[name] for name in used if name in places},
        speaker=_speaker(message),
        voice=voice,
    )


def variety(town: Town, code: str) -> tuple[int, bool]:
    """How many takes of a line differ, and whether it may depend on the pet that is up."""
    if code == "hint":
        return 1, True
    wordings = list(script.wordings(town, code).values()) or [usual_line(town, code)]
    named = [name for each in wordings for name in script.placeholders_in(each)]
    return len(wordings), "pet" in (*named, *_pictures(town, code))


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _cast(
    town: Town, message: Message, pet: str
) -> tuple[dict[str, str], dict[str, str], dict[str, Picture]]:
    """For all that the message is about: its name, that name's place, and its picture."""
    pet = str(message.values.get("pet", pet))
    names = {"pet": capfirst(str(art.label(f"pets/{pet}")))}
    places, shown = {"pet": f"pets/{pet}"}, {"pet": Picture(f"pets/{pet}-head")}
    for name, value in message.values.items():
        if name == "minutes" and isinstance(value, int):
            names["time"] = time_of_day(value)
            places["time"] = place_of_number(names["time"])
        elif name == "number":
            names[name], shown["die"] = str(value), Picture(f"things/die-{value}")
            places[name] = place_of_number(names[name])
        elif not isinstance(value, str):
            continue
        elif name in _CHILDREN:
            names[name], places[name] = town.child[value].name, f"children/{value}/name"
            shown[name] = Picture(child=value)
        elif name == "house":
            house = town.house[value]
            names[name], places[name] = house.name, f"houses/{value}/name"
            shown[name], shown["key"] = Picture(house=house), Picture(key=house)
        elif name == "toy":
            toy = town.toy[value]
            names[name], places[name] = toy.name, f"toys/{value}/name"
            shown[name] = Picture(f"toys/{toy.picture}")
    return names, places, shown


def _pictures(town: Town, code: str) -> list[str]:
    """The editor's picture takes the place of the drawings. Whom and what it is about stay."""
    usual = LINES[code][1]
    if code not in town.line or not (own := town.line[code].picture):
        return list(usual)
    about = [at for at, each in enumerate(usual) if "/" not in each and each != "pet"]
    kept = usual[about[0] :] if about else ()
    return [own, *(each for each in kept if each in MARKS or "/" not in each)]


def _speaker(message: Message) -> str:
    visitor = message.code.partition("_")[0]
    if visitor in ("fairy", "goblin"):
        return visitor
    child = message.values.get("child")
    return f"children/{child}" if isinstance(child, str) else "radio"
