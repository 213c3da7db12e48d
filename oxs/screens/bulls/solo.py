"""Cracking a code alone: any number of them, or the one that everybody has today."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from oxs.ai.bulls.assist import codes_left
from oxs.ai.bulls.par import par_for
from oxs.rules.bulls.codes import random_code
from oxs.rules.bulls.solo import Solo, SoloRules
from oxs.screens.bulls import clues, layout, solo_results
from oxs.screens.bulls.format import mode_badge
from oxs.screens.bulls.guessing import Desk, guess_panel, guessing_hints
from oxs.screens.bulls.listing import open_home
from oxs.screens.bulls.notes import Notes
from oxs.screens.bulls.pieces import TileSize, code_tiles, spoken
from oxs.screens.bulls.review import SoloReview
from oxs.screens.bulls.tally import ALL_CLUES, arrivals
from oxs.screens.bulls.worksheet import Worksheet
from oxs.screens.common.confirm import Confirm
from oxs.screens.common.hints import Meaning, hints
from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import Decide, IgnoreSecondPress, Load, Push, Quit, Replace, Save, Unwind, Work
from oxs.screens.screen import Context, Screen
from oxs.storage.solo import MISSED, Day, SoloResults
from oxs.storage.store import Store
from oxs.text import _, long_date, ngettext
from oxs.ui.actions import Action
from oxs.ui.build import badge, caption, text
from oxs.ui.controls import button
from oxs.ui.effects import Confetti, Copy, Escape, Notify, Rumble, Say, Sound
from oxs.ui.motion import Transition
from oxs.ui.reading import sentences
from oxs.ui.theme import BARN, Theme
from oxs.ui.widget import Effects, Widget


def new_code(ctx: Context, rules: SoloRules) -> Effects:
    return Replace(
        SoloGame(Solo(rules, random_code(rules.digits, ctx.chance)), Worksheet.blank(rules.digits))
    )


def daily_code(ctx: Context) -> Effects:
    solo = Solo.daily(ctx.today)
    return Push(SoloGame(solo, Worksheet.blank(solo.rules.digits)))


class SoloGame(Screen):
    """`par` and `results` arrive after it opens. `clues_shown` counts those of the last guess that have."""

    transition: ClassVar[Transition] = Transition.FADE

    solo: Solo
    sheet: Worksheet
    par: int | None = None
    results: SoloResults | None = None
    clues_shown: int = ALL_CLUES

    def character(self) -> Theme:
        return BARN

    def on_open(self, ctx: Context) -> Effects:
        return Load(self._restore), Work(lambda: par_for(self.solo.secret), lambda par: self.change(par=par))

    def view(self, ctx: Context) -> Widget:
        solo, desk = self.solo, self._desk()
        if solo.over:
            stage = solo_results.result_panel(ctx, solo, self.par, self._main_button())
        else:
            stage = guess_panel(ctx, desk, _("Your guess"), "accent")
        record = solo_results.record_panel(ctx, solo, self.par, self.results)
        table = layout.clues_in_the_middle(ctx, stage, self._board(ctx, desk), record, solo.over)
        wash = solo_results.result_ink(solo) if solo.over else None
        return layout.playing_page(self._header(), table, self._bar(ctx, desk), wash)

    def on_escape(self, ctx: Context) -> Effects:
        going = Unwind(), open_home(ctx)
        if self.solo.day and self.solo.rows and not self.solo.over:
            return going, Notify(_("Your guesses stand. Come back today to carry on."))
        return self._ask_to_leave(going, quitting=False) or going

    def before_quit(self, ctx: Context) -> Effects:
        return self._ask_to_leave(Quit(), quitting=True)

    def _ask_to_leave(self, then: Effects, quitting: bool) -> Effects:
        if self.solo.day or self.solo.over or not self.solo.rows:
            return None
        detail = _("Your guesses will be lost, and it will not count.")
        return Push(Confirm(_("Leave this code?"), detail, _("Leave"), then, asks_to_quit=quitting))

    def _restore(self, store: Store) -> Effects:
        """A day has one try, so its guesses stand when the player comes back."""
        results, solo = store.solo.results, self.solo
        if solo.day and (day := results.days.get(solo.day)):
            solo = Solo.daily(solo.day, day.guesses, given_up=day.cracked is False)
        return self.change(results=results, solo=solo)

    def _desk(self) -> Desk:
        solo = self.solo
        return Desk(
            self.sheet.after(len(solo.rows)),
            solo.rows_in_view,
            solo.rules.hard,
            solo.rules.assist,
            change=lambda sheet: self.change(sheet=sheet),
            send=lambda code: Decide(lambda _ctx: self._guess(code)),
        )

    def _guess(self, code: str) -> Effects:
        solo = self.solo.after(code)
        said = Say(solo.rows[-1].label)
        if solo.over:
            return said, self._move_on(solo)
        left = Say(clues.codes_left_words(codes_left(len(code), solo.rows))) if solo.rules.assist else None
        return (
            said,
            left,
            self._move_on(solo),
            arrivals(solo.rows[-1], lambda count: self.change(clues_shown=count)),
        )

    def _move_on(self, solo: Solo) -> Effects:
        def write(store: Store) -> None:
            if solo.day:
                guesses = tuple(row.guess for row in solo.rows)
                store.solo.save_day(solo.day, Day(guesses, solo.cracked if solo.over else None))
            elif solo.over:
                store.solo.count_code(solo.rules.digits, len(solo.rows) if solo.cracked else MISSED)

        kept = (
            self.change(solo=solo),
            Save(write),
            Load(lambda store: self.change(results=store.solo.results)),
        )
        if not solo.over:
            return kept
        cheer = (Sound("round_win"), Confetti(), Rumble(0.7, 0.3)) if solo.cracked else Sound("round_lose")
        return kept, cheer, IgnoreSecondPress()

    def _header(self) -> Widget:
        solo, rules = self.solo, self.solo.rules
        mode = _("Daily Code, {date}", date=long_date(solo.day)) if solo.day else _("Solo")
        facts = " · ".join((mode, ngettext("{count} digit", "{count} digits", rules.digits)))
        status, briefing = _("Crack the code"), facts
        if solo.over:
            status = solo_results.cracked_in(len(solo.rows)) if solo.cracked else _("The code got away")
            briefing = sentences(solo_results.verdict(solo, self.par))
        assist = badge(_("Assist"), "accent", "bulb") if rules.assist else None
        standing = text(facts, 18, "muted", fit=True, key="standing")
        return layout.title_lines(
            status, briefing, standing, None if solo.day else mode_badge(rules.hard), assist
        )

    def _board(self, ctx: Context, desk: Desk) -> Widget:
        solo, notes = self.solo, desk.sheet.notes
        head = clues.hunted_code(solo.rules.digits, notes, solo.rows if desk.assist else None, len(solo.rows))
        flagged = desk.objection.attempt if desk.objection else None
        look = clues.Look(notes, solo.rules.hard, flagged, self.clues_shown)
        if solo.over:
            label = _("The code was {code}", code=spoken(solo.secret))
            head = clues.over_the_rows(
                code_tiles(solo.secret, TileSize.ROW, "accent"), caption(_("The code"), 1, label=label)
            )
            look = clues.Look(Notes())
        attempts = [(row.attempt, row) for row in solo.rows_in_view]
        rows = clues.rows_of(ctx, attempts, look, layout.board_height(ctx, solo.over), key="solo")
        reading = (
            _("Your guesses: {guesses}.", guesses=clues.spoken_rows(attempts))
            if attempts
            else _("No guesses yet.")
        )
        return clues.board(head, rows, _("Your guesses"), reading, key="history")

    def _review(self, build: Callable[..., Widget] = button) -> Widget:
        return build(_("Review"), Push(SoloReview(self.solo)), "search", key="review", shortcut=Action.REVIEW)

    def _main_button(self) -> Widget:
        """What one more Enter does, so it leaves the result as it is."""
        if self.solo.day is None:
            return self._review(primary_button)
        return primary_button(_("Copy result"), Decide(self._copy), "copy", key="copy")

    def _copy(self, ctx: Context) -> Effects:
        streak = self.results.streak(ctx.today) if self.results else 0
        shared = solo_results.shared_result(self.solo, self.par, streak)
        return Copy(shared), Notify(_("Copied. It shows your scores, and none of your digits."))

    def _bar(self, ctx: Context, desk: Desk) -> Widget:
        solo, menu = self.solo, button(_("Menu"), Escape(), "home", key="menu")
        meanings: tuple[Meaning, ...] = (Action.CONFIRM, Action.REVIEW)
        if not solo.over:
            detail = _("It counts as missed, and you are shown the code.")
            give_up = Decide(lambda _ctx: self._move_on(replace(solo, given_up=True)))
            last = button(
                _("Give up"),
                Push(Confirm(_("Give up?"), detail, _("Give up"), give_up)),
                "flag",
                key="give up",
            )
            meanings = guessing_hints(ctx, desk)
        elif solo.day:
            last = self._review()
        else:
            again = Decide(lambda ctx: new_code(ctx, solo.rules))
            last = button(_("New code"), again, "refresh", key="new code", shortcut=Action.NEW_CODE)
            meanings = (Action.REVIEW, Action.NEW_CODE)
        room = layout.bar_width(ctx) - ctx.width_of(menu) - ctx.width_of(last) - 32
        return layout.button_bar(menu, hints(ctx, room, *meanings), last)
