"""A program that draws SVGs with resvg: a line of JSON in, and a line with a PNG or a cause out.

It is a process of its own so that it can be stopped, and so that it alone dies if a drawing takes
all memory. It imports nothing of ours, and so starts at once.
"""

import base64
import json
import sys
from contextlib import suppress
from typing import Any

_MOST_BYTES = 2**30
_FONT = "Lexend"
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def _serve(font_file: str) -> None:
    import resvg_py

    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    fonts: dict[str, Any] = {f"{family}_family": _FONT for family in _FAMILIES}
    for line in sys.stdin:
        try:
            png = resvg_py.svg_to_bytes(
                **json.loads(line), **fonts, dpi=96, skip_system_fonts=True, font_files=[font_file]
            )
            answer = {"png": base64.b64encode(bytes(png)).decode()}
        except ValueError as error:
            answer = {"cause": str(error)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
