"""Each step in pictures, for a child who neither hears nor reads the radio.

The names are those of `play.pouch.signs`, and the further ones are in `real/signs.css`.
"""

from games.pouch.real.sight import Sight, Verdict


def signs_for(sight: Sight) -> list[str]:
    return [*(["last-round"] if sight.is_last_round else []), *_of_step(sight)]


def _of_step(sight: Sight) -> list[str]:
    pet = f"pets/{sight.players[sight.actor].pet}-head"
    if sight.verdict:
        return _judged(sight, sight.verdict, pet)
    feel, mix = ("rub", "mix") if sight.way == "pouches" else ("reach-in", "shake")
    return {
        "gather": ["put-in", mix],
        "missing": ["missing", "things/glove"],
        "practice": ["card", "take-out", feel]
        if sight.card
        else ["things/glove", "things/card-back"],
        "swap": ["take-out"] * bool(sight.coming_out) + ["put-in"] * bool(sight.going_in) + [mix],
        "other_hand": [pet, f"{sight.hand}-hand"],
        "joining": ["card", "lights", "join-hands"],
        "hunting": [feel, "card", "things/glove", "things/paw"],
        "finding": [feel, "take-out", "is-it-same", "card"],
        "describing": [feel, *sight.question[:1], "icons/question", *sight.question[1:]],
        "naming": [feel, "icons/question", "things/glove", "things/card-back"],
        "called": ["stop" if sight.race else pet, "take-out", "is-it-same", "card"],
    }[sight.step]


def _judged(sight: Sight, verdict: Verdict, pet: str) -> list[str]:
    if verdict.matches:
        return [pet, "same", "card", "glad"]
    if verdict.keeper is not None:
        return [f"pets/{sight.players[verdict.keeper].pet}-head", "card", "glad"]
    return [pet, "different", "kind", "lights" if sight.race else "card"]
