"""One line of the radio in Feel & Find. Its words are in `media.pouch.wordings`.

A figure's name is a line of its own, never part of a sentence: it is the editor's word, in the
pack's language, and no grammar of ours would fit every name.
"""

from dataclasses import dataclass

from games.pouch.content import Figure
from games.pouch.sight import SeenPlayer
from media import art
from media.pouch.wordings import wording
from media.voices.pieces import Phrase, place_of_number


@dataclass(frozen=True)
class PouchLine(Phrase):
    #: Said when the table arrives. The others wait for a tap on the radio.
    is_fresh: bool = True
    is_caption: bool = False
    #: Said to its end even if the players tap on.
    is_news: bool = False
    #: Said only after a quiet while, or when an adult helps.
    is_nudge: bool = False
    #: The name of the figure that is to be found.
    is_cue: bool = False


def radio_line(
    code: str, player: SeenPlayer | None = None, count: int = 0, **flags: bool
) -> PouchLine:
    values, named = {"count": str(count)}, {"count": place_of_number(str(count))}
    if player:
        pet = pet_line(player)
        values["pet"], named["pet"] = pet.wording, pet.source
    return PouchLine(f"lines/{code}", wording(code, count), values, named, "", "", **flags)


def pet_line(player: SeenPlayer) -> PouchLine:
    return PouchLine(f"pets/{player.pet}", art.label(f"pets/{player.pet}"))


def figure_line(figure: Figure, language: str) -> PouchLine:
    return PouchLine(f"figures/{figure.id}/name", figure.name, language=language)


def cheer(turn: int) -> str:
    cheers = ("fits", "found_it", "same")
    return cheers[turn % len(cheers)]
