"""The command behind scripts/fuzz: a process for each reader, a few at a time."""

import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

_READERS = sorted(path.stem for path in Path(__file__).with_name("readers").glob("*.py"))


def _fuzz(reader, options):
    """Says whether all went well."""
    (folder := options.folder / reader).mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "tests.fuzz.campaign", reader, str(options.seconds), folder]
    with (folder / "log").open("w") as log:
        ended = subprocess.run(command, stdout=subprocess.PIPE, stderr=log, text=True, check=False)
    print(ended.stdout.strip() or f"{reader}: crashed or hung. See {log.name}", flush=True)
    return ended.returncode == 0


def _main():
    parser = ArgumentParser("scripts/fuzz", description="Fuzz the readers of users' input.")
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(_READERS))
    parser.add_argument("--seconds", type=int, default=600, help="for each reader, by the clock")
    parser.add_argument("--at-once", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for what is found")
    options = parser.parse_args()
    if unknown := set(options.readers) - set(_READERS):
        parser.error(f"There is no reader {min(unknown)}. There are: {', '.join(_READERS)}.")
    with ThreadPoolExecutor(options.at_once) as pool:
        went_well = list(pool.map(lambda name: _fuzz(name, options), options.readers or _READERS))
    return 0 if all(went_well) else 1


if __name__ == "__main__":
    sys.exit(_main())
