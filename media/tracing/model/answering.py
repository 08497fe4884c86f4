"""The model's own process: reads questions from stdin and answers on stdout, until stdin ends."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path


def _answer(folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C it is the parent that ends us.
    # If memory runs out, Linux should end this process rather than the site.
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    # Whatever a library prints must not get among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    from media.tracing.model.network import Network

    network = Network(folder)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(network.ask(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()


if __name__ == "__main__":
    _answer(Path(sys.argv[1]))
