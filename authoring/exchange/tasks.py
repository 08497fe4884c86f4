"""The jobs of pack files, here so that the scheduler finds them."""

from authoring.exchange.arrivals import clean
from authoring.exchange.clearing import clear_arrivals

__all__ = ["clean", "clear_arrivals"]
