"""The plain questions by which a licence is chosen. An answer grants only what it is about."""

from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.remix.advice import reason_against
from games.packs.licences import TERMS, Terms
from games.packs.parts import Licence, Pack

_WORDS = {
    "copy": _("May others download it and pass it on?"),
    "change": _("May they share a changed version?"),
    "money": _("May they earn money with it?"),
    "alike": _("Must they share their version on the same terms?"),
    "name": _("Must they name you?"),
}
_LICENCES = {terms: licence for licence, terms in TERMS.items()}


@dataclass(frozen=True)
class _LicenceQuestion:
    key: str
    words: str
    is_yes: bool
    #: The licence that the other answer gives, if there is one.
    otherwise: Licence | None
    #: Why the other answer can't be given, or "".
    why_not: str


def questions_for(pack: Pack) -> list[_LicenceQuestion]:
    """Those that still matter after the answers so far."""
    terms = TERMS[pack.licence]
    asked = [key for key in _WORDS if key != "alike" or terms.change] if terms.copy else ["copy"]
    return [_question(pack, terms, key) for key in asked]


def _question(pack: Pack, terms: Terms, key: str) -> _LicenceQuestion:
    is_yes = getattr(terms, key)
    other = _otherwise(terms, key, not is_yes)
    if other is None:
        why_not = gettext("Only a pack that is free of all other terms can do without your name.")
    else:
        why_not = reason_against(pack.credits, other)
    return _LicenceQuestion(key, str(_WORDS[key]), is_yes, other, why_not)


def _otherwise(terms: Terms, key: str, answer: bool) -> Licence | None:
    if key == "copy":
        return _LICENCES[Terms(copy=answer, name=answer)]
    new = terms._replace(**{key: answer})
    if key != "name":
        # Every licence that has any term asks for the name too.
        new = new._replace(name=True, alike=new.alike and new.change)
    return _LICENCES.get(new)
