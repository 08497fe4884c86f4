"""The parts that every game's studio has."""

from typing import Any

from django.conf.locale import LANG_INFO
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.library.names import AGES, SUBJECTS, subjects_of
from authoring.plugin import Part
from authoring.registry import STUDIOS
from authoring.voices.page import VOICES
from games.packs.parts import Pack


def _languages(content: Pack, query: QueryDict) -> dict[str, Any]:
    """Each by its name in the editor's language and its own, so it is found from either side."""
    known = sorted(
        (gettext(str(info["name"])), str(info["name_local"]), code)
        for code, info in LANG_INFO.items()
        if "name" in info
    )
    return {
        "languages": [
            (code, name if name == local else f"{name} · {local}") for name, local, code in known
        ]
    }


def _about(content: Pack, query: QueryDict) -> dict[str, Any]:
    unticked = subjects_of(content.model_copy(update={"subjects": []}))
    return _languages(content, query) | {
        "ages": AGES,
        "subjects": SUBJECTS,
        "usual_subjects": ", ".join(str(SUBJECTS[each]) for each in unticked),
    }


_ABOUT = Part[Pack](
    key="about",
    title=_("About"),
    picture="authoring/art/about.svg",
    template="authoring/_about.html",
    context=_about,
)
_SHARE = Part[Pack](
    key="share",
    title=_("Share"),
    picture="authoring/art/share.svg",
    template="authoring/_share.html",
)


def parts_of(game: str) -> dict[str, Part[Any]]:
    voices = [VOICES] if STUDIOS[game].sayings else []
    return {part.key: part for part in [*STUDIOS[game].parts, *voices, _ABOUT, _SHARE]}
