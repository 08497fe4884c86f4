"""What the layers above keep for an editor. `EDITORS_BELONGINGS` in the settings lists them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import IO

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import Editor

#: A path in her archive, and an open file that is read before the next is asked for. A sentence
#: in place of the file says why it is missing.
Entry = tuple[str, IO[bytes] | str]


@dataclass(frozen=True)
class Belongings:
    entries: Callable[[Editor], Iterable[Entry]]
    #: Sentences that say what would go with her account.
    losses: Callable[[Editor], Iterable[str]]
    erase: Callable[[Editor], None]


def every_kind() -> Iterator[Belongings]:
    return map(import_string, settings.EDITORS_BELONGINGS)
