"""Fuzzes one reader under atheris, in this process. Its arguments are READER SECONDS FOLDER."""

import atexit
import importlib
import os
import random
import sys
import time
from pathlib import Path

import atheris
import django
from django.core.management import call_command

from tests.fuzz.findings import Findings

_LARGEST = 200_000


def _main(name, seconds, folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()
    reader = importlib.import_module(f"tests.fuzz.readers.{name}")
    if getattr(reader, "NEEDS_DATABASE", False):
        call_command("migrate", verbosity=0)
    samples = reader.samples()
    (corpus := folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(samples):
        (corpus / f"sample-{number}").write_bytes(sample)
    findings = Findings(reader.read, folder / "findings")
    start, cpu_at_start = time.monotonic(), sum(os.times()[:4])

    def attempt(data):
        findings.attempt(data or samples[0])
        if time.monotonic() - start >= seconds:
            cpu = sum(os.times()[:4]) - cpu_at_start
            print(
                f"{name}: {findings.runs} runs, {findings.accepted} accepted,"
                f" {time.monotonic() - start:.0f} s, {cpu:.1f} CPU-s,"
                f" {len(findings.sizes)} findings",
                *(f"\n  {folder}/findings/{place}.txt" for place in findings.sizes),
                flush=True,
            )
            # libFuzzer never returns to Python.
            atexit._run_exitfuncs()
            os._exit(bool(findings.sizes))

    def mutate(data, _most, seed):
        changed = reader.mutate(data or samples[0], random.Random(seed), _scramble)
        return changed if len(changed) <= _LARGEST else data

    flags = [f"-max_len={_LARGEST}", "-timeout=300", "-cross_over=0", f"-artifact_prefix={folder}/"]
    atheris.Setup([name, *flags, str(corpus)], attempt, custom_mutator=mutate)
    atheris.Fuzz()


def _scramble(data):
    return atheris.Mutate(data, len(data) + 16) if len(data) + 16 < _LARGEST else data


if __name__ == "__main__":
    # Around all of it, since readers import their heavy parts late.
    with atheris.instrument_imports(include=["games", "authoring", "media"]):
        _main(sys.argv[1], float(sys.argv[2]), Path(sys.argv[3]))
