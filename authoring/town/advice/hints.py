"""Words for the problems of hints and of the pinned story."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Mend
from authoring.town import pictures
from authoring.town.advice.twins import twins_mend
from authoring.town.names import child_name, children_names, hint_name
from authoring.town.stories import left_after
from games.packs.problems import Problem
from games.town import cast
from games.town.content import Town
from games.town.hints import unanswered

WORDS = {
    "hint_about_nobody": (
        _("“%(hint)s” is true of nobody."),
        _("Choose the children that it is true of."),
    ),
    "riddle_without_words": (_("A riddle has no words."), _("Type what the children hear.")),
    "riddle_unasked": (
        _("The riddle “%(hint)s” is older than some of the children."),
        _("Is it true of %(children)s? Tick those that it fits, as it rules out all others."),
    ),
    "story_without_owner": (
        _("The pinned story has no owner."),
        _("Choose the child that its hints lead to."),
    ),
    "lost_hint": (
        _("The story has a hint that was deleted."),
        _("Take that step out of the story."),
    ),
    "story_untrue": (
        _("“%(hint)s” is not true of %(owner)s, the owner."),
        _("Hints never lie. Take it out of the story, or choose another owner."),
    ),
    "story_idle_hint": (
        _("“%(hint)s” rules out nobody new in the story."),
        _("The players would learn nothing from it. Move it earlier, or take it out."),
    ),
    "story_leaves_several": (
        _("The story ends with more than one child left."),
        _("%(children)s could each be the owner. Pin more hints, until only %(owner)s is left."),
    ),
}


def explain(town: Town, problem: Problem) -> Advice:
    code, values = problem.message.code, problem.message.values
    names = {"owner": child_name(town, town.owner)}
    shown = [values.get("owner")]
    if hint := town.hint.get(str(values.get("hint", ""))):
        names["hint"] = hint_name(town, hint)
    if isinstance(left := values.get("children"), list):
        names["children"], shown = children_names(town, left), [*left[:2]]
    title, detail = WORDS[code]
    picture = pictures.side_by_side(pictures.face(town, child) for child in shown)
    return Advice(title % names, detail % names, _mend(town, problem), picture)


def _mend(town: Town, problem: Problem) -> Mend | None:
    its_id = [*problem.place.split("/"), ""][1]
    match problem.message.code:
        case "hint_about_nobody" if not town.hint[its_id].text.strip():
            return Mend(gettext("Delete the hint"), "delete_hint", {"hint": its_id})
        case "riddle_unasked":
            names = {"children": children_names(town, unanswered(town, town.hint[its_id]))}
            label = gettext("It is not true of %(children)s") % names
            return Mend(label, "confirm_ticks", {"hint": its_id})
        case "story_without_owner" if town.children:
            return Mend(gettext("Choose one for me"), "choose_owner")
        case "lost_hint" | "story_untrue" | "story_idle_hint":
            return Mend(gettext("Take it out of the story"), "delete_step", {"step": its_id})
        case "story_leaves_several":
            return _ending_mend(town, str(town.owner))
    return None


def _ending_mend(town: Town, owner: str) -> Mend | None:
    others = [child for child in left_after(town)[-1] if child != owner]
    if set(others) - set(cast.never_ruled_out(town)[owner]):
        return Mend(gettext("Add hints that finish it"), "finish_story")
    return twins_mend(town, owner, others[0])
