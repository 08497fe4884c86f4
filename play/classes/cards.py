"""A table's card: the address and the code that lead to the table all year."""

import secrets
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from media.links import Link, link_to
from play import live
from play.classes.models import ClassTable, SchoolClass, new_card
from play.joining.codes import forget_code, lasting_code
from play.joining.models import Code, Forwarding
from play.models import Room


@dataclass(frozen=True)
class _Card:
    table: ClassTable
    link: Link
    code: Code


@dataclass(frozen=True)
class _Printing:
    """How a class's printed cards stand to the address that the site has now."""

    site: Link
    #: The tables whose cards were printed with another address.
    stale: list[ClassTable]

    @property
    def old_addresses(self) -> list[str]:
        return sorted({table.printed_with for table in self.stale})


def card_of(request: HttpRequest, table: ClassTable) -> _Card:
    return _Card(table, link_to(request, _path(table)), lasting_code(_path(table)))


def printing_of(request: HttpRequest, school_class: SchoolClass) -> _Printing:
    site, printed = link_to(request, "/"), list(school_class.tables.exclude(printed_with=""))
    stale = [table for table in printed if table.printed_with != site.url]
    return _Printing(site, stale)


def replace(table: ClassTable) -> None:
    """The old card leads nowhere, and nor does the link that it led to. Tablets stay."""
    forget(table)
    table.card, table.printed_with = new_card(), ""
    table.save(update_fields=["card", "printed_with"])
    rooms = Room.objects.filter(table_game__table=table)
    Forwarding.objects.filter(to__in=rooms).delete()
    Code.objects.filter(room__in=rooms).delete()
    for room in rooms:
        live.changed(room, key=secrets.token_hex(16))


def forget(table: ClassTable) -> None:
    forget_code(_path(table))


def _path(table: ClassTable) -> str:
    return reverse("classes:card", args=[table.card])
