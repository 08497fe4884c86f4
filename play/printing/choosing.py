"""Reads her choices from the print page's form."""

from dataclasses import replace

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext

from games.packs.parts import Pack
from media.kits.choices import PAPERS, BadChoice, Choices, Paper, paper_of_language
from media.kits.making import default_choices
from media.kits.registry import KITS

PAPER_COOKIE = "paper"


def read_choices(request: HttpRequest, content: Pack, form: QueryDict) -> tuple[Choices, str]:
    """With a sentence if they won't do. A query that is not the form's is no choice."""
    paper = PAPERS.get(form.get("paper", "")) or _her_paper(request)
    choices = default_choices(content, paper, form.get("kit", ""))
    kit = KITS[choices.kit]
    if "ink" not in form:
        spare = kit.spare_parts(content)
        return replace(choices, parts=tuple(key for key in choices.parts if key not in spare)), ""
    choices = replace(
        choices,
        saves_ink=form["ink"] == "lines",
        two_sided="two_sided" in form and not kit.is_loose_sheets,
        parts=tuple(part.key for part in kit.parts if part.key in form.getlist("parts")),
    )
    try:
        choices = replace(choices, options=kit.read_options(content, form))
    except BadChoice as problem:
        return replace(choices, options=problem.options or choices.options), str(problem)
    return choices, "" if choices.parts else gettext("Tick at least one part to print.")


def _her_paper(request: HttpRequest) -> Paper:
    # Only the first counts: browsers everywhere list en-US after their own language.
    language = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    return PAPERS.get(request.COOKIES.get(PAPER_COOKIE, "")) or paper_of_language(language)
