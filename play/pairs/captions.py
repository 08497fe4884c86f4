"""What the radio says to a pair. No line is ever made from the secret, so none can tell it."""

from dataclasses import replace

from django.utils import translation

from games.messages import Message, message
from games.town import script
from games.town.content import Town
from games.town.pairs.ideas import ideas
from games.town.pairs.sight import Sight
from media.town.asking import asked
from media.town.pairs_lines import OWN_FRAME
from media.town.speech import Line, Picture, line_for
from play.riddle.caption import WallCaption

#: With so few cards up, the radio tells how to guess.
FEW = 3


def line_of(town: Town, sight: Sight, said: Message, seat: int | None = None) -> Line:
    """It is said to the asker, or else to this seat."""
    pet = sight.options.pets[sight.asker if seat is None else seat]
    return line_for(town, said, pet, sight.take)


def captions(town: Town, sight: Sight, refusal: Message | None) -> list[WallCaption]:
    """In the order in which they are said."""
    is_fresh = refusal is None
    lines = [
        WallCaption(line, is_fresh=is_fresh, is_news=True, stays=line.code == "pairs_won")
        for line in (line_of(town, sight, each) for each in sight.said)
    ]
    if refusal:
        # The pet that is pictured is the one to wait for.
        up = sight.asker if sight.phase == "ask" else sight.keeper
        lines.append(WallCaption(line_of(town, sight, refusal, up), is_fresh=True))
    prompts = _prompts(town, sight)
    # Children who are asking are not talked over at each card that they turn.
    is_asking = sight.phase == "ask" and not sight.is_naming
    is_said = is_fresh and not (is_asking and sight.turned)
    return lines + [
        WallCaption(line, is_fresh=is_said, stays=line is prompts[-1]) for line in prompts
    ]


def nudge(town: Town, sight: Sight) -> Line | None:
    if sight.phase == "ask" and not sight.is_naming:
        code = "pairs_guess" if len(sight.face_up) <= FEW else "pairs_ask"
        return line_of(town, sight, message(code))
    return next(reversed(_prompts(town, sight)), None)


def idea_captions(town: Town, sight: Sight) -> list[WallCaption]:
    if sight.phase != "ask" or not sight.options.ideas:
        return []
    return [
        _idea(town, sight, hint, f"idea-{number}")
        for number, hint in enumerate(ideas(town, sight.face_up), 1)
    ]


def _frame(town: Town, sight: Sight) -> Line:
    """How a question begins. The usual one is in the language of the hints."""
    shown = town.shown_trait
    code = "pairs_frame_number" if shown and shown.is_number else "pairs_frame"
    if own := town.riddle.frame.strip():
        language, voice = script.frame_speech(town)
        return Line(code, own, [Picture("things/hint")], language, OWN_FRAME, own, voice=voice)
    language = script.hints_language(town)
    if script.wordings(town, code) or not script.product_speaks(language):
        return line_of(town, sight, message(code))
    with translation.override(language.partition("-")[0]):
        usual = line_of(town, sight, message(code))
    return Line(code, usual.text, usual.pictures, language, usual.source, usual.wording)


def _idea(town: Town, sight: Sight, hint: str, name: str) -> WallCaption:
    """Where the children ask in another language, it begins their question and they end it."""
    line, start = line_of(town, sight, message("hint", hint=hint)), _frame(town, sight)
    is_foreign = start.language.partition("-")[0] != line.language.partition("-")[0]
    if start.source == OWN_FRAME and is_foreign:
        begun = replace(start, code=line.code, pictures=line.pictures)
        return WallCaption(begun, name, is_aside=True, is_question=True, shows=line.text)
    question = asked(town, line)
    return WallCaption(question or line, name, is_aside=True, is_question=bool(question))


def _prompts(town: Town, sight: Sight) -> list[Line]:
    """The last of them stays in the bubble."""

    def to(seat: int, code: str) -> Line:
        return line_of(town, sight, message(code), seat)

    match sight.phase:
        case "away":
            return [to(sight.asker, "pairs_look_away"), to(sight.keeper, "pairs_peek")]
        case "show":
            return [to(sight.keeper, "pairs_remember")]
        case "ask" if sight.is_naming:
            return [to(sight.asker, "pairs_name")]
        case "ask":
            return [to(sight.asker, "pairs_ask"), _frame(town, sight)]
        case "found":
            return [to(sight.asker, "pairs_swap")]
    return []
