"""Gives out codes, and finds where one leads."""

from django.db import IntegrityError, transaction
from django.urls import reverse

from play.joining import spelling
from play.joining.models import Code
from play.models import Room


def code_of(room: Room) -> Code:
    return _code(room=room)


def lasting_code(path: str) -> Code:
    """Leads to an address on this site until it is forgotten."""
    return _code(path=path)


def forget_code(path: str) -> None:
    Code.objects.filter(path=path).delete()


def path_for(text: str) -> str | None:
    found = Code.objects.filter(text=text).values_list("path", "room__key").first()
    return found and (found[0] or reverse("play:join", args=[found[1]]))


def _code(**target: Room | str) -> Code:
    while (code := Code.objects.filter(**target).first()) is None:
        try:
            with transaction.atomic():
                return Code.objects.create(text=spelling.new_text(), **target)
        except IntegrityError:
            continue  # The text is in use, or another request was quicker.
    return code
