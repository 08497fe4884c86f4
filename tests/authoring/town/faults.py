"""For each problem's code, towns that have that problem."""

from games.town.content import Town
from tests.authoring.town.editing import starter

_STARTER = starter().model_dump(mode="json")
_NOT_NEAR = ("hair_style", "shirt")


def _story(*steps, owner="bo"):
    story = [{"id": f"s{n}", "hint": "hat-is-cap", **step} for n, step in enumerate(steps)]
    return starter({"owner": owner, "story": story})


def _asking(text, *answers):
    given = [
        {"id": f"a{n}", "text": each.lstrip("*"), "right": "*" in each}
        for n, each in enumerate(answers)
    ]
    return starter(questions=[{"id": "q", "text": text, "answers": given}])


def _only(parts, keep):
    return {parts: [part for part in _STARTER[parts] if keep(part)]}


def _without_paths(*ids):
    return starter(_only("paths", lambda path: path["id"] not in ids))


def _path(start, end):
    return starter(paths=[{"id": "p", "start": start, "end": end}])


def _line(code, text):
    return starter(lines=[{"id": code, "wordings": [{"id": "w", "text": text}]}])


_NO_CLOSE_HINTS = _only("hints", lambda hint: hint["trait"] not in _NOT_NEAR)
_CLOSE_HINTS_OFF = {
    f"hints/{hint['id']}/on": False for hint in _STARTER["hints"] if hint["trait"] in _NOT_NEAR
}
_DOUBLE = {"children/hana/traits": _STARTER["children"][2]["traits"]}
_ONE_HINT = {"hints": _STARTER["hints"][:1]}
_THREE_HOUSES = {"houses": _STARTER["houses"][:3], "paths": [], "crossroads": []}
_FRUIT = {"id": "fruit", "name": "fruit", "kind": "choice", "choices": [{"id": "a"}]}

