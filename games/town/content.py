"""What an editor writes for Lost Pets. Where a pin is None, each game deals it afresh."""

from collections.abc import Callable, Mapping
from functools import cached_property, wraps
from typing import Annotated, Any, Literal, Self, TypeAlias, TypeVar

from pydantic import Field

from games.geometry.outline import Outline
from games.packs import limits
from games.packs.parts import Id, Language, Line, MediaName, Name, Pack, Part, Parts, Record
from games.town.looks import LOOKS, Feature, Look, ToyPicture, WallColour
from games.town.nothing import words_for_nothing
from games.town.pack_rules import Rules, Spell
from games.town.pictures import Picture
from games.town.questions import MAX_QUESTIONS, MadeQuestions, Question
from games.town.riddle_rules import RiddleRules

COLUMNS, ROWS = 7, 4

#: Yes or no, a number, or the id of a choice.
TraitValue: TypeAlias = (
    bool
    | Annotated[int, Field(ge=-(10**9), le=10**9)]
    | Annotated[float, Field(ge=-(10**9), le=10**9)]
    | Id
)

Test = Literal[
    "is", "is_not", "one_of",
    "less", "more", "between", "even", "odd", "multiple_of", "ones_digit", "tens_digit",
    "digit_sum",
]  # fmt: skip


def is_stored(picture: str) -> bool:
    """Whether a `Picture` is the editor's own, and none of the product's drawings."""
    return picture.endswith(".jpg")


class Cell(Record):
    """A place on the wide map's grid."""

    x: int = Field(ge=0, lt=COLUMNS)
    y: int = Field(ge=0, lt=ROWS)


class Choice(Part):
    name: Name = ""
    picture: Picture = ""


class Trait(Part):
    """Something that tells children apart. With a `look`, it is drawn on the doll."""

    name: Name = ""
    kind: Literal["yes_no", "choice", "number"] = "yes_no"
    look: Look | None = None
    picture: Picture = ""
    on_cards: bool = Field(default=True, description="If not, only the hints tell of it")
    choices: Parts[Choice] = Field([], max_length=limits.MAX_TRAIT_VALUES)

    @cached_property
    def values(self) -> tuple[TraitValue, ...]:
        """All that a child can have. A number trait has no such list."""
        if self.look:
            return LOOKS[self.look]
        if self.kind == "yes_no":
            return (False, True)
        return tuple(choice.id for choice in self.choices) if self.kind == "choice" else ()

    @cached_property
    def nothing(self) -> tuple[str, ...]:
        """Its own choices that are called "none" or the like. The first stands for them all."""
        own = self.choices if self.kind == "choice" and not self.look else []
        words = words_for_nothing([choice.name for choice in own], self.name)
        return tuple(choice.id for choice in own if choice.name in words)

    def counted_as(self, value: TraitValue) -> TraitValue:
        return self.nothing[0] if value in self.nothing else value

    @property
    def is_number(self) -> bool:
        return self.kind == "number" and not self.look

    def allows(self, value: TraitValue) -> bool:
        if self.is_number:
            return not isinstance(value, bool | str)
        # Python holds 1 equal to True, and a pack doesn't.
        return isinstance(value, bool | str) and value in self.values


class Child(Part):
    name: Name = ""
    skin: int = Field(0, ge=0, le=3)
    photo: MediaName | None = Field(None, description="Shown in place of the doll's face")
    traits: dict[Id, TraitValue] = Field({}, max_length=limits.MAX_TRAITS)
    looks: dict[Look, TraitValue] = Field(
        {}, description="Drawn where the town has no such trait. No hint tells of them"
    )
    home: Id | None = None
    in_forest: bool = Field(default=False, description="Always starts in the forest clearing")
    friend: Id | None = Field(None, description="Who calls this child out of the forest")

    def value_of(self, trait: Trait) -> TraitValue | None:
        """What the card shows. Only the editor's own choices and numbers can be left blank.

        Beside a choice such as "none" a blank is that choice, or "has no pet" would rule it out.
        """
        value = self.traits.get(trait.id)
        if value is not None and trait.allows(value):
            return trait.counted_as(value)
        if trait.look or trait.kind == "yes_no":
            return trait.values[0]
        return trait.nothing[0] if trait.nothing else None


