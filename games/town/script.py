"""The placeholders of the radio's lines, and the languages in which hints need typing.

A placeholder such as `{child}` is plain substitution. Nothing else in a wording has a meaning.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from games.town.asking.dealing import has_questions
from games.town.content import Hint, Town

#: The languages in which the product has sentences of its own.
_PRODUCT_LANGUAGES = ("en", "de")

_PLACEHOLDER = re.compile(r"\{([a-z]+)\}")


@dataclass(frozen=True)
class Slots:
    """`child` is who speaks, `other` whom the line is about, and `pet` the one who is up."""

    offered: tuple[str, ...]
    #: Without these the players would not learn what the line is there to tell.
    needed: tuple[str, ...]


def _slots(codes_by_names: Mapping[str, str]) -> dict[str, Slots]:
    return {
        code: Slots(
            offered=tuple(name.rstrip("!") for name in names.split()),
            needed=tuple(name[:-1] for name in names.split() if name.endswith("!")),
        )
        for names, codes in codes_by_names.items()
        for code in codes.split()
    }


#: For each code. A "!" marks what is needed. News has no `pet`: the next pet is up as it is told.
SLOTS = _slots(
    {
        "": """welcome die_all one_left won dark no_toys game_over paused fairy_crossroad
            goblin_teases goblin_crossroad goblin_crossroads goblin_bridge goblin_time
            fairy_finds more_time last_round""",
        "pet": """to_roll to_turn to_walk to_fly to_wait to_flip fairy_turn too_far house_taken
            nobody_there cannot_come not_passed not_here is_open not_your_turn not_now
            pet_joins""",
        "child": """hint has_more has_no_more host_opens advice_doors advice_ask spell_fly
            spell_bridge spell_crossroads spell_clock spell_ward extra_hint""",
        "child pet": """to_open ask_first nothing_left all_open no_star toy_missing hints_first
            not_me""",
        "other pet": "to_walk_with to_choose to_give to_where to_ask to_show_toy",
        "other! pet": "to_place to_take to_let_go to_pick to_call_host still_possible",
        "other house pet": "to_door",
        "other house! pet": "to_walk_home",
        "house! pet": "to_visit",
        "child house": "door_opens wrong_house",
        "child house!": "gives_key lives_at",
        "child house pet": "already_open key_missing",
        "child house! pet": "not_at_home visit_me",
        "child toy": "gives_toy wrong_guess",
        "child toy pet": "found",
        "child friend!": "calls_friend",
        "child other!": "advice_visit",
        "child other! house!": "advice_key",
        "child other! toy": "advice_toy",
        "child other! friend!": "advice_friend",
        "other!": "goblin_forest",
        "other! house!": "goblin_moves",
        "owner!": "owner_was",
        "time!": "time_is",
    }
)
#: What the radio says only beside a printed board.
SLOTS |= _slots(
    {
        "": """paper_board paper_cards paper_things paper_small_cards paper_take_along
            paper_die_one paper_die_all paper_die_numbers paper_check paper_turn_one paper_turn_all
            paper_may_turn paper_open_one paper_open_all paper_open_bridge paper_close_bridge
            paper_flip paper_think paper_go_on paper_or_wait paper_chores_first
            paper_child_first""",
        "pet": "paper_roll paper_walk paper_fly paper_which_house",
        "number!": "paper_rolled paper_turn_this",
        "house": "paper_key",
        "house!": "paper_pets",
        "toy": "paper_toy paper_spent_toy",
        "other!": "paper_forest paper_in_forest",
        "other! pet": "paper_go_to",
        "other house": "paper_used_key",
        "other! house!": "paper_stand paper_sign paper_take_home",
        "other! friend!": "paper_come",
    }
)
#: What it says only in the riddle.
SLOTS |= _slots(
    {
        "": """riddle_welcome riddle_wait riddle_yes riddle_no riddle_untrue riddle_turn
            riddle_go_on riddle_missed riddle_well_done riddle_hint_first""",
        "pet": "riddle_listen riddle_ask riddle_name",
        "number!": "riddle_look_again",
        "child": "riddle_not_me",
    }
)
#: What it says only in a pack with questions.
SLOTS |= _slots({"": "earn_right", "pet": "earn_ask earn_again"})
#: What it says only in pairs.
SLOTS |= _slots(
    {
        "": """pairs_welcome pairs_frame pairs_frame_number pairs_idea pairs_answer pairs_guess
            pairs_all_again pairs_keep_one pairs_help pairs_help_back pairs_swap pairs_last_round
            pairs_won""",
        "pet!": "pairs_look_away pairs_peek",
        "pet": "pairs_remember pairs_ask pairs_name",
        "child": "pairs_not_me pairs_found",
        "owner!": "pairs_it_was",
    }
)
#: The lines that an editor can reword. A hint has its words with it.
CODES = tuple(code for code in SLOTS if code != "hint")
PAPER_CODES = frozenset(code for code in CODES if code.startswith("paper_"))
_EARNING_CODES = frozenset(code for code in CODES if code.startswith("earn_"))
#: All that the riddle says, with the lines that it shares with the town.
_RIDDLE_CODES = frozenset(code for code in CODES if code.startswith("riddle_")) | {
    "to_flip", "still_possible", "not_me", "found", "won", "owner_was", "fairy_finds",
    "pet_joins", "more_time", "last_round", "not_your_turn", "not_now", "game_over",
}  # fmt: skip
#: What is said only where there is no board.
BOARDLESS_CODES = frozenset(code for code in CODES if code.startswith(("riddle_", "pairs_")))


def codes_of(town: Town) -> tuple[str, ...]:
    """The lines that this pack's radio can say."""
    said = set(CODES) if town.has_board else _RIDDLE_CODES | BOARDLESS_CODES
    said = said | _EARNING_CODES if has_questions(town) else said - _EARNING_CODES
    return tuple(code for code in CODES if code in said)


def placeholders_in(text: str) -> list[str]:
    return _PLACEHOLDER.findall(text)


def fill(text: str, names: Mapping[str, str]) -> str:
    """In one pass, so a name that looks like a placeholder stays as it is."""
    return _PLACEHOLDER.sub(lambda found: names.get(found[1], found[0]), text)


def product_speaks(language: str) -> bool:
    return language.partition("-")[0] in _PRODUCT_LANGUAGES


def hints_language(town: Town) -> str:
    return town.hint_language or town.language


def frame_speech(town: Town) -> tuple[str, str]:
    """The language of the pack's own sentence frame, and the voice that was chosen for that."""
    language = town.riddle.frame_language or hints_language(town)
    return language, town.hint_voice if language == hints_language(town) else ""


def wordings(town: Town, code: str) -> dict[str, str]:
    """The editor's wordings of a line by their ids, without those that are still blank."""
    own = town.line[code].wordings if code in town.line else []
    return {each.id: each.text.strip() for each in own if each.text.strip()}


def hints_in_use(town: Town) -> list[Hint]:
    pinned = {step.hint for step in town.story}
    return [hint for hint in town.hints if hint.on or hint.id in pinned]


def untyped_hints(town: Town) -> list[Hint]:
    """Hints that a game may give, and that nobody has worded in the hints' language."""
    if product_speaks(hints_language(town)):
        return []
    return [hint for hint in hints_in_use(town) if hint.trait and not hint.text.strip()]


def untyped_lines(town: Town) -> list[str]:
    """The codes of the lines that nobody has worded in the pack's language."""
    if product_speaks(town.language):
        return []
    return [code for code in codes_of(town) if not wordings(town, code)]
