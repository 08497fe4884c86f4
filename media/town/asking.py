"""A hint as a question."""

from dataclasses import replace

from django.utils.translation import override

from games.town.content import Town
from media.languages import product_language
from media.town import grammar, sought
from media.town.speech import Line
from media.town.words import meaning


def asked(town: Town, line: Line) -> Line | None:
    """Only the product's own sentence can be turned round. A recording of it is still played."""
    hint = town.hint.get(line.source.removeprefix("hints/"))
    if hint is None or hint.text.strip():
        return None
    with override(product_language(line.language)):
        question = sought.in_hint(town, grammar.as_question(meaning(town, hint)))
    return replace(line, text=question) if question else None
