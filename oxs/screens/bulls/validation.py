"""Hard mode: counting the bulls and cows of the other player's guess by hand."""

from oxs.rules.bulls.codes import DIGITS, Clue, Score
from oxs.rules.bulls.messages import Validate
from oxs.screens.bulls.console import (
    ENTRY,
    after_click,
    clock,
    console,
    main_button,
    own_secret,
    refusal,
    reveal_button,
    unseen_keys,
)
from oxs.screens.bulls.pieces import Tile, code_tiles, picture, spoken
from oxs.screens.bulls.scratch import Scratch, match_of
from oxs.screens.effects import Send
from oxs.screens.screen import Context
from oxs.ui.actions import Action
from oxs.ui.build import CENTRE, caption, column, heading, row
from oxs.ui.content import Skin
from oxs.ui.controls import icon_button
from oxs.ui.effects import Say
from oxs.ui.input import Device
from oxs.ui.widget import Effects, Role, Widget

_NAMES = {Clue.BULL: "Bulls", Clue.COW: "Cows"}


def validation_console(ctx: Context, scratch: Scratch) -> Widget:
    match = match_of(ctx)
    guess, secret = match.round.pending or "", match.mine.secret or ""
    shown = column(
        caption("They guessed", CENTRE),
        code_tiles(guess, Tile.LARGE),
        role=Role.ITEM,
        label=f"They guessed {spoken(guess)}",
        gap=8,
    )
    steppers = column(*(_stepper(ctx, scratch, kind) for kind in _NAMES), key=ENTRY, gap=8)
    return console(
        shown,
        row(own_secret(scratch, secret), reveal_button(ctx, scratch, secret), gap=16, justify=CENTRE),
        column(steppers, _typing(ctx, scratch)),
        head=clock(ctx),
        foot=main_button(ctx, "Confirm", Send(Validate(scratch.claim)), "check"),
    )


def _count(ctx: Context, scratch: Scratch, kind: Clue, count: int, then: Clue) -> Effects:
    digits, claim = match_of(ctx).format.digits, scratch.claim
    if not 0 <= count <= digits:
        return refusal(f"{_NAMES[kind]} run from 0 to {digits}.")
    claim = Score(count, claim.cows) if kind is Clue.BULL else Score(claim.bulls, count)
    return scratch.edit(claim=claim, counting=then), Say(str(claim))


def _stepper(ctx: Context, scratch: Scratch, kind: Clue) -> Widget:
    name = _NAMES[kind]
    count = scratch.claim.bulls if kind is Clue.BULL else scratch.claim.cows

    def step(words: str, change: int, icon_name: str) -> Widget:
        does = _count(ctx, scratch, kind, count + change, scratch.counting), after_click(ctx)
        return icon_button(f"{words} {name.lower()}", does, icon_name, repeatable=True, sound="digit")

    typed_next = kind is scratch.counting and ctx.device is Device.KEYBOARD
    return row(
        picture(kind, 56),
        heading(name, 20, role=Role.NONE, grow=1),
        step("Fewer", -1, "minus"),
        heading(str(count), 32, at=CENTRE, role=Role.TEXT, label=f"{name}: {count}", width=40),
        step("More", 1, "plus"),
        key=name,
        skin=Skin("well", "accent" if typed_next else "border", 16, 2 if typed_next else 1),
        pad=(12, 8),
        gap=8,
    )


def _typing(ctx: Context, scratch: Scratch) -> Widget:
    """Digits set the bulls and the cows in turn, and Backspace starts again."""
    then = Clue.COW if scratch.counting is Clue.BULL else Clue.BULL
    actions: dict[Action | str, Effects] = {
        digit: _count(ctx, scratch, scratch.counting, int(digit), then) for digit in DIGITS
    }
    actions[Action.DELETE] = (
        scratch.edit(claim=Score(0, 0), counting=Clue.BULL),
        Say(str(Score(0, 0))),
    )
    return unseen_keys(actions)
