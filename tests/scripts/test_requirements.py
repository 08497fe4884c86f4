"""The pinned files agree with pyproject.toml, and are the same for everyone."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.site import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("run.txt", PROJECT["project"]["dependencies"]),
        ("model.txt", PROJECT["project"]["optional-dependencies"]["model"]),
        ("dev.txt", PROJECT["dependency-groups"]["dev"]),
    ],
)
def test_each_dependency_is_pinned_to_a_version_that_it_allows(file, wanted):
    text = (ROOT / "requirements" / file).read_text(encoding="utf-8")
    assert "://" not in text
    pins = [Requirement(line) for line in text.splitlines() if not line.lstrip().startswith("#")]
    for dependency in map(Requirement, wanted):
        name = canonicalize_name(dependency.name)
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == name]
        assert versions, f"{name} is not pinned: run scripts/pin"
        assert all(version in dependency.specifier for version in versions), name


def test_the_model_adds_to_the_default_pins_and_brings_no_cuda():
    run, model = (
        {line for line in (ROOT / "requirements" / file).read_text().splitlines() if "==" in line}
        for file in ("run.txt", "model.txt")
    )
    assert run < model, "run scripts/pin"
    assert [line for line in model if line.startswith(("nvidia", "cuda", "triton"))] == []
