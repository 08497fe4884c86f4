"""What a teacher can do to all tables at once. Each control answers with what happened."""

from collections.abc import Callable

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.classes import lessons, limits
from play.classes.lesson_form import VOLUMES
from play.classes.models import Lesson
from play.classes.releasing import release_for_all
from play.classes.timekeeping import clock_of
from play.setups import WontDo

_MORE_MINUTES = 5


def _pause(lesson: Lesson, _form: QueryDict) -> str:
    lessons.pause(lesson)
    return _("All tables are paused. They can carry on today or any other day.")


def _resume(lesson: Lesson, form: QueryDict) -> str:
    if form.get("minutes"):
        _minutes(lesson, form)
    others = lesson.school_class.lessons.filter(ended_at=None).exclude(id=lesson.id)
    running = others.filter(is_paused=False).first()
    lessons.resume(lesson)
    if running and others.filter(id=running.id).exists():
        return _("All tables carry on where they stopped. The other game is paused and kept.")
    return _("All tables carry on where they stopped.")


def _mute(lesson: Lesson, _form: QueryDict) -> str:
    lessons.change(lesson, is_muted=True)
    return _("All tables are silent.")


def _unmute(lesson: Lesson, _form: QueryDict) -> str:
    lessons.change(lesson, is_muted=False)
    return _("All tables have their sound back.")


def _volume(lesson: Lesson, form: QueryDict) -> str:
    volume = {str(volume): volume for volume in VOLUMES}.get(str(form.get("volume")))
    if volume is None:
        raise WontDo(_("Choose one of the volumes that are shown."))
    lessons.change(lesson, volume=volume, is_muted=False)
    return _("Volume at all tables: %(volume)s.") % {"volume": VOLUMES[volume]}


def _more_minutes(lesson: Lesson, _form: QueryDict) -> str:
    clock = clock_of(lesson)
    left = clock.minutes_left if clock else 0
    return _leave(lesson, min(left + _MORE_MINUTES, limits.MOST_MINUTES))


def _minutes(lesson: Lesson, form: QueryDict) -> str:
    allowed = range(limits.LEAST_MINUTES, limits.MOST_MINUTES + 1)
    minutes = {str(minutes): minutes for minutes in allowed}.get(str(form.get("minutes")))
    if minutes is None:
        words = _("Give a whole number of minutes from %(least)d to %(most)d.")
        raise WontDo(words % {"least": allowed[0], "most": allowed[-1]})
    return _leave(lesson, minutes)


def _leave(lesson: Lesson, minutes: int) -> str:
    called_off = _("The last round is called off.") if lesson.is_finishing else ""
    lessons.set_minutes_left(lesson, minutes)
    words = ngettext("You have %(count)d minute left.", "You have %(count)d minutes left.", minutes)
    return f"{words % {'count': minutes}} {called_off}".strip()


def _finish(lesson: Lesson, _form: QueryDict) -> str:
    lessons.finish(lesson)
    if lesson.ended_at:
        return _("The lesson is finished. No table was still playing.")
    return _("Every table has its last round, and then a happy ending.")


def _close(lesson: Lesson, _form: QueryDict) -> str:
    lessons.finish(lesson)
    lessons.end(lesson)
    return _("The lesson is finished. A table that is still playing ends its last round.")


CONTROLS: dict[str, Callable[[Lesson, QueryDict], str]] = {
    "pause": _pause,
    "resume": _resume,
    "release": release_for_all,
    "mute": _mute,
    "unmute": _unmute,
    "volume": _volume,
    "more_minutes": _more_minutes,
    "minutes": _minutes,
    "finish": _finish,
    "close": _close,
}
