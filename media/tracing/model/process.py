"""Runs the model in a child of the job's process.

Torch can't be unloaded, and running out of memory kills a process. So only with a process of its
own does all the memory come back, and does the job live to fall back.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from media.tracing.light import Pixels
from media.tracing.model.faults import NoModel
from media.tracing.model.memory import free_bytes
from media.tracing.model.prompts import Prompt

_log = logging.getLogger(__name__)
_NEEDED_BYTES = 1_200_000_000
_COMMAND = (sys.executable, "-P", "-m", "media.tracing.model.answering")
_ENVIRONMENT = {
    # One core, so that the others are left to the children's games.
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TRANSFORMERS_VERBOSITY": "error",
    "PYTHONPATH": str(Path(__file__).parents[3]),
}


def check_memory() -> None:
    if (free := free_bytes()) < _NEEDED_BYTES:
        _log.warning("The model needs %d MB, and %d are free.", _NEEDED_BYTES / 1e6, free / 1e6)
        raise NoModel("model_memory")


class ModelProcess:
    def __init__(self, weights: Path) -> None:
        pipe, environment = subprocess.PIPE, os.environ | _ENVIRONMENT
        try:
            self._child = subprocess.Popen(
                [*_COMMAND, str(weights)], stdin=pipe, stdout=pipe, env=environment
            )
        except OSError as error:
            _log.warning("The model's process could not be started (%s).", error)
            raise NoModel("model_failed") from error

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, square: Pixels, prompts: Sequence[Prompt]) -> tuple[Pixels, Pixels]:
        questions, answers = self._child.stdin, self._child.stdout
        assert questions
        assert answers
        try:
            pickle.dump((square, prompts), questions)
            questions.flush()
            logits, confidences = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(5)
            status = self._child.returncode
            _log.warning("The model's process ended, with status %s.", status)
            # That is how Linux and macOS end a process when memory runs out.
            raise NoModel("model_memory" if status == -9 else "model_failed") from error
        return logits, confidences

    def end(self) -> None:
        self._child.kill()
        self._child.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()
