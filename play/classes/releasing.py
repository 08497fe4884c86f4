"""Releases the next hint, in a lesson whose hints wait for the teacher."""

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.messages import Refused
from games.orders import GiveHint
from play.classes.models import Lesson
from play.classes.overview import SeenTable, tables_of
from play.moves import give_order
from play.setups import WontDo


def release_for_all(lesson: Lesson, form: QueryDict) -> str:
    """A table with no tablet yet keeps its hints for when it comes."""
    _refuse_unless_hints_wait(lesson)
    if lesson.is_paused:
        raise WontDo(_("The whole class is paused. Let all tables carry on first."))
    playing = [each for each in tables_of(lesson) if each.devices and not each.room.is_held]
    count = sum(_released(each) for each in playing if each.stage in form.getlist("seen"))
    if not count:
        raise WontDo(_("No table is ready for another hint just now."))
    return ngettext(
        "%(count)d table has its next hint.", "%(count)d tables have their next hint.", count
    ) % {"count": count}


def release_for_one(lesson: Lesson, number: int, form: QueryDict) -> str:
    _refuse_unless_hints_wait(lesson)
    table = next(each for each in tables_of(lesson) if each.sign.number == number)
    if table.room.is_held:
        raise WontDo(
            _("It is paused, so the children wouldn’t hear a hint. Let it carry on first.")
        )
    if table.stage not in form.getlist("seen"):
        raise WontDo(_("The children have just moved on, so nothing was changed."))
    if not _released(table):
        raise WontDo(_("The game has no hint to give just now."))
    return _("It has its next hint.")


def _refuse_unless_hints_wait(lesson: Lesson) -> None:
    if not lesson.hints_wait:
        raise WontDo(_("In this lesson the hints don’t wait for you."))


def _released(table: SeenTable) -> bool:
    if not table.has_a_hint_to_come:
        return False
    try:
        give_order(table.room, GiveHint())
    except Refused:
        return False
    return True
