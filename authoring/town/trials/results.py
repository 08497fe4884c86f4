"""What the bots found, and of which draft."""

import json
from hashlib import blake2b
from typing import Self

from pydantic import BaseModel

from games.town.content import Town, once_per_town
from games.town.forecast import Forecast


class TrialResult(BaseModel):
    forecast: Forecast
    #: The clock that was played with, and a fingerprint of all the rest.
    clock: tuple[str, int]
    rest: str

    @classmethod
    def of(cls, town: Town, forecast: Forecast) -> Self:
        return cls(forecast=forecast, clock=_clock(town), rest=_fingerprint(town))

    def is_of(self, town: Town) -> bool:
        return self.clock == _clock(town) and self.can_set_clock_of(town)

    def can_set_clock_of(self, town: Town) -> bool:
        """Its advice holds whatever the length of the day has become."""
        is_same_kind = self.forecast.is_real_time == (town.rules.clock == "real")
        return is_same_kind and self.rest == _fingerprint(town)


def _clock(town: Town) -> tuple[str, int]:
    rules = town.rules
    return rules.clock, rules.real_minutes if rules.clock == "real" else rules.minutes_a_turn


@once_per_town
def _fingerprint(town: Town) -> str:
    clock = {"rules": {"clock", "minutes_a_turn", "real_minutes"}}
    data = town.model_dump(mode="json", exclude=clock)
    return blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=16).hexdigest()
