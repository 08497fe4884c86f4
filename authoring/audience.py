"""Who sees a pack just now, in the words of the studio's margin."""

from django.utils.translation import gettext

from authoring.colleagues.models import Role
from authoring.models import Pack, Visibility


def seen_by(pack: Pack, role: Role | None, *, is_taken_down: bool) -> tuple[str, str]:
    """A heading, and what follows from it."""
    if is_taken_down:
        return gettext("Taken down"), gettext("Nobody can play it until an operator puts it back.")
    if role == Role.VIEWER:
        return (
            gettext("You can look, playtest and print"),
            gettext("To change it, ask its owner, or make your own copy."),
        )
    if pack.live and pack.visibility != Visibility.PRIVATE:
        return (
            gettext("Children see version %(number)s") % {"number": pack.live.number},
            gettext("Your changes reach new games when you publish."),
        )
    if pack.colleagues.exists():
        who, why = gettext("Only you and your colleagues see this"), gettext("It is private.")
    else:
        who = gettext("Only you see this")
        why = gettext("It is private. You can open it again under Share.")
    return who, why if pack.live else gettext("Children can play it once you publish.")