FAULTS = {
    "question_without_words": [_asking("")],
    "too_few_answers": [_asking("7 + 5"), _asking("7 + ? = 9", "*3"), _asking("Cold?", "yes")],
    "no_right_answer": [_asking("7 + 5", "12", "13"), _asking("Who barks?", "dog", "cat", "*")],
    "wrong_sum": [
        _asking("7 + 5", "12", "*13"),
        _asking("7 + 5 = ?", "*13", "11", "10", "9"),
        _asking("7 + 5", "*12", "*13"),
        _asking("7 + ? = 9", "*16", "2"),
    ],
    "answer_right_and_wrong": [_asking("Who barks?", "*dog", "dog", "cat")],
    "lost_question": [starter({"hints/hat-is-cap/question": "gone"})],
    "no_times_table": [starter({"made_questions": {"kinds": ["times"], "tables": []}})],
    "too_few_children": [Town(), starter({"children": _STARTER["children"][:2]})],
    "no_cast": [Town(has_board=False)],
    "too_few_cards": [starter({"children": _STARTER["children"][:2], "has_board": False})],
    "child_without_name": [starter({"children/bo/name": " "})],
    "same_child_name": [starter({"children/bo/name": "ada"})],
    "second_look": [starter(traits=[{"id": "cap", "look": "hat"}])],
    "trait_without_name": [starter(traits=[{"id": "new"}])],
    "choice_without_name": [starter(traits=[_FRUIT])],
    "odd_value": [
        starter({"children/bo/traits/hat": "crown"}),
        starter({"children/bo/traits/age": "six"}, traits=[{"id": "age", "kind": "number"}]),
    ],
    "same_shirt": [starter({"children/bo/traits/shirt": "circle"})],
    "half_a_hat": [starter(traits=[{"id": "colour", "kind": "choice", "look": "hat_colour"}])],
    "unseen_looks": [starter({"cards": "word"})],
    "same_card": [starter({"cards": "word", "card_trait": "hat"})],
    "spell_is_off": [starter({"stars/star1/spell": "ward", "rules/spells": ["fly"]})],
    "short_day": [
        starter({"rules/minutes_a_turn": 60}),
        starter({"rules/minutes_a_turn": 30, "rules/level": "easy"}),
        starter({"rules/clock": "real", "rules/real_minutes": 5}),
    ],
    "unknown_placeholder": [
        _line("gives_key", "The key to {huose}!"),
        starter({"hints/hat-is-cap/text": "{owner} has a cap."}),
    ],
    "broken_placeholder": [_line("gives_key", "The key to {house!")],
    "line_drops_fact": [_line("advice_key", "{other} has a key.")],
    "unknown_line": [_line("gone", "Hello")],
    "untyped_hints": [
        starter({"hint_language": "fr"}),
        starter({"hint_language": "fr", "hints/hat-is-cap/text": "Une casquette."}),
    ],
    "untyped_lines": [starter({"language": "fr"})],
    "no_hints": [starter({"hints": []}), starter({"hints": [], "traits": []})],
    "twins": [starter(_CLOSE_HINTS_OFF), starter(_NO_CLOSE_HINTS), starter(_DOUBLE)],
    "more_twins": [starter(_ONE_HINT)],
    "pinned_twins": [
        starter(_NO_CLOSE_HINTS | {"owner": "dev"}),
        starter(_DOUBLE | {"owner": "cleo", "host": "hana"}),
    ],
    "too_few_told_apart": [starter(_ONE_HINT)],
    "hint_about_nobody": [
        starter(hints=[{"id": "h", "text": "Hums."}]),
        starter(hints=[{"id": "h", "trait": "hat"}]),
        starter(hints=[{"id": "h", "trait": "gone"}]),
        starter(hints=[{"id": "h", "trait": "hat", "test": "less", "values": [3]}]),
    ],
    "riddle_without_words": [starter(hints=[{"id": "h", "children": ["bo"]}])],
    "riddle_unasked": [
        starter(hints=[{"id": "h", "text": "Hums.", "children": ["bo"], "unasked": ["esi"]}])
    ],
    "hall_has_no_door": [_story({"door": "hall"})],
    "same_door": [_story({"door": "boot"}, {"door": "boot"})],
    "story_without_owner": [_story({}, owner=None)],
    "lost_hint": [_story({"hint": "gone"})],
    "story_untrue": [_story({}, owner="dev")],
    "story_idle_hint": [_story({}, {"hint": "glasses-is-false"})],
    "story_leaves_several": [_story({"hint": "glasses-is-false"})],
    "too_few_houses": [Town(), starter(_THREE_HOUSES | {"houses": _STARTER["houses"][:1]})],
    "no_hall": [starter({"hall": None})],
    "same_feature": [starter({"houses/boot/feature": "cake"})],
    "house_without_name": [starter({"houses/boot/name": ""})],
    "same_house_name": [starter({"houses/boot/name": "the cake"})],
    "crossroad_has_house_id": [starter(crossroads=[{"id": "boot", "at": {"x": 0, "y": 3}}])],
    "same_cell": [
        starter({"houses/boot/at": {"x": 0, "y": 0}}),
        starter({"crossroads/x1/at": {"x": 0, "y": 0}}),
    ],
    "loose_path": [_path("boot", "gone"), _path("boot", "boot"), _path("gone", "lost")],
    "double_path": [_path("cake", "boot"), _path("x1", "x2")],
    "second_bridge": [starter({"paths/boot-cake/bridge": True})],
    "crossroad_paths": [_without_paths("x1-x2"), _path("x1", "boot")],
    "unreachable_house": [_without_paths("x5-snail"), starter(_THREE_HOUSES)],
    "only_by_bridge": [_without_paths("x5-toadstool")],
    "lost_child": [
        starter({place: "gone"})
        for place in (
            "host",
            "owner",
            "houses/boot/key_holder",
            "toys/kite/holder",
            "stars/star1/holder",
            "children/bo/friend",
        )
    ],
    "lost_house": [starter({"children/bo/home": "gone"}), _story({"door": "gone"})],
    "host_holds": [starter({"houses/boot/key_holder": "ada"})],
    "two_stars": [starter({"stars/star1/holder": "bo", "stars/star2/holder": "bo"})],
    "idle_spell": [
        starter({"stars/star1/spell": "bridge", "paths/rocket-toadstool/bridge": False})
    ],
    "host_has_home": [starter({"children/ada/home": "boot"})],
    "lives_in_hall": [starter({"children/bo/home": "hall"})],
    "same_home": [starter({"children/bo/home": "boot", "children/dev/home": "boot"})],
    "host_in_forest": [starter({"children/ada/in_forest": True})],
    "forest_full": [starter({f"children/{c}/in_forest": True for c in ("bo", "dev", "esi")})],
    "no_forest": [starter(_THREE_HOUSES | {"children/bo/in_forest": True})],
    "host_is_friend": [starter({"children/bo/friend": "ada"})],
    "friend_in_forest": [starter({"children/bo/friend": "bo"})],
    "no_toys": [starter({"toys": []})],
    "toy_without_name": [starter({"toys/kite/name": ""})],
    "too_many_toys": [
        starter(_THREE_HOUSES | {"toys/kite/holder": "bo", "toys/ball/holder": "bo"})
    ],
    "too_many_pins": [
        starter(
            _THREE_HOUSES
            | {f"stars/star{n}/holder": c for n, c in ((1, "bo"), (2, "dev"), (3, "esi"))}
        )
    ],
}
