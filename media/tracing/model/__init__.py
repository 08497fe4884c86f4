"""Tracing with a segmentation model, where the extra `model` is installed. Light to import."""

from importlib.util import find_spec


def is_installed() -> bool:
    """Imports none of the extra, so the web process may ask."""
    return all(find_spec(name) for name in ("torch", "transformers"))
