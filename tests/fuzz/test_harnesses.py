"""Keeps the fuzzing harnesses in working order, without atheris."""

import importlib
import random

import pytest

from tests.fuzz.findings import Findings


@pytest.mark.parametrize("name", ["edit", "length", "move", "pack", "svg", "table"])
def test_a_reader_takes_its_samples_and_a_few_changed_ones(name, db, tmp_path):
    reader, rng = importlib.import_module(f"tests.fuzz.readers.{name}"), random.Random(1)
    findings, samples = Findings(reader.read, tmp_path), reader.samples()
    for tried, sample in enumerate(rng.sample(samples, len(samples))):
        # Many of the studio's operations refuse a form that a script has yet to fill in.
        if tried >= 8 and findings.accepted:
            break
        findings.attempt(sample)
        findings.attempt(reader.mutate(sample, rng, lambda data: data[1:]))
    assert [told.read_text("utf-8") for told in tmp_path.glob("*.txt")] == []
    assert findings.accepted


def test_it_goes_on_after_a_fault_or_a_hang_and_keeps_the_smallest_sample_of_each(tmp_path):
    def read(data):
        while data == b"hang":
            pass
        return bool(int(data))

    findings = Findings(read, tmp_path, patience=0.2)
    for data in (b"three", b"hang", b"one", b"seven", b"1"):
        findings.attempt(data)
    assert {kept.read_bytes() for kept in tmp_path.glob("*.sample")} == {b"one", b"hang"}
    assert (findings.runs, findings.accepted) == (5, 1)
