"""The figures that the product has to reach."""

from collections.abc import Mapping
from math import inf

_AIMS = {
    "trace_12mp_share_of_allowance": (0, 1),
    "trace_12mp_peak_mb": (0, 500),
    "size_worst_error_percent": (0, 3),
    "photos_median_iou": (0.95, inf),
    "photos_share_at_90": (0.8, inf),
    "photos_holes_found": (0.6, inf),
    "photos_sure_below_75": (0, 1),
    "proof_starter_ms": (0, 100),
    "proof_limits_ms": (0, 1000),
    "door_limits_ms": (0, 50),
    "bots_medium_seconds": (0, 10),
    "bots_hard_seconds": (0, 10),
    "bots_medium_won": (0.93, 1),
    "bots_hard_won": (0.63, 0.8),
    **{f"{pack}_first_load_kb": (0, 250) for pack in ("town", "largest_town", "pouch")},
    **{f"{pack}_largest_answer_kb": (0, 8) for pack in ("town", "largest_town", "pouch")},
    "other_hosts": (0, 0),
    "feeling_tablet_fps": (55, inf),
    "feeling_phone_fps": (55, inf),
}


def misses(figures: Mapping[str, float]) -> list[str]:
    return [
        f"{name} is {figures[name]:g}, and should be "
        + (f"at least {least:g}." if most == inf else f"at most {most:g}.")
        for name, (least, most) in _AIMS.items()
        if name in figures and not least <= figures[name] <= most
    ]
