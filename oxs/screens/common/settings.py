"""Settings. Changes show at once; Apply keeps them, and Back asks before it restores what was stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from oxs.screens.common.page import dialog, page, side_by_side
from oxs.screens.effects import AskToQuit, Decide, Preview, Push, Save, SetFullscreen, Unwind
from oxs.screens.screen import Back, Context, Overlay, Screen
from oxs.storage.settings import ADDRESS_LIMIT
from oxs.table.address import parse_address, parse_port
from oxs.ui.build import CENTRE, but, column, note, row, section, text
from oxs.ui.controls import Look, button, choice, field, labelled, slider, toggle
from oxs.ui.effects import Focus, Notify, Shake, Sound
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Widget

_SCHEMES = {"default": "Default", "high_contrast": "High Contrast", "spooky": "Spooky"}
_PARTICLES = {"full": "Full", "reduced": "Reduced", "off": "Off"}
_TEXT_SIZES = {1.0: "100%", 1.25: "125%", 1.5: "150%"}


@dataclass(frozen=True)
class KeepChanges(Overlay):
    keep: Effects
    discard: Effects

    def view(self, ctx: Context) -> Widget:
        answers = row(
            button("Cancel", Back(), grow=1),
            button("Discard", Back(self.discard), look=Look.DANGER, grow=1),
            button("Keep", Back(self.keep), look=Look.PRIMARY, autofocus=True, grow=1),
            gap=16,
            pad=(0, 4),
        )
        detail = text("They have not been applied yet.", 18, "muted", at=CENTRE)
        return dialog("Keep your changes?", detail, answers, width=600)


@dataclass(frozen=True)
class SettingsScreen(Screen):
    """The port and the server are held as typed until Apply. `was_fullscreen` is what Back returns to."""

    theme: Theme = CLASSIC
    port: str | None = None
    server: str | None = None
    was_fullscreen: bool | None = None

    def character(self) -> Theme:
        return self.theme

    def view(self, ctx: Context) -> Widget:
        audio, display, network = self._audio(ctx), self._display(ctx), self._network(ctx)
        access, play = self._accessibility(ctx), self._play(ctx)
        stacks = [(audio, display, network), (access, play)]
        if ctx.wide and ctx.settings.text_size == 1:
            stacks = [(audio, network), (display, play), (access,)]
        body = side_by_side(ctx, *(column(*panels, gap=16, grow=1, even=True) for panels in stacks))
        apply = button("Apply", self._apply(ctx), "check", Look.PRIMARY)
        subtitle = "Changes show at once. Apply keeps them."
        return page(ctx, "Settings", "gear", body, buttons=(apply,), subtitle=subtitle)

    def on_escape(self, ctx: Context) -> Effects:
        return self._question(ctx, Back()) or (Preview(None), Back())

    def before_quit(self, ctx: Context) -> Effects:
        # Once Settings has closed, a match beneath it has its own question.
        question = self._question(ctx, Back(AskToQuit()), quitting=True)
        return question and (Unwind(SettingsScreen), question)

    def _question(self, ctx: Context, then: Effects, quitting: bool = False) -> Effects:
        """None if everything is as it was last applied."""
        stored, (port, server) = ctx.saved_settings, self._typed(ctx)
        typed_over = (port.strip(), server.strip()) != (str(stored.port), stored.room_server)
        restore = None if self.was_fullscreen in (None, ctx.fullscreen) else SetFullscreen(not ctx.fullscreen)
        if not (typed_over or restore or replace(ctx.settings, fullscreen=stored.fullscreen) != stored):
            return None
        keep = Decide(lambda ctx: (self._apply(ctx), None if self._fault(ctx) else then))
        return Push(KeepChanges(keep, (Preview(None), restore, then), asks_to_quit=quitting))

    def _audio(self, ctx: Context) -> Widget:
        def volume(name: str, key: str) -> Widget:
            return slider(name, getattr(ctx.settings, key), lambda v: (_setter(ctx, key)(v), Sound("place")))

        return section(
            "Audio", "volume", volume("Master Volume", "master_volume"), volume("SFX Volume", "sfx_volume")
        )

    def _display(self, ctx: Context) -> Widget:
        was = ctx.fullscreen if self.was_fullscreen is None else self.was_fullscreen
        return section(
            "Display",
            "display",
            toggle(
                "Fullscreen", ctx.fullscreen, lambda on: (SetFullscreen(on), self.change(was_fullscreen=was))
            ),
            _toggle(ctx, "VSync", "vsync", "Takes effect at the next start"),
            _toggle(ctx, "Show FPS", "show_fps"),
        )

    def _accessibility(self, ctx: Context) -> Widget:
        settings = ctx.settings
        nearest_size = min(_TEXT_SIZES, key=lambda size: abs(size - settings.text_size))
        return section(
            "Accessibility",
            "accessibility",
            choice("Colour Scheme", _SCHEMES, settings.colour_scheme, _setter(ctx, "colour_scheme")),
            choice("Text size", _TEXT_SIZES, nearest_size, _setter(ctx, "text_size")),
            choice("Particles", _PARTICLES, settings.particles, _setter(ctx, "particles")),
            _toggle(ctx, "Reduced motion", "reduced_motion"),
            _toggle(ctx, "Press twice to place", "press_twice", "There is no undo"),
            gap=12,
        )

    def _play(self, ctx: Context) -> Widget:
        return section(
            "Play",
            "gamepad",
            _toggle(ctx, "Rumble", "rumble"),
            _toggle(ctx, "Family-friendly wording", "family_friendly"),
        )

    def _network(self, ctx: Context) -> Widget:
        port, server = self._typed(ctx)
        fields = row(
            but(
                labelled("Port", field("Port", port, lambda v: self.change(port=v), limit=5)),
                width=88 * ctx.settings.text_size,
            ),
            but(
                labelled(
                    "Room server",
                    field("Room server", server, lambda v: self.change(server=v), "None", ADDRESS_LIMIT),
                ),
                grow=1,
            ),
            gap=16,
        )
        fault = self._fault(ctx)
        return section("Network", "network", fields, note(fault[1], "error", "warning") if fault else None)

    def _typed(self, ctx: Context) -> tuple[str, str]:
        port = str(ctx.settings.port) if self.port is None else self.port
        return port, ctx.settings.room_server if self.server is None else self.server

    def _fault(self, ctx: Context) -> tuple[str, str] | None:
        """The field that is wrong, and why."""
        port, server = self._typed(ctx)
        for name, typed, parse in (("Port", port, parse_port), ("Room server", server, _parse_server)):
            try:
                parse(typed)
            except ValueError as error:
                return name, str(error)
        return None

    def _apply(self, ctx: Context) -> Effects:
        if fault := self._fault(ctx):
            return Sound("error"), Focus(fault[0]), Shake(fault[0]), Notify(fault[1])
        port, server = self._typed(ctx)
        # A fullscreen flag on the command line is for this run only, so only a choice made here is stored.
        fullscreen = ctx.saved_settings.fullscreen if self.was_fullscreen is None else ctx.fullscreen
        chosen = replace(
            ctx.settings, port=parse_port(port), room_server=server.strip(), fullscreen=fullscreen
        )
        saved = Save(lambda store: store.save_settings(chosen))
        return saved, Preview(None), self.change(was_fullscreen=None), Notify("Settings applied.")


def _setter(ctx: Context, key: str) -> Callable[[Any], Effects]:
    return lambda value: Preview(replace(ctx.settings, **{key: value}))


def _toggle(ctx: Context, name: str, key: str, detail: str = "") -> Widget:
    return toggle(name, getattr(ctx.settings, key), _setter(ctx, key), detail)


def _parse_server(typed: str) -> object:
    return typed.strip() and parse_address(typed)
