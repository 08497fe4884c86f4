"""The command line of `scripts/bench`."""

import argparse
import json
import sys

import cv2

from benchmarks.aims import misses
from benchmarks.figures import LeftOut
from benchmarks.registry import BENCHMARKS


def _main() -> None:
    known = [name for group, one in BENCHMARKS.items() for name in (group, *one.figures)]
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Measures all figures, or those named.",
        epilog=f"Names: {', '.join(known)}.",
    )
    parser.add_argument("names", metavar="NAME", nargs="*", help="a benchmark, or one figure")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--check", action="store_true", help="fail if a figure misses its aim")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.names if name not in known]:
        sys.exit(f"There is no figure {unknown[0]!r}. The names are: {', '.join(known)}.")

    cv2.setNumThreads(1)
    figures: dict[str, float] = {}
    is_complete = True
    for group, benchmark in BENCHMARKS.items():
        whole = not options.names or group in options.names
        if not (wanted := [name for name in benchmark.figures if whole or name in options.names]):
            continue
        print(f"Measuring {group}.", file=sys.stderr)
        try:
            measured = benchmark.measure()
        except LeftOut as reason:
            print(f"Left out {group}: {reason}", file=sys.stderr)
            is_complete = False
        else:
            figures |= {name: round(measured[name], 4) for name in wanted}
    if options.json:
        print(json.dumps(figures, indent=2))
    else:
        for name, value in figures.items():
            print(f"{name:32} {value:g}")
    for miss in (missed := misses(figures)):
        print(miss, file=sys.stderr)
    if (options.names and not is_complete) or (options.check and missed):
        sys.exit(1)


if __name__ == "__main__":
    _main()
