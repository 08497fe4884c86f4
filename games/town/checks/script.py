"""Checks of what the radio says: its placeholders, and that nothing lacks words in its language."""

from collections.abc import Iterator

from games.packs.problems import Problem, error, warning
from games.town import script
from games.town.content import RadioLine, Town
from games.town.slips import dropped, first_slip


def check_script(town: Town) -> Iterator[Problem]:
    for hint in script.hints_in_use(town):
        yield from _placeholders(f"hints/{hint.id}/text", hint.text, "hint")
    said = script.codes_of(town)
    for line in town.lines:
        if line.id in said or line.id not in script.CODES:
            yield from _line(town, line)
    if untyped := script.untyped_hints(town):
        place = f"hints/{untyped[0].id}/text"
        if town.hint_language:
            yield error(place, "untyped_hints", count=len(untyped))
        else:
            # They fall back to the product's language together with the radio's other lines.
            yield warning(place, "untyped_hints", count=len(untyped))
    # Most towns are never printed, so it is the print page that tells of the printed board's lines.
    # Nor need a town be played without its board.
    aside = script.PAPER_CODES | (script.BOARDLESS_CODES if town.has_board else frozenset())
    if codes := set(script.untyped_lines(town)) - aside:
        yield warning("lines", "untyped_lines", count=len(codes))


def _line(town: Town, line: RadioLine) -> Iterator[Problem]:
    if line.id not in script.CODES:
        yield warning(f"lines/{line.id}", "unknown_line", line=line.id)
        return
    for wording, text in script.wordings(town, line.id).items():
        place = f"lines/{line.id}/wordings/{wording}/text"
        yield from _placeholders(place, text, line.id)
        if missing := dropped(text, script.SLOTS[line.id]):
            # The line's pictures still show the fact, so the game can be won.
            yield warning(place, "line_drops_fact", line=line.id, names=missing)


def _placeholders(place: str, text: str, code: str) -> Iterator[Problem]:
    if slip := first_slip(text, script.SLOTS[code]):
        fault = "unknown_placeholder" if slip.is_whole else "broken_placeholder"
        yield error(place, fault, line=code, typed=slip.typed, meant=slip.meant)
