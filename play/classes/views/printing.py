"""The page of table cards."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Editor
from media.links import link_to
from play.classes import cards, limits
from play.classes.access import class_or_404, for_teachers
from play.classes.lessons import tables_up_to
from play.classes.locking import alone_with
from play.classes.models import ClassTable, SchoolClass

_LONGEST_ADDRESS = 300


@for_teachers
@require_safe
def table_cards(request: HttpRequest, teacher: Editor, class_id: UUID) -> HttpResponse:
    """All of them, or those of each `table` in the query."""
    school_class = class_or_404(teacher, class_id)
    tables = list(school_class.tables.all())
    chosen = _among(tables, request.GET.getlist("table")) or tables
    context = {
        "school_class": school_class,
        "cards": [cards.card_of(request, table) for table in chosen],
        "is_all": len(chosen) == len(tables),
        "printing": cards.printing_of(request, school_class),
        "door": link_to(request, reverse("play:enter_code")).url.removeprefix("http://"),
    }
    return render(request, "classes/cards.html", context)


@for_teachers
@require_POST
def printed(request: HttpRequest, teacher: Editor, class_id: UUID) -> HttpResponse:
    """The page says which address it shows, since the site's may have changed while it was open."""
    school_class, site = class_or_404(teacher, class_id), request.POST.get("site", "")
    if not (site.startswith("http") and site.isprintable() and len(site) <= _LONGEST_ADDRESS):
        raise BadRequest("Printed cards need the address that is on them.")
    tables = _among(list(school_class.tables.all()), request.POST.getlist("table"))
    ClassTable.objects.filter(id__in=[table.id for table in tables]).update(printed_with=site)
    return HttpResponse(status=204)


@for_teachers
@require_POST
def add_table(request: HttpRequest, teacher: Editor, class_id: UUID) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    with alone_with(class_id):
        number = school_class.tables.count() + 1
        if number > limits.TABLES:
            words = _("A class has %(most)d tables at most.") % {"most": limits.TABLES}
            messages.error(request, words)
            return redirect("classes:cards", class_id)
        tables_up_to(school_class, number)
    messages.success(request, _("Here is the card for table %(number)d.") % {"number": number})
    return _to_card(school_class, number)


@for_teachers
@require_POST
def replace(request: HttpRequest, teacher: Editor, class_id: UUID, number: int) -> HttpResponse:
    school_class = class_or_404(teacher, class_id)
    with alone_with(class_id):
        cards.replace(get_object_or_404(school_class.tables, number=number))
    words = _(
        "The old card for table %(number)d no longer works. Print this one. "
        "Tablets that are in already stay in."
    )
    messages.success(request, words % {"number": number})
    return _to_card(school_class, number)


def _among(tables: list[ClassTable], numbers: list[str]) -> list[ClassTable]:
    return [table for table in tables if str(table.number) in numbers]


def _to_card(school_class: SchoolClass, number: int) -> HttpResponse:
    return redirect(f"{reverse('classes:cards', args=[school_class.id])}?table={number}")
