"""Makes and deletes a class."""

from django.utils.translation import gettext as _

from accounts.models import Editor
from accounts.turns import her_turn
from play import live
from play.classes import cards, limits
from play.classes.lessons import tables_up_to
from play.classes.locking import alone_with
from play.classes.models import SchoolClass
from play.models import Room
from play.setups import WontDo


def make(teacher: Editor, name: str, tables: int) -> SchoolClass:
    with her_turn(teacher):
        if SchoolClass.objects.filter(teacher=teacher).count() >= limits.CLASSES:
            words = _(
                "You have %(most)d classes, which is the most. Delete one that you no longer need."
            )
            raise WontDo(words % {"most": limits.CLASSES})
        school_class = SchoolClass.objects.create(teacher=teacher, name=name)
        tables_up_to(school_class, tables)
    return school_class


def delete(school_class: SchoolClass) -> None:
    """With its cards and its games. Its tablets are told at once."""
    with alone_with(school_class.id):
        for table in school_class.tables.all():
            cards.forget(table)
        rooms = Room.objects.filter(table_game__lesson__school_class=school_class)
        for room in rooms.filter(devices__isnull=False).distinct():
            room.devices.all().delete()
            live.changed(room)
        rooms.delete()
        school_class.delete()
