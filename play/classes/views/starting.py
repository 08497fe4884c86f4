"""The form that starts a lesson, for a class that she has or for her first."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import Editor
from authoring import versions
from games.messages import Refused
from play.classes import lessons, limits, school_classes
from play.classes.access import class_or_404, for_teachers
from play.classes.lesson_form import USUAL, NameForm
from play.classes.locking import alone_with
from play.classes.models import Lesson, SchoolClass
from play.classes.planning import LessonPlan, plan_for
from play.setups import WontDo
from play.ways import offered_ways


@for_teachers
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, teacher: Editor, class_id: UUID | None = None) -> HttpResponse:
    school_class = class_or_404(teacher, class_id) if class_id else None
    is_final = request.method == "POST"
    if not (is_final or school_class) and (elsewhere := _her_class(request, teacher)):
        return redirect(elsewhere)
    asked = request.POST if is_final else _as_last_time(school_class, request.GET)
    offers = versions.for_classes_of(teacher, asked.get("pack", ""))
    offered = [offers.chosen] if offers.chosen else []
    naming = None if school_class else NameForm({"name": asked.get("name", _("My class"))})
    context: dict[str, Any] = {"school_class": school_class, "offers": offers}
    if is_final:
        try:
            plan = plan_for(asked, offered, is_final=True)
            for field in (*(naming or ()), *plan.form):
                if field.errors:
                    raise WontDo(f"{field.label}: {field.errors[0]}")
            return redirect("classes:lesson", _start(teacher, school_class, naming, plan).id)
        except WontDo as problem:
            context["problem"] = str(problem)
        except Refused as refused:  # The pack's own defaults don't suit her level or players.
            context["problem"] = plan.way.screens.explain(
                plan.way.published.content, refused.message
            )
    with suppress(WontDo):  # There is no pack at all, which the page says.
        context |= _shown(plan_for(asked, offered, is_final=False))
    context["naming"] = naming
    return render(request, "classes/start.html", context, status=422 if is_final else 200)


def _her_class(request: HttpRequest, teacher: Editor) -> str | None:
    ids = list(SchoolClass.objects.filter(teacher=teacher).values_list("id", flat=True)[:2])
    if not ids:
        return None
    path = reverse("classes:start", args=ids) if len(ids) == 1 else reverse("classes:list")
    return f"{path}?{request.GET.urlencode()}"


def _as_last_time(school_class: SchoolClass | None, query: QueryDict) -> QueryDict:
    if school_class is None or "options_for" in query:
        return query
    last = school_class.lessons.order_by("-started_at").values_list("form", flat=True).first()
    asked = QueryDict(last or f"tables={school_class.tables.count()}", mutable=True)
    if "pack" in query and query["pack"] != asked.get("pack"):
        kept = {name: str(asked[name]) for name in USUAL if name in asked}
        asked = QueryDict(mutable=True)
        asked.update(kept | {"pack": str(query["pack"])})
    if "where" in query:
        asked["where"] = str(query["where"])
    return asked


@transaction.atomic
def _start(
    teacher: Editor, school_class: SchoolClass | None, naming: NameForm | None, plan: LessonPlan
) -> Lesson:
    chosen, options, kept = plan.form.cleaned_data, plan.options(), plan.data.copy()
    kept.pop("csrfmiddlewaretoken", None)
    if school_class is None:
        assert naming
        school_class = school_classes.make(teacher, naming.cleaned_data["name"], chosen["tables"])
    with alone_with(school_class.id):
        if school_class.lessons.filter(ended_at=None).count() >= limits.OPEN_LESSONS:
            words = _(
                "This class has %(most)d unfinished games, which is the most. "
                "Finish one on the class’s page."
            )
            raise WontDo(words % {"most": limits.OPEN_LESSONS})
        return lessons.start(
            school_class,
            chosen["tables"],
            version_id=plan.way.published.id,
            way=plan.way.key,
            options=options,
            form=kept.urlencode(),
            volume=chosen["volume"] or USUAL["volume"],
            is_muted=not chosen["volume"],
            minutes=chosen["minutes"],
            ends_by_itself=chosen["ending"] == "itself",
        )


def _shown(plan: LessonPlan) -> dict[str, Any]:
    way, level = plan.way, plan.form.cleaned_data.get("level")
    try:
        lengths, refusal = plan.lengths() if level else {}, ""
    except WontDo as problem:
        lengths, refusal = {}, str(problem)
    fitting = plan.fitting(lengths)
    return {
        "plan": plan,
        "way": way,
        "published": way.published,
        "content": way.published.content,
        "screens": way.screens,
        "ways": offered_ways(way.published),
        "form": plan.game_form,
        "pets": plan.pets,
        "player_counts": range(way.screens.fewest_pets, way.screens.most_pets + 1),
        "levels": [(each, words, lengths.get(each)) for each, words in way.screens.levels.items()],
        "refusal": refusal,
        "length": lengths.get(level) if level else None,
        "fits": level in fitting,
        "suggested": fitting[-1] if fitting else None,
    }
