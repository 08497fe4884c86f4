"""Measures the figures that docs/benchmark.md states. `scripts/bench` runs them."""
