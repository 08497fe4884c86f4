"""What the studio's page should show after it has asked for something."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict

from authoring.clashes import Clash
from authoring.drafts import Sender
from authoring.models import Pack
from authoring.plugin import Spot


@dataclass(frozen=True)
class Reply:
    status: int = 200
    show: Spot | None = None
    notice: str = ""
    #: "undo" or "redo", to put that button beside the notice.
    offer: str = ""
    clash: Clash | None = None


#: Does something to a pack that an operation, which knows only the draft, can't.
Action = Callable[[Pack, Sender, QueryDict], Reply]
