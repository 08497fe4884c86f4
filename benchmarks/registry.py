"""Every benchmark, by name, with the figures that it gives."""

from benchmarks import (
    against_peer,
    at_once,
    beside_the_model,
    classroom,
    district,
    feeling,
    idle_streams,
    joining,
    kits,
    library,
    model,
    move_cost,
    photos,
    refusals,
    sizes,
    speed,
    taps,
    town,
    weight,
)
from benchmarks.figures import Benchmark

_SCORES = ("median_iou", "share_at_90", "holes_found", "sure_below_75", "share_sure")
_SPEED = ("seconds", "cpu_seconds", "decode_seconds", "share_of_allowance", "peak_mb")

BENCHMARKS = {
    "trace_12mp": Benchmark(tuple(f"trace_12mp_{name}" for name in _SPEED), speed.trace_12mp),
    "size": Benchmark(("size_median_error_percent", "size_worst_error_percent"), sizes.true_size),
    "photos": Benchmark(tuple(f"photos_{name}" for name in _SCORES), photos.plain),
    "changed": Benchmark(tuple(f"changed_{name}" for name in _SCORES), photos.changed),
    "taps": Benchmark(taps.FIGURES, taps.corrected),
    "model_paper": Benchmark(model.PAPER_FIGURES, model.on_paper),
    "model_surfaces": Benchmark(model.SURFACE_FIGURES, model.on_other_surfaces),
    "model_made_up": Benchmark(model.MADE_UP_FIGURES, model.on_made_up_grounds),
    "model_12mp": Benchmark(model.SPEED_FIGURES, model.speed),
    "model_beside": Benchmark(beside_the_model.FIGURES, beside_the_model.measure),
    "proof": Benchmark(town.PROOF_FIGURES, town.proof),
    "bots": Benchmark(town.BOT_FIGURES, town.bots),
    "weight": Benchmark(weight.FIGURES, weight.measure),
    "feeling": Benchmark(feeling.FIGURES, feeling.measure),
    "class": Benchmark(classroom.FIGURES, classroom.measure),
    "idle_streams": Benchmark(idle_streams.FIGURES, idle_streams.measure),
    "at_once": Benchmark(at_once.FIGURES, at_once.measure),
    "joining": Benchmark(joining.FIGURES, joining.measure),
    "move_cost": Benchmark(move_cost.FIGURES, move_cost.against_a_bare_view),
    "move_growth": Benchmark(move_cost.GROWTH_FIGURES, move_cost.as_the_site_grows),
    "peer": Benchmark(against_peer.FIGURES, against_peer.measure),
    "district": Benchmark(district.FIGURES, district.measure),
    "district_towns": Benchmark(district.TOWNS_FIGURES, district.with_a_town_for_each_room),
    "library": Benchmark(library.FIGURES, library.measure),
    "kit": Benchmark(kits.FIGURES, kits.measure),
    "refusals": Benchmark(refusals.FIGURES, refusals.measure),
}
