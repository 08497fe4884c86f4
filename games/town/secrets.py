"""Deals what nobody may see: the owner, the homes, who holds what, and the best friends."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.chance import Chance
from games.town import cast, casting
from games.town.content import Town
from games.town.levels import Options
from games.town.pack_rules import Spell
from games.town.state import Gift, Secrets


@dataclass(frozen=True)
class Givens:
    """What is known before the secrets are dealt."""

    options: Options
    children: list[str]
    host: str
    forest: list[str]

    @property
    def guests(self) -> list[str]:
        return [child for child in self.children if child != self.host]

    def pin(self, pinned: str | None) -> str | None:
        """Little ones ignores pins."""
        return None if self.options.little else pinned


def deal_secrets(town: Town, table: Givens, starts: Mapping[str, str], chance: Chance) -> Secrets:
    # Stars are dealt first: they lie face up, so they must not depend on where the children start.
    spells = _spells(town, table, chance)
    pinned = town.owner if casting.only_story_tells_apart(town) else table.pin(town.owner)
    owner = pinned or chance.pick(table.children)
    homes = _homes(town, table, starts, chance)
    gifts = _gifts(town, table, set(homes.values()), chance)
    homes[table.host] = str(town.hall)
    return Secrets(owner, homes, gifts, _friends(town, table, chance), spells)


def _spells(town: Town, table: Givens, chance: Chance) -> dict[str, Spell | None]:
    if table.options.little or not town.rules.spells:
        return {}
    spells = {star.holder: star.spell for star in town.stars if star.holder}
    free = chance.shuffled(child for child in table.guests if child not in spells)
    dealt = [star.spell for star in town.stars if not star.holder]
    return spells | dict(zip(free, dealt, strict=False))


def _homes(town: Town, table: Givens, starts: Mapping[str, str], chance: Chance) -> dict[str, str]:
    homes = {c: home for c in table.guests if (home := table.pin(town.child[c].home))}
    children = [child for child in table.guests if child not in homes]
    houses = chance.shuffled(h for h in town.house if h != town.hall and h not in homes.values())
    # With more houses than children, a key that the editor pinned should open a door.
    houses.sort(key=lambda house: not table.pin(town.house[house].key_holder))
    if len(children) == 1:
        houses.sort(key=lambda house: house == starts.get(children[0]))
    if not table.options.little:
        doors = cast.pinned_houses(town)
        houses.sort(key=lambda house: house not in doors)

    houses = chance.shuffled(houses[: len(children)])
    for number, child in enumerate(children):
        if houses[number] == starts.get(child) and len(houses) > 1:
            other = (number + 1 + chance.below(len(houses) - 1)) % len(houses)
            houses[number], houses[other] = houses[other], houses[number]
    return homes | dict(zip(children, houses, strict=True))


def _gifts(
    town: Town, table: Givens, lived_in: set[str], chance: Chance
) -> dict[str, tuple[Gift, ...]]:
    toys = sorted(chance.shuffled(town.toys), key=lambda toy: not table.pin(toy.holder))
    toys = toys[
        : 1 if table.options.little else min(len(table.children) // 2, town.rules.most_toys)
    ]
    things = [
        *((Gift("key", h.id), h.key_holder) for h in town.houses if h.id in lived_in),
        *((Gift("toy", toy.id), toy.holder) for toy in toys),
    ]

    hands: dict[str, list[Gift]] = {child: [] for child in chance.shuffled(table.guests)}
    for gift, holder in sorted(chance.shuffled(things), key=lambda pair: not table.pin(pair[1])):
        hands[table.pin(holder) or min(hands, key=lambda child: len(hands[child]))].append(gift)

    for hand in hands.values():
        hand[:] = chance.shuffled(hand)
    holders = [hand for hand in hands.values() if hand]
    advice = round(table.options.difficulty.advice * len(table.children) / 10)
    for hand in (chance.shuffled(holders) * advice)[:advice]:
        hand.insert(chance.below(len(hand)), Gift("advice"))
    # Everybody has something to give, or a greyed-out action would tell who holds nothing.
    return {child: tuple(hands[child] or [Gift("advice")]) for child in table.guests}


def _friends(town: Town, table: Givens, chance: Chance) -> dict[str, str]:
    pinned = {child: town.child[child].friend for child in table.forest}
    free = chance.shuffled(child for child in table.guests if child not in table.forest)
    free.sort(key=lambda child: child in pinned.values())
    return {child: friend or free.pop(0) for child, friend in pinned.items()}
