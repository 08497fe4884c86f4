"""What a teacher wants to know of a pack before she tries it."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from authoring import versions
from games.packs.parts import Pack
from play.ways import Way


def ages_of(content: Pack) -> str:
    youngest, oldest = sorted((content.age_from, content.age_to))
    if youngest == oldest:
        return _("%(age)s years") % {"age": youngest}
    return _("%(youngest)d to %(oldest)d years") % {"youngest": youngest, "oldest": oldest}


def facts_of(way: Way) -> list[tuple[str, str]]:
    content = way.published.content
    languages = map(versions.base_language_name, versions.languages_of(content))
    subjects = (str(versions.SUBJECTS[each]) for each in versions.subjects_of(content))
    facts = [
        (_("Age"), ages_of(content)),
        (_("One game"), _length(way)),
        (_("Language"), ", ".join(languages)),
        (_("Subject"), ", ".join(subjects)),
    ]
    return [(label, words) for label, words in facts if words]


def _length(way: Way) -> str:
    """Of the game that starts if nobody changes its set-up."""
    game, content = way.game, way.published.content
    if game.usual_seconds is None:
        return ""
    minutes = max(1, round(game.usual_seconds(content, way.defaults) / 60))
    words = ngettext("About %(minutes)d minute", "About %(minutes)d minutes", minutes)
    return words % {"minutes": minutes}
