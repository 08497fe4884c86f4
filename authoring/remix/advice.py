"""Why a pack's sources limit its licence, in words."""

from collections.abc import Callable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from games.packs import licences
from games.packs.parts import Credit, Licence, Pack
from games.packs.problems import Problem
from media.licence_words import licence_words, source_name

_REASONS = {
    "closed": _("%(source)s has no licence for changed copies, so you can’t offer it to others."),
    "alike": _("%(source)s asks that all that is made from it has the same licence, %(licence)s."),
    "money": _("%(source)s may not be used to earn money."),
    "name": _("%(source)s asks that its author is always named."),
}


def reason_against(chain: list[Credit], licence: Licence) -> str:
    """Empty if the sources allow this licence."""
    for credit in chain:
        if demand := licences.demand_against(credit, licence):
            values = {"source": source_name(credit), "licence": licence_words(credit.licence).name}
            return str(_REASONS[demand] % values)
    return ""


def why_at_odds(one: Credit, other: Credit) -> str:
    return f"{reason_against([one], '')} {reason_against([other], one.licence)}"


def matters_only_if_listed(pack: Pack, problem: Problem) -> bool:
    """A pack with no licence comes only by an invitation or as a file, so it was given to her.

    That is leave to use it, though not to offer it to everyone or to license it.
    """
    return problem.message.code == "no_permission" and not _credit(pack, problem).licence


def _credit(pack: Pack, problem: Problem, key: str = "credit") -> Credit:
    return next(credit for credit in pack.credits if credit.id == problem.message.values[key])


def _not_allowed(pack: Pack, problem: Problem) -> Advice:
    better = licences.nearest(pack.credits, pack.licence) or ""
    label = gettext("Change it to “%(licence)s”") % {"licence": licence_words(better).name}
    return Advice(
        gettext("The licence doesn’t suit what this pack was made from."),
        reason_against(pack.credits, pack.licence),
        Mend(label, "choose_licence", {"licence": better}),
    )


def _at_odds(pack: Pack, problem: Problem) -> Advice:
    why = why_at_odds(_credit(pack, problem), _credit(pack, problem, "other"))
    what_now = gettext("Delete what came from one of them, or ask its author for permission.")
    return Advice(gettext("Two of this pack’s sources can’t be combined."), f"{why} {what_now}")


def _no_permission(pack: Pack, problem: Problem) -> Advice:
    credit = _credit(pack, problem)
    if credit.licence:
        words = gettext("%(source)s has no licence for changed copies.")
        what_now = gettext("Ask its author before you share your version.")
    else:
        words = gettext("This pack is made from %(source)s, which is somebody else’s work.")
        what_now = gettext("Ask its author before you offer your version to everyone.")
    return Advice(
        words % {"source": source_name(credit)},
        what_now,
        Mend(gettext("I have permission"), "permit_credit", {"credit": credit.id, "has": "yes"}),
    )


LICENCE_PROBLEMS: dict[str, Callable[[Pack, Problem], Advice]] = {
    "licence_not_allowed": _not_allowed,
    "sources_at_odds": _at_odds,
    "no_permission": _no_permission,
}
