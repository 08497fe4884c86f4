from benchmarks.aims import misses


def test_a_figure_that_misses_its_aim_is_named():
    assert misses({"photos_median_iou": 0.95, "trace_12mp_peak_mb": 190, "other": -1}) == []
    assert misses({"photos_median_iou": 0.94, "trace_12mp_peak_mb": 501}) == [
        "trace_12mp_peak_mb is 501, and should be at most 500.",
        "photos_median_iou is 0.94, and should be at least 0.95.",
    ]
