"""The badges for the editor's own traits. Each says which trait it is about, and no two agree."""

from collections import Counter
from dataclasses import dataclass, replace

from games.town.content import Child, Town, Trait, TraitValue, once_per_town
from media.town import grammar, signs, words
from media.town.colour_names import paint_called
from media.town.colours import Paint
from media.town.writing import width_of

#: The widest text that fits a round badge.
_ROUND = 2.1
_BIG = frozenset({"big", "large", "gross", "grosse", "grand", "grande"})
_SMALL = frozenset({"small", "little", "klein", "kleine", "petit", "petite", "pequeña"})


@dataclass(frozen=True)
class Badge:
    """With nothing to show, it keeps the trait's place on the card."""

    trait: str
    picture: str = ""
    text: str = ""
    paint: Paint | None = None
    #: The trait's name, written small above a number or a letter.
    caption: str = ""
    #: The picture is drawn small, for a small nose.
    is_small: bool = False
    #: How wide the widest badge in this place is, in the whole cast. It is 0 if all are round.
    room: float = 0

    @property
    def has_emblem(self) -> bool:
        return bool(self.picture or self.paint)

    @property
    def is_empty(self) -> bool:
        return not (self.has_emblem or self.text)


def badges_of(town: Town, child: Child) -> tuple[Badge, ...]:
    """One for each place on this cast's cards."""
    badges = []
    for traits, room in _places(town):
        held = (_shown(town, trait, child.value_of(trait)) for trait in traits)
        badges.append(replace(next(filter(None, held), Badge(traits[0].id)), room=room))
    return tuple(badges)


def badge_of(town: Town, trait: Trait, value: TraitValue) -> Badge:
    if trait.is_number:
        return _written(trait, words.value_name(trait, value))
    return _all_badges(town).get((trait.id, value)) or _plain(trait, value)


def _shown(town: Town, trait: Trait, value: TraitValue | None) -> Badge | None:
    if value is None or value is False or value in trait.nothing:
        return None
    return badge_of(town, trait, value)


@once_per_town
def _places(town: Town) -> list[tuple[list[Trait], float]]:
    """Columns such as "blue eyes" and "brown eyes" share a place, if no child has both."""
    groups: dict[str, list[Trait]] = {}
    for trait in town.traits:
        if trait.on_cards and not trait.look and not _is_on_the_face(town, trait):
            sign = signs.sign_of(trait).replace("signs/girl", "signs/boy")
            sign = sign.replace("signs/right-hand", "signs/left-hand")
            sharing = groups.get(sign, [])
            both = zip(*(town.columns[each.id] for each in (trait, *sharing)), strict=True)
            can_share = sign and trait.kind == "yes_no" and all(sum(map(bool, b)) < 2 for b in both)
            groups.setdefault(sign if can_share else trait.id, []).append(trait)
    places = []
    for traits in groups.values():
        held = [b for t in traits for v in set(town.columns[t.id]) if (b := _shown(town, t, v))]
        if held:
            places.append((traits, max(map(_room_for, held))))
    return places


def _room_for(badge: Badge) -> float:
    width = width_of(badge.text)
    return width + badge.has_emblem if width > _ROUND else 0


def _is_on_the_face(town: Town, trait: Trait) -> bool:
    """Whether it is the word that a word card shows anyway."""
    pairs = zip(town.children, town.columns[trait.id], strict=True)
    if town.cards != "word" or town.card_trait in town.trait:
        return town.cards == "word" and trait.id == town.card_trait
    return all(child.name.strip() == words.value_name(trait, value) for child, value in pairs)


@once_per_town
def _all_badges(town: Town) -> dict[tuple[str, TraitValue], Badge]:
    """Two that would look alike, such as "big" for a nose and a mouth, are spelt out."""
    own = [trait for trait in town.traits if not trait.look]
    plain = {(t.id, v): _plain(t, v) for t in own for v in t.values if v is not False}
    held = Counter(replace(badge, trait="") for badge in plain.values())
    for (trait_id, value), badge in plain.items():
        if held[replace(badge, trait="")] > 1:
            trait = town.trait[trait_id]
            name, word = _name(trait), "" if value is True else words.value_name(trait, value)
            text = f"{name}: {word}" if name and word else name or word
            plain[trait_id, value] = replace(badge, text=text or badge.text, caption="")
    return plain


def _plain(trait: Trait, value: TraitValue) -> Badge:
    sign, name = signs.sign_of(trait), _name(trait)
    choice = next((choice for choice in trait.choices if choice.id == value), None)
    if trait.kind == "yes_no" or choice is None:
        return _for_yes(trait)
    if signs.can_be_shown(choice.picture):
        return Badge(trait.id, choice.picture)
    word = words.value_name(trait, value).strip() or "?"
    if picture := signs.sign_of_choice(trait, word):
        return Badge(trait.id, picture)
    if (paint := paint_called(word)) and _are_colours(trait):
        if sign in signs.TAKE_A_COLOUR:
            return Badge(trait.id, sign, paint=paint)
        return Badge(trait.id, text=name, paint=paint)
    if sign and word.casefold() in _BIG | _SMALL:
        return Badge(trait.id, sign, is_small=word.casefold() in _SMALL)
    return _written(trait, word)


def _for_yes(trait: Trait) -> Badge:
    """Its name may say more, as in "blue eyes" or "small nose"."""
    sign, said = signs.sign_of(trait), signs.words_in(trait.name)
    if not sign or sign == trait.picture:
        return Badge(trait.id, sign, "" if sign else _name(trait) or "?")
    paints = filter(None, map(paint_called, said if sign in signs.TAKE_A_COLOUR else ()))
    return Badge(trait.id, sign, paint=next(paints, None), is_small=bool(_SMALL & set(said)))


def _written(trait: Trait, text: str) -> Badge:
    """A word may speak for itself. A number or a letter doesn't."""
    sign, name = signs.sign_of(trait), _name(trait)
    if sign or not (trait.is_number or len(text) < 3):
        return Badge(trait.id, sign, text)
    if width_of(text) > _ROUND:
        return Badge(trait.id, text=f"{name} {text}".strip())
    return Badge(trait.id, text=text, caption=name)


def _are_colours(trait: Trait) -> bool:
    """Among apples and pears, an orange is none."""
    names = [choice.name for choice in trait.choices if choice.id not in trait.nothing]
    return 2 * sum(bool(paint_called(name)) for name in names) > len(names) or (
        signs.sign_of(trait) in signs.TAKE_A_COLOUR
    )


def _name(trait: Trait) -> str:
    return grammar.tidy(trait.name).strip()
