import pytest

from games import orders
from games.messages import Refused
from games.pouch.content import Pouches
from games.pouch.moves import GoOn, Help, Pause, Practise, Skip, Youngest
from games.pouch.real.game import GAME
from games.pouch.real.moves import Call, CameOut, Describe, Guess, Judge, LeaveOut, Missing
from tests.games.pouch.real.table import RealTable, without_outlines
from tests.games.pouch.table import STARTER

THREE = [figure.id for figure in STARTER.figures[:3]]


def ids(figures):
    return [figure.id for figure in figures]


def test_p19_the_screen_is_stack_and_score_and_the_youngest_starts():
    table = RealTable(level="easy")
    assert (table.sight.step, len(table.sight.hidden), table.sight.card) == ("gather", 5, None)
    table.play(GoOn(), Youngest(pet="dog"))
    missed = table.sight.card.id
    table.turn(matches=False)
    assert (table.rows, table.sight.actor) == ([0, 0], 0)
    assert missed in table.state.table.stack
    while table.state.step != "over":
        table.turn()
    assert table.rows == [3, 2]
    assert [player.has_won for player in table.sight.players] == [True, False]


def test_a_thing_that_is_missing_gives_its_place_to_another_and_never_comes_up():
    table = RealTable(level="easy", pets=["cat"], swapping=True).play(Missing())
    first, *others = ids(table.sight.hidden)
    instead, spare, *_ = ids(table.sight.spares)
    table.play(LeaveOut(figure=first), LeaveOut(figure=spare))
    assert ids(table.sight.hidden) == [instead, *others]
    assert table.refusal(LeaveOut(figure=first)) == "not_in_this_game"
    table.begin()
    while table.state.step != "over":
        table.play(GoOn()) if table.state.step == "swap" else table.turn()
    assert set(ids(table.sight.players[0].row)) == set(STARTER.figure) - {first, spare}


def test_chosen_things_are_not_replaced_and_two_of_them_stay():
    table = RealTable(chosen=THREE).play(Missing(), LeaveOut(figure=THREE[0]))
    assert ids(table.sight.hidden) == THREE[1:]
    assert table.refusal(LeaveOut(figure=THREE[1])) == "two_things_stay"


@pytest.mark.parametrize("pick", [None, "chance", "alike"])
def test_things_without_an_outline_are_picked_and_practised(pick):
    content = without_outlines(4)
    table = RealTable(content, level="little", pick=pick, practise=True).play(GoOn())
    figure = table.sight.hidden[-1]
    assert table.play(Practise(figure=figure.id)).sight.card == figure
    mixed = Pouches(title="Both", figures=[*STARTER.figures[:2], *content.figures])
    assert len(RealTable(mixed, level="easy", pick=pick).sight.hidden) == 5


def test_the_race_has_a_signal_a_caller_who_is_out_and_a_last_one_in():
    table = RealTable(race=True, pets=["cat", "dog", "pig"]).begin()
    assert table.refusal(Call(pet="dog")) == "not_now"
    table.play(GoOn(), after=10)
    assert table.sight.go_at > 10
    table.play(Call(pet="dog"), Judge(matches=False))
    card = table.sight.card
    table.play(GoOn(), after=10)
    assert (table.sight.step, table.sight.card, table.sight.go_at > 20) == ("hunting", card, True)
    assert table.refusal(Call(pet="dog")) == "you_are_out"
    table.play(Call(pet="cat"), Judge(matches=False))
    assert (table.rows, table.sight.verdict.keeper) == ([0, 0, 1], 2)
    table.play(GoOn(), GoOn(), Call(pet="dog"), Judge(matches=True))
    assert table.rows == [0, 1, 1]


def test_the_next_card_waits_until_the_things_are_swapped():
    table = RealTable(swapping=True)
    [new, *_] = ids(table.sight.spares)
    found = table.begin().sight.card
    assert table.play(Judge(matches=True)).sight.verdict.thing_stays_out
    sight = table.play(GoOn()).sight
    assert (sight.step, sight.card) == ("swap", None)
    assert (sight.coming_out, ids(sight.going_in)) == ((), [new])
    hidden = ids(table.play(GoOn()).sight.hidden)
    assert (new in hidden, found.id in hidden) == (True, False)
    skipped = table.sight.card
    assert table.play(Skip()).sight.coming_out == (skipped,)


