"""Traces with the model, or else by edges. Keeps the model and recent photos until it is idle."""

import atexit
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from django.conf import settings

from media.pictures import NothingFound
from media.tracing.light import Pixels
from media.tracing.model.faults import NoModel
from media.tracing.model.lifting import Lifted, is_a_drawing, lifted, without_a_false_sheet
from media.tracing.model.process import ModelProcess, check_memory
from media.tracing.model.prompts import Prompt
from media.tracing.model.tapping import tapped
from media.tracing.model.weights import folder_with_weights
from media.tracing.photo import Survey, by_edges, traced_as
from media.tracing.results import Correction, Traced
from media.tracing.words import download_on_stderr

_MOST_PHOTOS = 6
#: Twenty photos in a row should not each wait for a network that isn't there.
_SECONDS_BETWEEN_TRIES = 60
_Report = Callable[[float], None]


@dataclass(frozen=True, slots=True)
class _Photo:
    survey: Survey
    #: What the model made of it, after each series of taps so far.
    after: dict[tuple[Correction, ...], Lifted] = field(default_factory=dict)


class Tracer:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._process: ModelProcess | None = None
        self._photos: OrderedDict[Hashable, _Photo] = OrderedDict()
        self._timer: threading.Timer | None = None
        self._refusal: tuple[float, NoModel] | None = None

    def recall(self, key: Hashable) -> Survey | None:
        photo = self._photos.get(key)
        return photo.survey if photo else None

    def trace(
        self, key: Hashable, survey: Survey, taps: Sequence[Correction], report: _Report
    ) -> Traced:
        if is_a_drawing(survey):
            return by_edges(survey, taps)
        survey = without_a_false_sheet(survey)
        with self._busy():
            photo = self._photos.setdefault(key, _Photo(survey))
            self._photos.move_to_end(key)
            if len(self._photos) > _MOST_PHOTOS:
                self._photos.popitem(last=False)
            try:
                silhouettes = self._after(photo, tuple(taps), report).silhouettes
            except NoModel as fault:
                return self._falling_back(survey, taps, fault)
            except MemoryError:
                return self._falling_back(survey, taps, NoModel("model_memory"))
            were_dropped = bool(taps and photo.after[()].silhouettes)
        return replace(traced_as(silhouettes, survey, were_dropped=were_dropped), tracer="model")

    def let_go(self) -> None:
        with self._lock:
            self._photos.clear()
            if self._process:
                self._process.end()
            self._process = None

    def _after(self, photo: _Photo, taps: tuple[Correction, ...], report: _Report) -> Lifted:
        if taps not in photo.after:
            self._start(lambda share: report(0.3 * share))
        if () not in photo.after:
            photo.after[()] = lifted(photo.survey, self._ask, lambda x: report(0.3 + 0.7 * x))
        for count, tap in enumerate(taps):
            if taps[: count + 1] not in photo.after:
                before = photo.after[taps[:count]]
                photo.after[taps[: count + 1]] = tapped(before, tap, photo.survey, self._ask)
        return photo.after[taps]

    def _start(self, report: _Report) -> None:
        if self._process and self._process.is_alive():
            return
        if self._process:
            self._process.end()
        check_memory()
        self._process = ModelProcess(self._weights(report))

    def _weights(self, report: _Report) -> Path:
        if self._refusal and time.monotonic() < self._refusal[0]:
            raise self._refusal[1]
        on_stderr = download_on_stderr(sys.stderr.write)

        def report_both(share: float) -> None:
            on_stderr(share)
            report(share)

        try:
            # The job must have time left to trace, and the next one goes on with the download.
            return folder_with_weights(report_both, patience=settings.JOB_TIME_LIMIT / 3)
        except NoModel as fault:
            if fault.message.code in ("model_offline", "model_broken"):
                self._refusal = (time.monotonic() + _SECONDS_BETWEEN_TRIES, fault)
            raise

    def _ask(self, square: Pixels, prompts: Sequence[Prompt]) -> tuple[Pixels, Pixels]:
        assert self._process
        return self._process.ask(square, prompts)

    def _falling_back(self, survey: Survey, taps: Sequence[Correction], fault: NoModel) -> Traced:
        self.let_go()
        try:
            return replace(by_edges(survey, taps), fallback=fault.message)
        except NothingFound as nothing:
            nothing.fallback = fault.message
            raise

    @contextmanager
    def _busy(self) -> Iterator[None]:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            try:
                yield
            finally:
                self._timer = threading.Timer(settings.MODEL_IDLE, self.let_go)
                self._timer.daemon = True
                self._timer.start()


TRACER = Tracer()
atexit.register(TRACER.let_go)
