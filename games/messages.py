"""Rules and checks speak in codes with values; the layers above find words and pictures."""

from dataclasses import dataclass, field
from typing import TypeAlias

Value: TypeAlias = bool | int | float | str | list[str] | None


@dataclass(frozen=True, slots=True)
class Message:
    """Something to tell. Values name the parts of a pack by id, never by their words."""

    code: str
    values: dict[str, Value] = field(default_factory=dict)


def message(code: str, **values: Value) -> Message:
    return Message(code, values)


class Refused(Exception):
    """A move that the rules don't allow. It changes nothing and costs nothing."""

    def __init__(self, code: str, **values: Value) -> None:
        super().__init__(code)
        self.message = Message(code, values)
