"""The page of hints: their rows, the open one's menus, and what the children would see."""

import json
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext

from authoring.languages import language_menu, language_name
from authoring.town import names, pictures
from authoring.town.hint_topics import topics
from authoring.town.line_words import placeholders
from authoring.town.pages.folding import fold
from authoring.town.pages.hint_menus import hint_menus
from authoring.town.pages.hint_preview import hint_preview
from authoring.town.pages.story import story_panel
from games.town import script
from games.town.content import Hint, Town, Trait
from games.town.hints import is_complete, rules_out, true_of, unanswered
from media.town import words

_FEW, _FACES_IN_A_ROW, _ROWS_TO_TYPE = 5, 4, 60


def hints_page(town: Town, query: QueryDict) -> dict[str, Any]:
    hint, known = town.hint.get(query.get("open", "")), topics(town)
    page = {"speech": _speech(town)}
    if query.get("view") == "typing":
        return page | _typing(town, hint, query)
    topic = known.get(query.get("about", ""), known[""])
    listed = {each.id for each in topic.hints}
    chosen = [each for each in town.hints if each.id in listed or each is hint]
    listing = fold(chosen, query, _FEW)
    pinned = [step.hint for step in town.story if step.hint in town.hint]
    shown = hint or (town.hint[pinned[0]] if pinned else next(iter(chosen), None))
    untyped = {each.id for each in script.untyped_hints(town)}
    is_narrowed = bool(query.get("page") or query.get("about"))
    return page | {
        "fold": listing,
        "rows": [
            _row(town, each) | {"is_pinned": each.id in pinned, "is_untyped": each.id in untyped}
            for each in listing.rows
        ],
        "topics": known.values(),
        "topic": topic,
        "shows_topics": is_narrowed or (not listing.is_long and len(known) > 2),
        "form": _form(town, hint) if hint else None,
        "heard": hint_preview(town, shown, query),
        "story": story_panel(town) if town.story or town.owner or query.get("view") else None,
    }


def _speech(town: Town) -> dict[str, Any]:
    language = script.hints_language(town)
    return {
        "language": language,
        "name": language_name(language),
        "packs": language_name(town.language),
        "menu": language_menu(town.hint_language),
        "is_foreign": not script.product_speaks(language),
        "to_type": len(script.untyped_hints(town)),
        "saved_voice": json.dumps(town.hint_voice),
    }


def _typing(town: Town, hint: Hint | None, query: QueryDict) -> dict[str, Any]:
    """A row stays where it is once it is typed, so the list never moves under her hands."""
    hints = script.hints_in_use(town)
    listing = fold(hints, query, _ROWS_TO_TYPE)
    return {
        "is_typing": True,
        "fold": listing,
        "rows": [{"hint": each, "meaning": _meaning(town, each)} for each in listing.rows],
        "heard": hint_preview(town, hint or next(iter(listing.rows), None), query),
    }


def _meaning(town: Town, hint: Hint) -> str:
    if hint.trait is not None:
        trait = town.trait.get(hint.trait)
        if trait and trait.look:
            # She may have named it in the lesson's language: "Your owner's jupe is red".
            town = Town(traits=[Trait(id=trait.id, kind=trait.kind, look=trait.look)])
        return words.meaning(town, hint) or gettext("Unfinished hint")
    if not (fits := true_of(town, hint)):
        return gettext("New riddle")
    return gettext("A riddle that is true of %(names)s") % {
        "names": names.children_names(town, fits)
    }


def _row(town: Town, hint: Hint) -> dict[str, Any]:
    out = rules_out(town, hint) if is_complete(town, hint) else []
    return {
        "hint": hint,
        "words": names.hint_name(town, hint, 120),
        "switch": gettext("Give “%(hint)s”") % {"hint": names.hint_name(town, hint)},
        "out": pictures.faces(town, out, _FACES_IN_A_ROW),
    }


def _form(town: Town, hint: Hint) -> dict[str, Any]:
    trait = town.trait.get(hint.trait or "")
    form = {
        "traits": [(each.id, names.trait_name(each)) for each in town.traits],
        "trait": trait,
        "own_wording": words.default_text(town, hint),
        "wording": words.hint_text(town, hint),
        "language": words.spoken_language(town, hint),
        "placeholders": placeholders("hint"),
        "pictures": pictures.gallery(["stickers", "toys", "pets"], gettext("Usual")),
        "questions": [(each, names.question_name(town, each)) for each in town.question],
        "misfit_owner": names.child_name(town, town.owner)
        if town.owner in town.child and town.owner not in true_of(town, hint)
        else "",
    }
    if hint.trait is None:
        cast = [(c, names.child_name(town, c), pictures.face(town, c)) for c in town.child]
        new = unanswered(town, hint)
        return form | {"cast": cast, "new": new, "new_names": names.children_names(town, new)}
    return form | (hint_menus(town, hint, trait) if trait else {})
