"""Words for the problems of placeholders, and of sentences that a language still lacks."""

from collections.abc import Callable

from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext

from authoring.languages import language_name
from authoring.plugin import Advice, Mend, Spot
from authoring.town import pictures
from authoring.town.line_words import line_name, mended_wording, placeholders, usual_wording
from authoring.town.short_wordings import short_wording
from games.packs.problems import Problem
from games.town import script
from games.town.content import Town
from media.languages import product_language
from media.town.line_groups import PLACEHOLDER_NAMES
from media.town.words import listed


def explain(town: Town, problem: Problem) -> Advice:
    return WORDS[problem.message.code](town, problem)


def _placeholder(town: Town, problem: Problem) -> Advice:
    values = problem.message.values
    parts, its_id, *rest = problem.place.split("/")
    text = town.hint[its_id].text if parts == "hints" else script.wordings(town, its_id)[rest[1]]
    names = {
        "line": Truncator(text).chars(60),
        "typed": Truncator(str(values["typed"])).chars(40),
        "meant": f"{{{values['meant']}}}",
        "offered": listed(typed for typed, _words in placeholders(str(values["line"]))),
    }
    if problem.message.code == "broken_placeholder":
        title = gettext("“%(typed)s” is not a whole placeholder.")
    else:
        title = gettext("“%(typed)s” is not a placeholder of this line.")
    if names["offered"]:
        detail = gettext("In “%(line)s” it would be read out. That line can use %(offered)s.")
    else:
        detail = gettext("In “%(line)s” it would be read out. That line has no placeholders.")
    names["mended"] = Truncator(mended_wording(town, text, str(values["line"]))).chars(60)
    if values["meant"]:
        label = gettext("Change it to %(meant)s")
    else:
        label = gettext("Say “%(mended)s”") if names["mended"] else gettext("Take it out")
    mend = Mend(label % names, "mend_placeholders", {"place": problem.place})
    return Advice(title % names, detail % names, mend, _radio())


def _dropped_fact(town: Town, problem: Problem) -> Advice:
    code, missing = str(problem.message.values["line"]), problem.message.values["names"]
    names = missing if isinstance(missing, list) else []
    typed = listed(f"{{{name}}}" for name in names)
    words = {
        "line": line_name(town, code),
        "facts": listed(str(PLACEHOLDER_NAMES[name]) for name in names),
        "typed": typed,
        "more": usual_wording(town, code) if script.product_speaks(town.language) else typed,
    }
    return Advice(
        gettext("Your wording of “%(line)s” leaves out %(typed)s.") % words,
        gettext("The players need to hear this: %(facts)s. Only the picture would tell.") % words,
        Mend(gettext("Add “%(more)s”") % words, "add_dropped_facts", {"place": problem.place}),
        _radio(),
    )


def _unknown_line(town: Town, problem: Problem) -> Advice:
    code = str(problem.message.values["line"])
    return Advice(
        gettext("The radio has no line called “%(line)s”.") % {"line": code},
        gettext("Its words are never said. The pack may come from another release."),
        Mend(gettext("Delete it"), "reset_line", {"line": code}),
        _radio(),
    )


def _untyped_hints(town: Town, problem: Problem) -> Advice:
    untyped = script.untyped_hints(town)
    words = _languages(town, script.hints_language(town)) | {"count": len(untyped)}
    title = ngettext(
        "%(count)d hint has no sentence in %(language)s.",
        "%(count)d hints have no sentence in %(language)s.",
        len(untyped),
    )
    detail = gettext("Pouchtown doesn’t speak %(language)s, so it would use %(spoken)s instead.")
    pinned = {step.hint for step in town.story}
    mend = None
    if not any(hint.text.strip() for hint in script.hints_in_use(town)):
        language = product_language(town.language).partition("-")[0]
        own = {"language": "" if script.product_speaks(town.language) else language}
        mend = Mend(gettext("Give the hints in %(spoken)s") % words, "set_hint_language", own)
    elif any(hint.id not in pinned for hint in untyped):
        mend = Mend(gettext("Switch the untyped ones off"), "switch_off_untyped")
    spot = Spot("hints", untyped[0].id, problem.place, {"view": "typing"})
    picture = pictures.drawing("things/hint")
    if example := next(filter(None, (short_wording(town, hint) for hint in untyped)), ""):
        label = gettext("Fill them in from my words, like “%(example)s”") % {"example": example}
        fill = Mend(label, "fill_untyped")
        return Advice(title % words, detail % words, fill, picture, spot, other_mend=mend)
    return Advice(title % words, detail % words, mend, picture, spot)


def _untyped_lines(town: Town, problem: Problem) -> Advice:
    count = int(str(problem.message.values["count"]))
    words = _languages(town, town.language) | {"count": count}
    title = ngettext(
        "%(count)d of the radio’s lines has no sentence in %(language)s.",
        "%(count)d of the radio’s lines have no sentence in %(language)s.",
        count,
    )
    detail = gettext("Pouchtown doesn’t speak %(language)s, so it would use %(spoken)s instead.")
    # Once she has typed some, another language would give those the wrong voice.
    mend = Mend(gettext("Let the radio speak %(spoken)s") % words, "use_product_language")
    is_begun = len(script.untyped_lines(town)) < len(script.codes_of(town))
    return Advice(title % words, detail % words, None if is_begun else mend, _radio())


def _languages(town: Town, language: str) -> dict[str, object]:
    spoken = product_language(town.language).partition("-")[0]
    return {"language": language_name(language), "spoken": language_name(spoken)}


def _radio() -> str:
    return pictures.drawing("things/radio")


WORDS: dict[str, Callable[[Town, Problem], Advice]] = {
    "unknown_placeholder": _placeholder,
    "broken_placeholder": _placeholder,
    "line_drops_fact": _dropped_fact,
    "unknown_line": _unknown_line,
    "untyped_hints": _untyped_hints,
    "untyped_lines": _untyped_lines,
}
