"""What all tests share. The fixtures are in tests/support, one job to a file."""

import gc

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.editors",
    "tests.support.postgres",
    "tests.support.databases",
    "tests.support.site",
    "tests.support.jobs",
    "tests.support.photos",
    "tests.support.browser",
    "tests.support.thorough",
]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Begun last, one of these would keep a worker busy for a minute after the others had finished.
_LONG_IN_A_BROWSER = {
    "test_every_page.py",
    "test_layout.py",
    "test_one_switch.py",
    "test_whole_path.py",
}


def pytest_itemcollected(item):
    if "browser" in getattr(item, "fixturenames", ()):
        item.add_marker(pytest.mark.browser)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright leaves an event loop running in its worker, so the other tests go first.
    def turn(item):
        if item.get_closest_marker("browser") is None:
            return 0
        return 1 if item.path.name in _LONG_IN_A_BROWSER else 2

    items.sort(key=turn)


def pytest_collection_finish():
    # With its usual settings, the garbage collector takes a sixth of the time of the large tests.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


def pytest_make_parametrize_id(val, argname):
    # Packed files hold the time at which they were made, and all workers must find the same names.
    return argname if isinstance(val, bytes) else None
