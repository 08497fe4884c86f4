"""`pouchtown simulate`."""

import io
import json
import re
from dataclasses import replace
from statistics import median

import pytest
from django.core.management import CommandError, call_command

from games.packs.files import write_pack
from games.town.riddle import deal_riddle
from tests.games.town.towns import STARTER, edited


def simulate(*arguments):
    out = io.StringIO()
    call_command("simulate", *map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


def lines_of(log):
    return [json.loads(line) for line in log.read_text("utf-8").splitlines()]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "games.jsonl"


@pytest.fixture
def pack_file(tmp_path):
    def write(changes):
        (tmp_path / "town.pouchtown").write_bytes(write_pack(edited(changes)))
        return tmp_path / "town.pouchtown"

    return write


def test_stdout_is_one_json_object_and_progress_goes_to_stderr(new_site):
    site = new_site()
    done = site.run("simulate", "starter:town", "--games", 20, "--level", "little", "--json")
    result = json.loads(done.stdout)
    assert (result["games"], result["won"], result["stuck"], result["win_rate"]) == (20, 20, 0, 1)
    assert done.stderr.splitlines()[-1] == "Played 20 of 20 games"

    refused = site.run("simulate", "starter:town", "--games", "many", "--json", check=False)
    assert (refused.returncode, refused.stdout, len(refused.stderr.splitlines())) == (1, "", 1)


@pytest.mark.parametrize(
    ("level", "children"),
    [("little", 4), ("easy", 8), ("medium", 10), ("hard", 10), ("riddle", 10)],
)
def test_the_log_tells_each_game_by_name_and_agrees_with_the_totals(level, children, log):
    said = simulate("starter:town", "--games", 15, "--level", level, "--log", log, "--json")
    result, games = json.loads(said), lines_of(log)
    assert len(games) == result["games"] == 15
    assert sum(game["won"] for game in games) == result["won"] == round(15 * result["win_rate"])
    assert median(game["turns"] for game in games) == result["median_turns"]
    for game in games:
        assert len(set(game["suspects"]) & {child.name for child in STARTER.children}) == children
        assert all("owner" in hint["text"] for hint in game["hints"])
        out = [name for hint in game["hints"] for name in hint["rules_out"]]
        assert game["owner"] not in out
        assert not game["won"] or sorted([*out, game["owner"]]) == sorted(game["suspects"])


def test_the_log_keeps_repeated_names_apart_and_has_the_editors_words(pack_file, log):
    names = {"children/bo/name": "Zoë", "children/dev/name": "Zoë", "children/esi/name": "Zoë (2)"}
    pins = {"owner": "bo", "story": [{"id": "s", "hint": "hat-is-cap"}]}
    pack = pack_file({**names, **pins, "hints/hat-is-cap/text": "Caps\non!"})
    simulate(pack, "--games", 1, "--level", "riddle", "--log", log)
    [game] = lines_of(log)
    assert game["suspects"][:5] == ["Ada", "Zoë", "Cleo", "Zoë (3)", "Zoë (2)"]
    assert (game["owner"], game["hints"][0]["text"]) == ("Zoë", "Caps\non!")


def test_the_same_seed_gives_the_same_games_and_another_gives_others(log):
    def games(seed):
        simulate("starter:town", "--games", 3, "--seed", seed, "--log", log)
        return lines_of(log)

    assert games(7) == games(7) != games("blue")


def test_a_pouch_pack_is_played_too_and_without_json_the_result_is_a_sentence(log):
    said = simulate("starter:pouch", "--games", 2, "--level", "little", "--log", log)
    assert said == "Level little: won 2 of 2 games (100.0%). Stuck: 0. Median turns: 9.\n"
    assert [game["won"] for game in lines_of(log)] == [True, True]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *((["starter:town", "--games", n], "from 1 to 1000000") for n in (0, -3, 2.5, "", 10**7)),
        (["starter:town", "--level", "tricky"], "little, easy, medium, hard, riddle"),
        (["starter:pouch", "--level", "riddle"], "Only a Lost Pets pack has a riddle"),
        (["none.pouchtown"], "no file called none.pouchtown"),
    ],
)
def test_a_bad_argument_gets_a_sentence_and_an_old_log_is_kept(arguments, words, log):
    log.write_text("old")
    with pytest.raises(CommandError, match=words):
        simulate(*arguments, "--log", log)
    assert log.read_text() == "old"


def test_a_pack_with_errors_is_refused_with_the_first_of_them(pack_file):
    with pytest.raises(CommandError, match=r"2 errors.*checkpack.*no title"):
        simulate(pack_file({"title": "", "toys": []}))


@pytest.mark.parametrize("name", ["", "no/such/folder/log"])
def test_a_log_that_cannot_be_written_gets_a_sentence(name, tmp_path):
    with pytest.raises(CommandError, match="can’t be written"):
        simulate("starter:town", "--log", tmp_path / name)


def test_the_log_never_overwrites_the_pack(pack_file):
    pack = pack_file({})
    before = pack.read_bytes()
    with pytest.raises(CommandError, match="overwrite the pack"):
        simulate(pack, "--log", pack)
    assert pack.read_bytes() == before


def test_the_hundred_chart_is_solved_from_the_words_of_its_log(log):
    result = json.loads(simulate("starter:hundred", "--games", 30, "--log", log, "--json"))
    games = lines_of(log)
    for game in games:
        left = set(range(1, 101))
        for hint in game["hints"]:
            out = {number for number in left if not _is_true(hint["text"], number)}
            assert out == set(map(int, hint["rules_out"])) != set()
            left -= out
        assert left == {int(game["owner"])}
    assert result["hints"] == sum(len(game["hints"]) for game in games)
    assert (result["untrue_hints"], result["idle_hints"], result["one_left"]) == (0, 0, 30)
    assert 4 <= result["usual_hints"] <= 7


def _is_true(text, n):
    a, b, *_ = *map(int, re.findall(r"\d+", text)), 1, 1
    return {
        "Your owner is even.": n % 2 == 0,
        "Your owner is odd.": n % 2 == 1,
        "Your owner is less than #.": n < a,
        "Your owner is more than #.": n > a,
        "Your owner is a number from # to #.": a <= n <= b,
        "Your owner is a multiple of #.": a and n % a == 0,
        "Your owner's ones digit is #.": n % 10 == a,
        "Your owner's tens digit is #.": n // 10 % 10 == a,
        "Your owner's digits add up to #.": sum(map(int, str(n))) == a,
    }[re.sub(r"\d+", "#", text)]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda r: replace(r, hints=r.hints[:-1]), "one card: 0 of 2"),
        (lambda r: replace(r, hints=[*r.hints, r.hints[0]]), "Ruling nobody out: 2"),
        (lambda r: replace(r, owner=r.hints[0].rules_out[0]), "Untrue: [1-9]"),
    ],
)
def test_a_badly_dealt_riddle_fails_the_command(monkeypatch, spoil, words):
    monkeypatch.setattr("games.simulation.deal_riddle", lambda *given: spoil(deal_riddle(*given)))
    out = io.StringIO()
    with pytest.raises(CommandError, match="failed the check"):
        call_command("simulate", "starter:hundred", "--games=2", stdout=out, stderr=io.StringIO())
    assert re.search(words, out.getvalue())
