"""What the radio says now, what it can say again, and which line stays in the bubble."""

from dataclasses import replace

from games.messages import Message, message
from games.town.content import Town
from games.town.riddle_game.sight import Sight
from media.town.asking import asked
from media.town.speech import Line, Picture, line_for
from play.riddle.caption import WallCaption
from play.riddle.guide import Guide

_ANSWERS = ("riddle_yes", "riddle_no")


def line_of(town: Town, sight: Sight, said: Message) -> Line:
    return line_for(town, said, sight.options.pets[sight.up], sight.take)


def captions(town: Town, sight: Sight, step: Guide, refusal: Message | None) -> list[WallCaption]:
    """In the order in which they are said."""
    is_fresh, prompts = refusal is None, sight.options.prompts
    lines = _news(town, sight, is_fresh=is_fresh)
    hints = heard(town, sight)
    untrue = line_of(town, sight, message("riddle_untrue"))
    lines.append(WallCaption(untrue, "untrue", is_aside=not (hints and _is_due(hints[-1]))))
    lines += hints
    if refusal:
        lines.append(WallCaption(line_of(town, sight, refusal), is_fresh=True))
    if step.prompt:
        is_said = is_fresh and step.is_new and (prompts or sight.phase != "turn")
        is_said &= not any(each.code == "riddle_missed" for each in sight.said)
        stays = not any(each.stays for each in hints)
        lines.append(WallCaption(line_of(town, sight, step.prompt), is_fresh=is_said, stays=stays))
    return lines + [replace(each, is_fresh=is_fresh) for each in offered(town, sight).values()]


def heard(town: Town, sight: Sight) -> list[WallCaption]:
    """The newest stays in the bubble while its cards are turned."""
    newest = len(sight.hints) if sight.phase == "turn" and not sight.is_naming else 0
    was_just_said = any(each.code == "hint" for each in sight.said)
    return [
        WallCaption(
            line_of(town, sight, message("hint", hint=each.hint)),
            f"heard-{number}",
            is_aside=number != newest or was_just_said,
            stays=number == newest,
            is_untrue=not each.holds,
        )
        for number, each in enumerate(sight.hints, 1)
    ]


def offered(town: Town, sight: Sight) -> dict[str, WallCaption]:
    """By the hint that each asks about."""
    return {
        hint: WallCaption(_as_question(town, sight, message("hint", hint=hint)), f"offer-{n}")
        for n, hint in enumerate(() if sight.is_naming else sight.offers, 1)
    }


def _is_due(hint: WallCaption) -> bool:
    return hint.is_untrue and not hint.is_aside


def _news(town: Town, sight: Sight, *, is_fresh: bool) -> list[WallCaption]:
    following = [each.code for each in sight.said[1:]] + [""]
    lines = [
        _as_question(town, sight, each) if then in _ANSWERS else line_of(town, sight, each)
        for each, then in zip(sight.said, following, strict=False)
    ]
    return [
        WallCaption(line, is_fresh=is_fresh, is_news=True, stays=line.code == "won")
        for line in lines
    ]


def _as_question(town: Town, sight: Sight, said: Message) -> Line:
    line = line_of(town, sight, said)
    line = asked(town, line) or line
    pictures = [line.pictures[-1], Picture("icons/question")]
    text = line.text.removesuffix(".") + "?" if line.text.endswith(".") else line.text
    return replace(line, code="asked", text=text, pictures=pictures)
