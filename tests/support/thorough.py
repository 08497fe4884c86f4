"""The long tests that only `scripts/test --thorough` runs, so that the rest fit in 15 minutes.

Each is given by the start of its id, below tests/.
"""

import pytest

#: The same check stays, with another pack, size, seed or kind of input.
_VARIANTS = [
    "test_every_page.py::test_axe_finds_nothing_in_the_studio[town]",
    "test_every_page.py::test_axe_finds_nothing_on_the_way_into_a_game_or_in_its_pause[1]",
    "play/town/test_layout.py::test_no_target_is_small_covered_or_off_the_screen_and_axe_finds_nothing[largest]",
    "play/pouch/test_layout.py::test_no_step_scrolls_overlaps_has_a_small_target_or_fails_axe[1-",
    "play/riddle/test_in_a_browser.py::test_no_target_is_small_covered_or_off_the_screen[cake-",
    "play/town/test_playing.py::test_a_game_can_be_played_by_keyboard_alone",
    "play/test_one_switch.py::test_feel_and_find_is_played_to_its_end_with_one_switch",
    "authoring/colleagues/test_in_a_browser.py::test_a_viewer_meets_no_control_that_would_edit[town]",
    "authoring/test_problems_in_a_browser.py::test_the_studios_pages_pass_an_accessibility_audit",
    "authoring/town/test_pages.py::test_random_editing_breaks_no_page_and_can_all_be_undone[2-",
    "authoring/town/test_pages.py::test_random_editing_breaks_no_page_and_can_all_be_undone[3-",
    "scripts/test_installing.py::test_the_mac_starter_fetches_uv_once_and_opens_the_browser",
]
#: A way through the browser, whose rules and pages are also tested without one.
_WALKS = [
    "test_whole_path.py::test_a_game_under_way_ends_on_its_old_version",
    "test_whole_path.py::test_pets_who_dawdle_lose_at_six_in_the_evening",
    "test_whole_path.py::test_she_pastes_twins_mends_them_and_a_visitor_hears_her_riddle",
    "test_three_lessons.py::test_32_pasted_suspects_with_five_earned_hints",
    "test_three_lessons.py::test_the_numbers_1_to_100_with_the_digits_that_add_up_to_8",
    "play/classes/test_in_a_browser.py::test_a_whiteboard_shows_all_thirty_tables",
    "play/pouch/test_layout.py::test_nor_does_a_race_with_one_lane_or_with_four",
    "authoring/town/test_in_a_browser.py::test_a_house_is_cut_off_and_the_problem_mends_it",
    "authoring/town/test_script_in_a_browser.py::test_she_builds_a_hint_types_it_in_french",
    "authoring/town/test_questions_in_a_browser.py::test_she_pastes_mends_writes_and_ticks",
    "authoring/town/test_bots.py::test_in_a_browser_the_bots_play_by_themselves",
]
#: These always run on SQLite. Only their second pass is left out.
_AGAIN_ON_POSTGRES = [
    "test_whole_path.py::test_she_changes_a_town_and_a_visitor_wins_it_with_her_hint",
    "pouchtown/test_logs.py::",
    "authoring/history/test_history.py::",
    "authoring/management/test_pack_commands.py::",
    "authoring/pouch/photos/test_closer.py::",
    "authoring/town/test_pages.py::test_random_editing_breaks_no_page",
]
ALL = [*_VARIANTS, *_WALKS, *_AGAIN_ON_POSTGRES]


def pytest_itemcollected(item):
    starts = ALL if item.config.getoption("second_pass") else [*_VARIANTS, *_WALKS]
    if item.nodeid.removeprefix("tests/").startswith(tuple(starts)):
        item.add_marker(pytest.mark.thorough)
