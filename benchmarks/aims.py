"""The figures that the product has to reach."""

from collections.abc import Mapping
from math import inf

_WEIGHED = ("town", "largest_town", "pouch", "riddle", "pairs")
_AIMS = {
    "trace_12mp_share_of_allowance": (0, 1),
    "trace_12mp_peak_mb": (0, 500),
    "size_worst_error_percent": (0, 3),
    "photos_median_iou": (0.95, inf),
    "photos_share_at_90": (0.8, inf),
    "photos_holes_found": (0.6, inf),
    "photos_sure_below_75": (0, 1),
    "model_paper_median_iou": (0.97, inf),
    "model_paper_share_at_90": (0.9, inf),
    "model_paper_holes_found": (0.7, inf),
    "model_surfaces_median_iou": (0.95, inf),
    "model_surfaces_share_at_90": (0.83, inf),
    "model_12mp_cpu_seconds": (0, 15),
    "model_12mp_peak_mb": (0, 2000),
    "model_tap_seconds": (0, 0.5),
    "move_beside_model_vs_arithmetic": (0, 1.1),
    "proof_starter_ms": (0, 100),
    "proof_limits_ms": (0, 1000),
    "door_limits_ms": (0, 50),
    "bots_medium_seconds": (0, 10),
    "bots_hard_seconds": (0, 10),
    "bots_medium_won": (0.93, 1),
    "bots_hard_won": (0.63, 0.8),
    **{f"{pack}_first_load_kb": (0, 250) for pack in _WEIGHED},
    **{f"{pack}_largest_answer_kb": (0, 8) for pack in _WEIGHED},
    "other_hosts": (0, 0),
    "feeling_tablet_fps": (55, inf),
    "feeling_phone_fps": (55, inf),
    "class_p95_ms": (0, 150),
    "idle_streams_threads": (0, 0),
    "idle_streams_connections": (0, 0),
    "idle_streams_mb": (0, 100),
    "at_once_faults": (0, 0),
    "joining_200_seconds": (0, 60),
    "joining_200_seated": (200, inf),
    "move_cost_vs_bare_view": (0, 1.6),
    "move_200_vs_move_1": (0, 1.15),
    "move_100000_rooms_vs_100": (0, 1.15),
    "moves_vs_peer": (0.75, inf),
    "district_rooms": (250, inf),
    "district_seconds": (120, inf),
    **{
        f"district_{site}_{name}": (0, most)
        for site in ("sqlite", "postgres", "towns")
        for name, most in {"errors": 0, "lost_moves": 0, "p95_ms": 250, "web_peak_mb": 300}.items()
    },
    "kit_cold_seconds": (0, 5),
    **{
        f"library_{case}_ratio": (0, 2)
        for case in ("front", "common", "rare", "no_hit", "apart", "filtered", "late", "leafing")
    },
    "library_more_queries": (-inf, 0),
    **{f"refusals_{way}_seconds": (0, 2) for way in ("command", "studio")},
    **{f"refusals_{way}_mb": (0, 300) for way in ("command", "studio")},
    "refusals_files_left": (0, 0),
}


def misses(figures: Mapping[str, float]) -> list[str]:
    return [
        f"{name} is {figures[name]:g}, and should be "
        + (f"at least {least:g}." if most == inf else f"at most {most:g}.")
        for name, (least, most) in _AIMS.items()
        if name in figures and not least <= figures[name] <= most
    ]