class House(Part):
    """A house, and its key, which shows the feature. `name` fits in "I live in …"."""

    name: Name = ""
    feature: Feature = "teapot"
    outline: Outline | None = Field(None, description="Shown in place of the feature")
    photo: MediaName | None = Field(None, description="Shown in place of feature and outline")
    colour: WallColour | None = Field(None, description="Of the walls, with an outline or a photo")
    at: Cell
    key_holder: Id | None = None


class Crossroad(Part):
    at: Cell
    clockwise: bool = True


class Path(Part):
    """Joins two houses or crossroads."""

    start: Id
    end: Id
    bridge: bool = False


class Toy(Part):
    name: Name = ""
    picture: ToyPicture = "teddy"
    holder: Id | None = None


class Star(Part):
    holder: Id | None = None
    spell: Spell | None = None


class Hint(Part):
    """A line, and the children whom it is true of: those who pass a test of one trait.

    With no trait it is a riddle, true of the ticked `children`. With no `text` the product words
    the test in the pack's language.
    """

    on: bool = True
    text: Line = ""
    picture: Picture = ""
    trait: Id | None = None
    question: Id | None = Field(None, description="Earns this hint, and no other")
    test: Test = "is"
    values: list[TraitValue] = Field([], max_length=limits.MAX_TRAIT_VALUES)
    children: list[Id] = Field([], max_length=limits.MAX_CHILDREN)
    unasked: list[Id] = Field(
        [],
        max_length=limits.MAX_CHILDREN,
        description="Children who came after the riddle. Nobody has said if it is true of them",
    )

    @property
    def denies(self) -> bool:
        """Whether it says what the owner has not: "no hat", "no glasses", "not red"."""
        if self.trait is None or self.test not in ("is", "is_not"):
            return False
        lacks = any(value is False or value == "none" for value in self.values[:1])
        return lacks != (self.test == "is_not")


class Step(Part):
    """A hint of a pinned story. With a `door`, it is given at that house; else at the next."""

    hint: Id
    door: Id | None = None


class Wording(Part):
    text: Line = ""


class RadioLine(Part):
    """The editor's own words or picture for one of the radio's lines. Its id is that line's code.

    Of several wordings one is chosen each time. With none, the product's own is said.
    """

    wordings: Parts[Wording] = Field([], max_length=limits.MAX_WORDINGS)
    picture: Picture = ""


_Part = TypeVar("_Part", bound=Part)


def _by_id(parts: list[_Part]) -> dict[str, _Part]:
    return {part.id: part for part in parts}


