"""The panel in which a guess is put together and notes are taken, at a table or alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from oxs.ai.bulls.assist import ruled_out_by
from oxs.rules.bulls.codes import code_problem
from oxs.rules.bulls.round import ATTEMPT_LIMIT, Row
from oxs.screens.bulls.keypad import REPEATED, delete_button, full_words, key_props, keypad
from oxs.screens.bulls.notes import PLACES, marked_tile
from oxs.screens.bulls.pieces import TileSize, empty_slot, is_tall
from oxs.screens.bulls.stage import ENTRY, SUBMIT, after_click, refusal, stage_panel
from oxs.screens.bulls.worksheet import Tool, Worksheet
from oxs.screens.common.hints import Meaning, first_key, key_range
from oxs.screens.effects import IgnoreSecondPress
from oxs.screens.screen import Context
from oxs.text import N_, _, pgettext
from oxs.ui.actions import MOVE, Action
from oxs.ui.build import CENTRE, but, caption, column, heading, icon, row, stack, text
from oxs.ui.content import Skin, Weight
from oxs.ui.controls import TARGET, Look, button, lamp
from oxs.ui.effects import Focus, Say, Shake, Sound
from oxs.ui.input import Device
from oxs.ui.reading import sentences
from oxs.ui.widget import Effects, Entrance, Role, Widget

_CHOOSE = (Action.PLACE_A, Action.PLACE_B, Action.PLACE_C, Action.PLACE_D)
_HOLD = (Action.HOLD_A, Action.HOLD_B, Action.HOLD_C, Action.HOLD_D)


class _ToolLook(NamedTuple):
    shortcut: Action
    ink: str
    prompt: str


_TOOLS = {
    Tool.GUESS: _ToolLook(Action.TYPE_GUESS, "bone", N_("Type your guess")),
    Tool.OUT: _ToolLook(Action.MARK_OUT, "red.text", N_("Notes: which digits are out?")),
    Tool.IN: _ToolLook(Action.MARK_IN, "gold", N_("Notes: which digits are in?")),
    Tool.PLACE: _ToolLook(Action.MARK_PLACED, "green", N_("Notes: choose a place")),
}


@dataclass(frozen=True)
class Desk:
    """All that the panel goes by: one player's worksheet, and their own `rows` that are still in view.

    `waiting` is why a guess cannot be sent yet. While it is not `live`, a dialog has the focus.
    """

    sheet: Worksheet
    rows: tuple[Row, ...]
    hard: bool
    assist: bool
    change: Callable[[Worksheet], Effects]
    send: Callable[[str], Effects]
    waiting: str = ""
    live: bool = True

    @property
    def repeats(self) -> Row | None:
        return next((each for each in self.rows if each.guess == self.sheet.code), None)

    @property
    def objection(self) -> Row | None:
        """The row that speaks against the guess in the slots. Only the assist looks past a repeat."""
        if not self.sheet.full or self.sheet.tool is not Tool.GUESS:
            return None
        return self.repeats or (ruled_out_by(self.sheet.code, self.rows) if self.assist else None)


def guess_panel(ctx: Context, desk: Desk, title: str, ink: str | None, clock: Widget | None = None) -> Widget:
    """`ink`, a bare palette name, lights it up for the player whose turn it is."""
    name = heading(title, 24, f"{ink}.text" if ink else "muted", role=Role.TEXT, key="turn")
    head = column(row(name, but(clock, grow=1) if clock else None, gap=16), _guidance(desk))
    slots, tools = _slots(ctx, desk), None if desk.hard else _tools(ctx, desk)
    if ctx.upright and tools:
        slots, tools = row(slots, but(tools, grow=1), gap=24), None
    left = desk.sheet.deleted()
    delete = delete_button(_edit(ctx, desk, left, "" if left.tool is Tool.GUESS else _task(left)))
    foot = row(delete, _main_button(ctx, desk), gap=8)
    keys = keypad(ctx, lambda digit: _key(ctx, desk, digit), compact=not (desk.hard or is_tall(ctx)))
    keys = but(keys, reading=desk.sheet.notes.reading)
    gap = 16 if desk.hard else 8 if ctx.settings.text_size == 1 else 2
    panel = stage_panel(ctx, slots, tools, keys, head=head, foot=foot, gap=gap)
    # A wash of the player's colour would compete with those of the notes.
    return but(panel, skin=Skin("surface", f"{ink}.mark", 20, 3, glow=ink)) if ink else panel


def guessing_hints(ctx: Context, desk: Desk) -> tuple[Meaning, ...]:
    if ctx.device is Device.GAMEPAD:
        return *MOVE, Action.CONFIRM, Action.DELETE
    last = len(desk.sheet.slots) - 1
    typing = "0–9", _("Type")
    # Translators: a verb: to choose one of the places of a guess.
    choosing = key_range(ctx, *_CHOOSE[: last + 1]), _("Choose")
    if desk.hard:
        return typing, (Action.CONFIRM, _("Confirm")), choosing, Action.DELETE
    keys = (first_key(ctx, look.shortcut) for tool, look in _TOOLS.items() if tool is not Tool.GUESS)
    marks, holding = " ".join(filter(None, keys)), key_range(ctx, *_HOLD[: last + 1])
    return typing, (marks, _("Notes")), choosing, (holding, _("Hold")), (Action.CONFIRM, _("Confirm"))


def _guidance(desk: Desk) -> Widget:
    if desk.objection:
        words = text(_objection_words(desk), 16, "warning.text", Weight.BOLD, fit=True, grow=1)
        return row(icon("warning", "warning.text", 20), words, gap=6)
    if desk.sheet.tool is not Tool.GUESS:
        return text(_task(desk.sheet), 16, _TOOLS[desk.sheet.tool].ink, Weight.BOLD, fit=True)
    attempt = min(ATTEMPT_LIMIT, desk.sheet.attempts + 1)
    return caption(_("Attempt {number} of {limit}", number=attempt, limit=ATTEMPT_LIMIT), fit=True)


def _objection_words(desk: Desk) -> str:
    if desk.objection is None:
        return ""
    if desk.repeats:
        return _("You tried that in guess {number}.", number=desk.objection.attempt)
    return _("Guess {number} rules that out.", number=desk.objection.attempt)


def _task(sheet: Worksheet) -> str:
    if sheet.tool is Tool.PLACE and sheet.cursor is not None:
        return _("Notes: which digit is in {place}?", place=PLACES[sheet.cursor])
    return _(_TOOLS[sheet.tool].prompt)


def _spoken_guess(sheet: Worksheet) -> str:
    last = max((place for place, digit in enumerate(sheet.slots) if digit), default=-1)
    # Translators: a gap among the digits of a guess, as in "1 blank 3".
    return " ".join(digit or _("blank") for digit in sheet.slots[: last + 1]) or _("empty")


def _edit(ctx: Context, desk: Desk, sheet: Worksheet, said: str = "") -> Effects:
    said = said or sentences([_spoken_guess(sheet), _objection_words(replace(desk, sheet=sheet))])
    return desk.change(sheet), Say(said), after_click(ctx, SUBMIT)


def _main_button(ctx: Context, desk: Desk) -> Widget:
    sheet, waiting = desk.sheet, desk.waiting
    if sheet.tool is not Tool.GUESS:
        words, picture, waiting = _("Done"), "check", ""
        does = _edit(ctx, desk, sheet.using(Tool.GUESS), _(_TOOLS[Tool.GUESS].prompt))
    else:
        words = _("Submit anyway") if sheet.warned else _("Submit guess")
        picture, does = "target", _submit(desk)
    look = Look.PLAIN if waiting else Look.PRIMARY
    main = button(words, does, picture, look, key=SUBMIT, autofocus=desk.live, disabled=waiting)
    return but(main, grow=1, min_height=56)


def _submit(desk: Desk) -> Effects:
    """A repeat is stopped here and not by the table, since protocol 1 allows one."""
    sheet = desk.sheet
    if problem := code_problem(sheet.code, len(sheet.slots)):
        return refusal(problem.words())
    if desk.repeats:
        return refusal(_objection_words(desk))
    if desk.objection and not sheet.warned:
        warning = Say(sentences([_objection_words(desk), _("Submit again to play it anyway.")]))
        return (
            Sound("invalid"),
            Shake(ENTRY),
            warning,
            desk.change(replace(sheet, warned=True)),
            IgnoreSecondPress(),
        )
    return desk.send(sheet.code)


def _slots(ctx: Context, desk: Desk) -> Widget:
    places = (
        column(_slot(ctx, desk, place), None if desk.hard else _hold(ctx, desk, place), gap=4)
        for place in range(len(desk.sheet.slots))
    )
    label = _("Your guess: {code}", code=_spoken_guess(desk.sheet))
    return row(*places, key=ENTRY, role=Role.GROUP, label=label, gap=8, justify=CENTRE, align=None)


def _slot(ctx: Context, desk: Desk, place: int) -> Widget:
    sheet, letter = desk.sheet, PLACES[place]
    digit, lit, chosen = sheet.shown[place], place == sheet.cursor, sheet.choosing(place)
    face = empty_slot(TileSize.SLOT, lit, letter)
    if digit:
        tile = marked_tile(
            digit, TileSize.SLOT, sheet.notes, place, key=f"tile {place} {digit}", entrance=Entrance.POP
        )
        face = stack(
            tile,
            Widget(key=f"cursor {place}", skin=Skin(None, "accent", 10, 5, on_tile=True)) if lit else None,
        )
    said = _("Place {place} chosen", place=letter) if chosen.chosen == place else _("No place chosen")
    to_the_keys = Focus(f"digit {digit or 1}") if ctx.device is Device.GAMEPAD else None
    return column(
        but(face, grow=1, min_height=0),
        key=f"slot {place}",
        role=Role.BUTTON,
        # Translators: a noun: a position in the code. Here and nearby, {place} is its letter, A to D.
        label=_("Place {place}: {digit}", place=letter, digit=digit or _("empty")),
        on_press=(_edit(ctx, desk, chosen, said), to_the_keys),
        shortcut=_CHOOSE[place],
        skin=Skin(radius=10, glow="accent" if lit and digit else None),
        width=TileSize.SLOT.value[0],
        height=TileSize.SLOT.value[1],
    )


def _hold(ctx: Context, desk: Desk, place: int) -> Widget:
    sheet, letter = desk.sheet, PLACES[place]
    held, digit = place in sheet.held, sheet.slots[place]
    said = _("{digit} let go", digit=digit) if held else _("{digit} held for the next guess", digit=digit)
    does = _edit(ctx, desk, sheet.holding(place), said)
    empty = "" if digit else _("Enter a digit here first, to hold it for the next guess.")
    name = _("Hold place {place}", place=letter)
    return lamp(name, held, does, "lock", letter, key=f"hold {place}", shortcut=_HOLD[place], disabled=empty)


def _tools(ctx: Context, desk: Desk) -> Widget:
    names = {
        Tool.GUESS: pgettext("what the digit keys do", "Guess"),
        Tool.OUT: pgettext("a digit that is not in the code", "Out"),
        Tool.IN: pgettext("a digit that is in the code", "In"),
        Tool.PLACE: pgettext("a digit whose place is known", "Placed"),
    }

    def option(tool: Tool) -> Widget:
        ink, on, sheet = _TOOLS[tool].ink, tool is desk.sheet.tool, desk.sheet.using(tool)
        return row(
            text(names[tool], 16, "background" if on else ink, Weight.BOLD, at=CENTRE, fit=True),
            key=f"tool {tool.name}",
            role=Role.OPTION,
            label=names[tool],
            description=_("Notes"),
            value=on,
            on_press=_edit(ctx, desk, sheet, _task(sheet)),
            shortcut=_TOOLS[tool].shortcut,
            skin=Skin(ink if on else None, radius=10),
            pad=(2, 0),
            grow=len(names[tool]) + 4,
            justify=CENTRE,
            min_height=TARGET,
        )

    well = Skin("well", "border", radius=12)
    tools = row(*map(option, Tool), role=Role.CHOICE, label=_("Notes"), skin=well, pad=(2, 2), align=None)
    name = caption(_("Guess, or take notes"), CENTRE, fit=True)
    return column(name if ctx.upright or ctx.settings.text_size == 1 else None, tools, gap=2)


def _key(ctx: Context, desk: Desk, digit: str) -> Widget:
    sheet = desk.sheet
    typing = sheet.tool is Tool.GUESS
    in_use = typing and digit in sheet.slots and sheet.chosen is None and digit not in sheet.held_digits
    props = key_props(digit, _type(ctx, desk, digit) if typing else _mark(ctx, desk, digit))
    props |= {
        "shortcut": digit,
        "disabled": _(REPEATED) if in_use else "",
        "description": sheet.notes.words(digit),
    }
    return marked_tile(digit, TileSize.KEY, sheet.notes, None, **props)


def _type(ctx: Context, desk: Desk, digit: str) -> Effects:
    if digit in desk.sheet.held_digits and desk.sheet.chosen is None:  # the whole guess is being typed out
        return _edit(ctx, desk, desk.sheet)
    if desk.sheet.cursor is None:
        return refusal(full_words(len(desk.sheet.slots))), after_click(ctx, SUBMIT)
    sheet = desk.sheet.typed(digit)
    return _edit(ctx, desk, sheet), Focus(SUBMIT) if sheet.full else None


def _mark(ctx: Context, desk: Desk, digit: str) -> Effects:
    sheet = desk.sheet.marked(digit)
    if sheet == desk.sheet:
        return refusal(_("Every place has its digit. Choose one to change it.")), after_click(ctx, SUBMIT)
    return _edit(ctx, desk, sheet, sheet.notes.words(digit) or _("{digit} has no mark", digit=digit))
