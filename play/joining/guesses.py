"""Slows down whoever guesses codes."""

from accounts.allowances import Allowance, network_of
from play.joining import codes

#: Three for each of 200 devices behind one address.
_WRONG_AT_ONCE = 600
#: After those, one more in this many seconds.
SECONDS_A_GUESS = 30

_WRONG_CODES = Allowance("codes", _WRONG_AT_ONCE, SECONDS_A_GUESS)


def try_code(text: str, address: str) -> str | None:
    """Where the code leads, if anywhere. Raises `TooMany`, and then gives nothing away."""
    _WRONG_CODES.spend(network_of(address))
    if path := codes.path_for(text):
        _WRONG_CODES.give_back(network_of(address))
    return path
