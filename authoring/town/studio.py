"""Plugs Lost Pets into the studio."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from authoring.plugin import Part, Studio, Variant
from authoring.town import history_words
from authoring.town.advice import explain
from authoring.town.empty import empty_riddle, empty_town
from authoring.town.locating import locate
from authoring.town.operations import OPERATIONS
from authoring.town.pages.children import children_page
from authoring.town.pages.hints import hints_page
from authoring.town.pages.houses import houses_page
from authoring.town.pages.keys import keyed_houses, keys_page
from authoring.town.pages.questions import question_count, questions_page
from authoring.town.pages.radio import changed_lines, radio_page
from authoring.town.pages.rules import rules_page
from authoring.town.sayings import catalogue
from games.town.content import Town

_STATIC = Path(__file__).parents[1] / "static"


def _static_files(pattern: str) -> list[str]:
    paths = sorted(_STATIC.glob(f"authoring/town/{pattern}"))
    return [path.relative_to(_STATIC).as_posix() for path in paths]


TOWN = Studio[Town](
    title=_("Lost Pets"),
    blurb=_("Make your own town, with its children, houses, keys and hints."),
    empty=empty_town,
    parts=[
        Part(
            key="children",
            title=_("Children"),
            picture="authoring/town/children.svg",
            template="authoring/town/_children.html",
            preview="authoring/town/_children_preview.html",
            context=children_page,
            count=lambda town: len(town.children),
        ),
        Part(
            key="houses",
            title=_("Houses"),
            picture="authoring/town/houses.svg",
            template="authoring/town/_houses.html",
            preview="authoring/town/_houses_preview.html",
            context=houses_page,
            count=lambda town: len(town.houses),
            is_shown=lambda town: town.has_board,
        ),
        Part(
            key="keys",
            title=_("Keys and toys"),
            picture="authoring/town/keys.svg",
            template="authoring/town/_keys.html",
            preview="authoring/town/_keys_preview.html",
            context=keys_page,
            count=lambda town: len(keyed_houses(town)) + len(town.toys),
            is_shown=lambda town: town.has_board,
        ),
        Part(
            key="hints",
            title=_("Hints"),
            picture="authoring/town/hints.svg",
            template="authoring/town/_hints.html",
            preview="authoring/town/_hints_preview.html",
            context=hints_page,
            count=lambda town: len(town.hints),
        ),
        Part(
            key="questions",
            title=_("Questions"),
            picture="authoring/town/questions.svg",
            template="authoring/town/_questions.html",
            preview="authoring/town/questions/_preview.html",
            context=questions_page,
            count=question_count,
        ),
        Part(
            key="radio",
            title=_("Radio"),
            picture="authoring/town/radio.svg",
            template="authoring/town/_radio.html",
            preview="authoring/town/_radio_preview.html",
            context=radio_page,
            count=changed_lines,
        ),
        Part(
            key="rules",
            title=_("Rules"),
            picture="authoring/town/rules.svg",
            template="authoring/town/_rules.html",
            preview="authoring/town/_rules_preview.html",
            context=rules_page,
        ),
    ],
    operations=OPERATIONS,
    explain=explain,
    locate=locate,
    history=history_words.TOPICS,
    sayings=catalogue,
    counts="authoring/town/_counts.html",
    inside="authoring/town/_inside.html",
    proven="authoring/town/_proven.html",
    styles=[*_static_files("base/*.css"), *_static_files("*.css")],
    scripts=_static_files("*.js"),
    variants={
        "riddle": Variant(
            title=_("Just a riddle"),
            blurb=_(
                "A maths mystery, a number hunt or guessing in pairs. There is no town to set up."
            ),
            first_title=_("My riddle"),
            empty=empty_riddle,
            is_one=lambda town: not town.has_board,
        )
    },
)
