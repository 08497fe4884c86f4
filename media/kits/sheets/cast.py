"""The printed cast. What a hint asks about is said in words, which a copier can't lose."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from games.town.chart import chart_cells, chart_columns
from games.town.content import Town, Trait
from media import svg
from media.kits.press import Press
from media.kits.scenes.pictures import Picture
from media.templatetags import town_art
from media.town import words
from media.town.dolls import Doll, doll_of
from media.town.writing import width_of

_BUST, _CARD, _FACE_MM = (-38, -48, 76, 94), (-31, -43, 63, 89), 20


@dataclass
class Cast:
    town: Town
    press: Press
    _dolls: dict[str, Doll] = field(default_factory=dict)
    _faces: dict[tuple[str, bool], Picture] = field(default_factory=dict)

    def name(self, child: str) -> str:
        doll = self._doll(child)
        return doll.word or doll.name.strip() or "?"

    def wall(
        self, children: Sequence[str], traits: Collection[str | None], *, as_cards: bool = False
    ) -> dict[str, Any]:
        """These children with these traits. `as_cards` draws them as on screen, with badges."""
        told = [each for each in self.town.traits if each.id in traits and not self._names(each)]
        cards = {child: self._card(child, told, as_cards) for child in children}
        columns = chart_columns(self.town)
        if columns and not told and not any(card["face"] for card in cards.values()):
            cells = chart_cells(self.town, children)
            return {"columns": columns, "cells": [each and self.name(each) for each in cells]}
        facts = zip(*(card["facts"] for card in cards.values()), strict=True)
        return {
            "cards": list(cards.values()),
            "widest_name": max(map(self.name, children), key=width_of),
            "widest_facts": [max(each, key=lambda fact: width_of(fact[1])) for each in facts],
        }

    def face(self, child: str, *, as_card: bool = False) -> Picture | None:
        doll = self._doll(child)
        if doll.word and not doll.photo:
            return None
        if (child, as_card) not in self._faces:
            if doll.is_dressed or (as_card and doll.badges):
                drawing, box = town_art.card(doll, x=0), _CARD
            else:
                drawing, box = svg.render("town/kit/_bust", doll=doll), _BUST
            self._faces[child, as_card] = self.press.scene(drawing, box, _FACE_MM)
        return self._faces[child, as_card]

    def _card(self, child: str, traits: list[Trait], as_card: bool) -> dict[str, Any]:
        held = self.town.child[child].value_of
        facts = [
            (words.trait_label(trait), words.value_name(trait, held(trait)) or "–")
            for trait in traits
        ]
        return {"name": self.name(child), "face": self.face(child, as_card=as_card), "facts": facts}

    def _names(self, trait: Trait) -> bool:
        """Whether the cards' names say it already."""
        pairs = zip(self.town.child, self.town.columns[trait.id], strict=True)
        return all(self.name(child) == words.value_name(trait, value) for child, value in pairs)

    def _doll(self, child: str) -> Doll:
        if child not in self._dolls:
            self._dolls[child] = doll_of(self.town, child)
        return self._dolls[child]
