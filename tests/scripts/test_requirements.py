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
