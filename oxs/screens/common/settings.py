"""Settings. Changes show at once; Apply keeps them, and Back asks before it restores what was stored."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from oxs import languages
from oxs.screens.common.address_fields import PORT, SERVER, first_fault, port_field, room_server, server_field
from oxs.screens.common.keep_changes import KeepChanges
from oxs.screens.common.language import LanguageList
from oxs.screens.common.page import page, side_by_side
from oxs.screens.common.widgets import equal_row
from oxs.screens.effects import AskToQuit, Decide, Preview, Push, Save, SetFullscreen, Unwind
from oxs.screens.screen import Back, Context, Screen
from oxs.table.address import parse_port
from oxs.text import _, percent, pgettext
from oxs.ui.build import but, column, note, row, section
from oxs.ui.controls import Look, button, choice, link, slider, toggle
from oxs.ui.effects import Focus, Notify, Shake, Sound
from oxs.ui.theme import CLASSIC, Theme
from oxs.ui.widget import Effects, Widget

_TEXT_SIZES = (1.0, 1.25, 1.5)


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
        if ctx.upright:
            first = (equal_row(audio, display),) if ctx.settings.text_size == 1 else (audio, display)
            stacks = [(*first, network, access, play)]
        elif ctx.wide and ctx.settings.text_size == 1:
            stacks = [(audio, network), (display, play), (access,)]
        else:
            stacks = [(audio, display, network), (access, play)]
        body = side_by_side(ctx, *(column(*panels, gap=16, grow=1, even=True) for panels in stacks))
        apply = button(_("Apply"), self._apply(ctx), "check", Look.PRIMARY, key="apply")
        subtitle = _("Changes show at once. Apply keeps them.")
        return page(ctx, _("Settings"), "gear", body, buttons=(apply,), subtitle=subtitle)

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
            change = _setter(ctx, key)
            return slider(name, getattr(ctx.settings, key), lambda v: (change(v), Sound("place")), key=key)

        volumes = volume(_("Master Volume"), "master_volume"), volume(_("SFX Volume"), "sfx_volume")
        return section(_("Audio"), "volume", *volumes, key="audio")

    def _display(self, ctx: Context) -> Widget:
        was = ctx.fullscreen if self.was_fullscreen is None else self.was_fullscreen

        def switch(on: bool) -> Effects:
            return SetFullscreen(on), self.change(was_fullscreen=was)

        language = languages.own_name(ctx.settings.language_in_use)
        return section(
            _("Display"),
            "display",
            link(_("Language"), language, Decide(lambda ctx: Push(LanguageList.of_all())), key="language"),
            toggle(_("Fullscreen"), ctx.fullscreen, switch, key="fullscreen"),
            _toggle(ctx, _("VSync"), "vsync", _("Takes effect at the next start")),
            _toggle(ctx, _("Show FPS"), "show_fps"),
            key="display",
        )

    def _accessibility(self, ctx: Context) -> Widget:
        settings = ctx.settings
        # Translators: the usual colour scheme.
        schemes = {"default": _("Default"), "high_contrast": _("High Contrast"), "spooky": _("Spooky")}
        sizes = {size: percent(size) for size in _TEXT_SIZES}
        nearest_size = min(sizes, key=lambda size: abs(size - settings.text_size))
        amounts = {
            "full": pgettext("particles", "Full"),
            "reduced": pgettext("particles", "Reduced"),
            "off": pgettext("particles", "Off"),
        }

        def pick(name: str, key: str, options: Mapping[Any, str], chosen: object) -> Widget:
            return choice(name, options, chosen, _setter(ctx, key), key=key)

        return section(
            _("Accessibility"),
            "accessibility",
            pick(_("Colour Scheme"), "colour_scheme", schemes, settings.colour_scheme),
            pick(_("Text size"), "text_size", sizes, nearest_size),
            pick(_("Particles"), "particles", amounts, settings.particles),
            _toggle(ctx, _("Reduced motion"), "reduced_motion"),
            _toggle(ctx, _("Press twice to place"), "press_twice", _("There is no undo")),
            key="accessibility",
            gap=12,
        )

    def _play(self, ctx: Context) -> Widget:
        return section(
            pgettext("group of settings", "Play"),
            "gamepad",
            link(_("Controls"), _("Keys and gamepad buttons"), Decide(self._open_controls), key="controls"),
            # Translators: a noun: a gamepad's vibration.
            _toggle(ctx, _("Rumble"), "rumble"),
            _toggle(ctx, _("Family-friendly wording"), "family_friendly"),
            key="play",
        )

    def _open_controls(self, ctx: Context) -> Effects:
        from oxs.screens.common.controls import ControlsScreen  # a match's first frame does not wait for it

        return Push(ControlsScreen(self.theme))

    def _network(self, ctx: Context) -> Widget:
        port, server = self._typed(ctx)
        fields = row(
            port_field(ctx, port, lambda typed: self.change(port=typed)),
            but(server_field(server, lambda typed: self.change(server=typed)), grow=1),
            gap=16,
            align=1,
        )
        fault = self._fault(ctx)
        complaint = note(fault[1], "error", "warning") if fault else None
        if server.strip() and not fault:
            complaint = note(_("The port is only for games without the room server."))
        return section(_("Network"), "network", fields, complaint, key="network")

    def _typed(self, ctx: Context) -> tuple[str, str]:
        port = str(ctx.settings.port) if self.port is None else self.port
        return port, ctx.settings.room_server if self.server is None else self.server

    def _fault(self, ctx: Context) -> tuple[str, str] | None:
        port, server = self._typed(ctx)
        return first_fault({PORT: lambda: parse_port(port), SERVER: lambda: room_server(server)})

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
        return saved, Preview(None), self.change(was_fullscreen=None), Notify(_("Settings applied."))


def _setter(ctx: Context, key: str) -> Callable[[Any], Effects]:
    return lambda value: Preview(replace(ctx.settings, **{key: value}))


def _toggle(ctx: Context, name: str, key: str, detail: str = "") -> Widget:
    return toggle(name, getattr(ctx.settings, key), _setter(ctx, key), detail, key=key)
