"""The radio's lines as an editor meets them: in groups, with names for their placeholders."""

from dataclasses import dataclass, replace

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.town import script
from games.town.content import Town
from media.town.radio_lines import LINES

PLACEHOLDER_NAMES: dict[str, str | Promise] = {
    "child": _("the child who speaks"),
    "other": _("the child it is about"),
    "friend": _("the friend in the forest"),
    "owner": _("the owner"),
    "house": _("the house"),
    "toy": _("the toy"),
    "pet": _("the pet whose turn it is"),
    "time": _("the time of day"),
    "number": _("the number"),
}


@dataclass(frozen=True)
class Group:
    key: str
    title: str | Promise
    #: When its lines are heard.
    about: str | Promise
    picture: str
    codes: tuple[str, ...]


def _like(*starts: str) -> tuple[str, ...]:
    return tuple(code for start in starts for code in LINES if code.startswith(start))


_TOLD = [
    Group("opening", _("Opening story"), _("As the game begins"), "things/radio", ("welcome",)),
    Group(
        "giving",
        _("Giving"),
        _("A child hands over a key or a toy, or calls a friend"),
        "icons/give",
        _like("gives_", "calls_friend", "has_", "host_opens"),
    ),
    Group(
        "advice",
        _("Advice"),
        _("A child tells who has what, or what to do"),
        "things/hint",
        _like("advice_"),
    ),
    Group(
        "doors",
        _("Homes and doors"),
        _("A child tells where it lives, or comes home"),
        "icons/door",
        ("lives_at", "door_opens", "wrong_house", "one_left"),
    ),
    Group(
        "earning",
        _("Earning a hint"),
        _("The players answer a question"),
        "things/star",
        _like("earn_"),
    ),
    Group("fairy", _("The fairy"), _("She comes to help"), "things/fairy", _like("fairy_")),
    Group("goblin", _("The goblin"), _("He plays a trick"), "things/goblin", _like("goblin_")),
    Group(
        "magic",
        pgettext_lazy("radio lines", "Magic"),
        _("A child with a star casts a spell"),
        "icons/magic",
        _like("spell_"),
    ),
    Group(
        "ending",
        _("Winning and losing"),
        _("The pets ask a child, and the game ends"),
        "things/trophy",
        ("found", "won", "wrong_guess", "dark", "no_toys", "owner_was", "time_is"),
    ),
    Group(
        "class",
        _("In a class"),
        _("A pet joins, or the teacher helps or ends the game"),
        "icons/clock",
        ("pet_joins", "extra_hint", "more_time", "last_round"),
    ),
    Group(
        "prompts",
        _("What to do next"),
        _("The radio guides the players through a turn"),
        "things/die",
        _like("to_", "die_all"),
    ),
]
_ON_PAPER = Group(
    "paper",
    _("On a printed board"),
    _("A phone is the radio, and tells the players what to move"),
    "things/one-hand",
    _like("paper_"),
)
_IN_THE_RIDDLE = Group(
    "riddle",
    _("Just the riddle"),
    _("The players hear hints and turn cards, with no board"),
    "things/card-back",
    _like("riddle_"),
)
_IN_PAIRS = Group(
    "pairs",
    _("In pairs"),
    _("One child has a secret card, and the other asks"),
    "things/secret-card",
    _like("pairs_"),
)
_GROUPED = {
    "hint",
    *(code for group in (*_TOLD, _ON_PAPER, _IN_THE_RIDDLE, _IN_PAIRS) for code in group.codes),
}

GROUPS = [
    *_TOLD,
    Group(
        "refusals",
        _("Why not"),
        _("The players try something that doesn’t work"),
        "things/no",
        tuple(code for code in LINES if code not in _GROUPED),
    ),
    _ON_PAPER,
    _IN_THE_RIDDLE,
    _IN_PAIRS,
]


def groups_of(town: Town) -> list[Group]:
    """Only the lines that this pack's radio can say. With no board, the riddle's come first."""
    said = set(script.codes_of(town))
    groups = (replace(each, codes=tuple(filter(said.__contains__, each.codes))) for each in GROUPS)
    kept = [group for group in groups if group.codes]
    if town.has_board:
        return kept
    return sorted(kept, key=lambda group: group.codes[0] not in script.BOARDLESS_CODES)