def test_a_thing_that_is_described_and_named_stays_out_of_the_bag():
    table = RealTable(way="describe", chosen=THREE).begin()
    assert table.refusal(Describe(quality="soft")) == "not_now"
    table.play(Describe(quality="round"), GoOn(), Describe(quality="long"))
    assert (table.sight.step, table.sight.told, table.sight.card) == (
        "naming",
        ("round", "long"),
        None,
    )
    table.play(Guess(figure=THREE[1])).turn()
    assert ids(table.sight.players[0].row) == [THREE[1]]
    assert (table.sight.question, table.sight.told) == (("hard", "soft"), ())
    table.play(GoOn(), GoOn(), GoOn())
    assert table.refusal(Guess(figure=THREE[1])) == "not_in_this_game"
    table.play(Guess(figure=THREE[0])).turn(matches=False)
    assert ids(table.sight.hidden) == [THREE[0], THREE[2]]


def test_what_came_out_is_kept_only_if_somebody_says():
    table = RealTable(chosen=THREE).begin().play(Judge(matches=False))
    other = table.sight.verdict.mistakable[0].id
    assert table.state.searches[-1].opened is None
    assert table.refusal(CameOut(figure=table.sight.card.id)) == "not_in_this_game"
    assert table.play(CameOut(figure=other)).state.searches[-1].opened == other
    assert table.play(CameOut(figure=other)).state.searches[-1].opened is None


@pytest.mark.parametrize("pouches", [2, 3])
def test_each_hand_tries_every_thing_once(pouches):
    table = RealTable(
        pets=["cat"], level="little", chosen=THREE, pouches=pouches, first_hand="right"
    )
    steps = []
    while (step := table.state.step) != "over":
        steps.append(step)
        table.play(Judge(matches=len(steps) % 3 == 0) if step == "finding" else GoOn())
    tried = zip(table.sight.hands_of_searches, table.sight.searches, strict=True)
    pairs = [(hand, search.figure) for hand, search in tried]
    assert sorted(pairs) == sorted((hand, thing) for hand in ("left", "right") for thing in THREE)
    assert (pairs[0][0], steps.count("other_hand")) == ("right", 1)


def test_seconds_leave_out_pauses_and_the_time_between_cards():
    table = RealTable(pets=["cat"]).play(GoOn(), after=50)
    table.play(Pause(), after=4).play(Pause(paused=False), after=60).play(Help(), after=1)
    table.play(Judge(matches=True), after=2).play(GoOn(), after=30).play(Skip(), after=5)
    assert [(s.result, s.seconds) for s in table.state.searches] == [("helped", 7), ("skipped", 5)]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"race": True, "way": "bag"}, "race_needs_pouches"),
        ({"race": True, "pets": ["cat"]}, "race_needs_two"),
        ({"first_hand": "left"}, "each_hand_is_for_one"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, code):
    with pytest.raises(Refused, match=code):
        RealTable(**options)


def test_a_class_s_orders_are_obeyed():
    table = RealTable().obey(orders.Join("pig")).begin().obey(orders.GiveHint())
    assert table.sight.is_helped
    table.turn().obey(orders.Away((1,))).obey(orders.LastRound())
    assert (table.sight.actor, GAME.progress(STARTER, table.state).done) == (2, 1)
    assert table.play(Judge(matches=True)).sight.verdict.is_last
    assert table.play(GoOn()).rows == [1, 0, 1]
    assert GAME.outcome(table.state).won


def test_the_last_round_does_not_wait_for_the_other_hand():
    table = RealTable(pets=["cat"], first_hand="left").begin()
    with pytest.raises(Refused, match="table_is_full"):
        table.obey(orders.Join("pig"))
    assert table.obey(orders.LastRound()).turn().state.step == "over"
