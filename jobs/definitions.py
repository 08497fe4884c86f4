"""How an app declares a job, in its `tasks.py`, and starts one.

Django imports this module with the app, before there are models, so those are imported late.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.utils import translation
from django.utils.module_loading import autodiscover_modules, import_string

if TYPE_CHECKING:
    from django.db.models import QuerySet

    from jobs.models import Job

_Body = TypeVar("_Body", bound=Callable[..., Any])

#: Set when this process has started a job, so that its dispatcher need not wait for its next look.
NEW_WORK = threading.Event()

_BODIES: dict[str, Callable[..., Any]] = {}
_PERIODS: dict[str, timedelta] = {}


class JobFailed(Exception):
    """Ends a job with a sentence for whoever started it."""


@dataclass(frozen=True)
class Run:
    """What a job's body is given. `progress` takes how much is done, from 0 to 1."""

    progress: Callable[[float], None]


def job(body: _Body) -> _Body:
    """Declares `body(run, **arguments)`, whose arguments and result are JSON. It may run twice."""
    _BODIES[_name(body)] = body
    return body


def every(period: timedelta) -> Callable[[_Body], _Body]:
    """Declares a job, `body(run)`, that starts by itself once in each period."""

    def declare(body: _Body) -> _Body:
        _PERIODS[_name(body)] = period
        return job(body)

    return declare


def start(body: Callable[..., Any], /, **arguments: Any) -> "Job":
    """Only writes a row, so it is quick, needs no Redis, and is undone with its transaction."""
    from jobs.models import Job

    return start_as(Job.Kind.ORDINARY, body, **arguments)


def start_as(kind: "Job.Kind", body: Callable[..., Any], /, **arguments: Any) -> "Job":
    """A patient job may be broken off wherever it reports progress, and is then begun again."""
    from jobs.models import Job

    if _name(body) not in _BODIES:
        raise TypeError(f"{_name(body)} is not a job. Put @job before it.")
    language = translation.get_language() or settings.LANGUAGE_CODE
    started = Job.objects.create(
        name=_name(body), arguments=arguments, language=language, kind=kind
    )
    transaction.on_commit(NEW_WORK.set)
    return started


def runs_of(body: Callable[..., Any], /, **arguments: str) -> "QuerySet[Job]":
    """The jobs of this body that were started with these among their arguments."""
    from jobs.models import Job

    having = {f"arguments__{name}": value for name, value in arguments.items()}
    return Job.objects.filter(name=_name(body), **having)


def body_named(name: str) -> Callable[..., Any]:
    import_string(name)
    return _BODIES[name]


def periods() -> dict[str, timedelta]:
    autodiscover_modules("tasks")
    return _PERIODS


def _name(body: Callable[..., Any]) -> str:
    return f"{body.__module__}.{body.__qualname__}"
