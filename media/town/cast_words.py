"""Says why a choice of printed children won't do."""

from django.utils.translation import gettext as _

from games.messages import Message
from games.town.content import Town


def explain_cast(town: Town, refusal: Message) -> str:
    """Words for a refusal of `printed_cast` or `cast_from_code`."""
    words = {
        "cast_too_many": _("This town has houses for %(most)s children. Choose fewer."),
        "cast_too_few": _("A game in this town needs at least %(fewest)s children. Choose more."),
        "cast_needs_host": _("%(child)s lives in the town hall, and has to be in every game."),
        "cast_needs_pinned": _("%(child)s has a fixed part in this pack, and has to be chosen."),
        "cast_has_twins": _(
            "No hint tells %(child)s and %(other)s apart. Choose only one of them."
        ),
        "cast_unknown": _("The link names children that this pack doesn't have. Choose them here."),
    }[refusal.code]
    return words % {
        name: town.child[str(value)].name if name in ("child", "other") else value
        for name, value in refusal.values.items()
    }