class Town(Pack):
    game: Literal["town"] = "town"

    traits: Parts[Trait] = Field([], max_length=limits.MAX_TRAITS)
    children: Parts[Child] = Field([], max_length=limits.MAX_CHILDREN)
    host: Id | None = None
    cards: Literal["doll", "word"] = "doll"
    card_trait: Id | None = Field(None, description="What a word card shows, if not the name")

    has_board: bool = Field(default=True, description="If not, it is a cast and hints alone")
    houses: Parts[House] = Field([], max_length=limits.MAX_HOUSES)
    hall: Id | None = None
    crossroads: Parts[Crossroad] = Field([], max_length=limits.MAX_CROSSROADS)
    paths: Parts[Path] = Field([], max_length=limits.MAX_PATHS)
    river: list[Cell] = Field([], max_length=COLUMNS * ROWS, description="It ends in a pond")
    clearing: Cell | None = None

    toys: Parts[Toy] = Field([], max_length=limits.MAX_TOYS)
    stars: Parts[Star] = Field([], max_length=limits.MAX_STARS)

    hints: Parts[Hint] = Field([], max_length=limits.MAX_HINTS)
    hint_language: Language | None = Field(None, description="If not the pack's own")
    hint_voice: Name = Field("", description="A browser's voice, taken on devices that have it")
    lines: Parts[RadioLine] = Field([], max_length=limits.MAX_RADIO_LINES)
    owner: Id | None = None
    story: Parts[Step] = Field([], max_length=limits.MAX_HOUSES)

    questions: Parts[Question] = Field([], max_length=MAX_QUESTIONS)
    made_questions: MadeQuestions = MadeQuestions()
    questions_like_hints: bool = Field(
        default=False, description="The editor's questions are in `hint_language`"
    )

    rules: Rules = Rules()
    riddle: RiddleRules = RiddleRules()

    @cached_property
    def trait(self) -> dict[str, Trait]:
        return _by_id(self.traits)

    @cached_property
    def child(self) -> dict[str, Child]:
        return _by_id(self.children)

    @cached_property
    def house(self) -> dict[str, House]:
        return _by_id(self.houses)

    @cached_property
    def crossroad(self) -> dict[str, Crossroad]:
        return _by_id(self.crossroads)

    @cached_property
    def toy(self) -> dict[str, Toy]:
        return _by_id(self.toys)

    @cached_property
    def hint(self) -> dict[str, Hint]:
        return _by_id(self.hints)

    @cached_property
    def question(self) -> dict[str, Question]:
        return _by_id(self.questions)

    @cached_property
    def line(self) -> dict[str, RadioLine]:
        return _by_id(self.lines)

    @cached_property
    def columns(self) -> dict[str, list[TraitValue | None]]:
        """For each trait, every child's value, in the cast's order."""
        return {trait.id: self._column(trait) for trait in self.traits}

    def _column(self, trait: Trait) -> list[TraitValue | None]:
        # Worked out once for each value that is held. The type keeps True apart from 1.
        held = [child.traits.get(trait.id) for child in self.children]
        keys = list(zip(held, map(type, held), strict=True))
        holders = dict(zip(keys, self.children, strict=True))
        shown = {key: child.value_of(trait) for key, child in holders.items()}
        return [shown[key] for key in keys]

    @cached_property
    def _worked_out(self) -> dict[object, Any]:
        return {}

    @property
    def shown_trait(self) -> Trait | None:
        """The trait whose value stands on each word card, in place of the name."""
        return self.trait.get(self.card_trait or "") if self.cards == "word" else None

    def trait_for(self, look: Look) -> Trait | None:
        return next((trait for trait in self.traits if trait.look == look), None)

    def pictures(self) -> set[str]:
        choices = [choice for trait in self.traits for choice in trait.choices]
        answers = [answer for question in self.questions for answer in question.answers]
        pictured = (self.traits, choices, self.hints, self.lines, self.questions, answers)
        names = {each.picture for parts in pictured for each in parts}
        names |= {each.photo or "" for parts in (self.children, self.houses) for each in parts}
        return set(filter(is_stored, names))

    def with_pictures(self, new_names: Mapping[str, str]) -> Self:
        data = self.model_dump(mode="json")
        choices = [choice for trait in data["traits"] for choice in trait["choices"]]
        asked = [part for each in data["questions"] for part in (each, *each["answers"])]
        for part in (*data["traits"], *choices, *data["hints"], *data["lines"], *asked):
            part["picture"] = new_names.get(part["picture"], part["picture"])
        for part in (*data["children"], *data["houses"]):
            part["photo"] = new_names.get(part["photo"], part["photo"])
        return self.model_validate(data)


_T = TypeVar("_T")


def once_per_town(work_out: Callable[[Town], _T]) -> Callable[[Town], _T]:
    """A town never changes, so what follows from it is kept with it."""

    @wraps(work_out)
    def remembering(town: Town) -> _T:
        known: dict[object, _T] = town._worked_out
        if work_out not in known:
            known[work_out] = work_out(town)
        return known[work_out]

    return remembering
