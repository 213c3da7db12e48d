"""Choosing a language: the list that Settings opens, and the main menu's offer of the system's own."""

from collections.abc import Mapping
from dataclasses import replace

from oxs import languages
from oxs.screens.common.page import dialog
from oxs.screens.common.widgets import explanation, grid_rows
from oxs.screens.effects import Preview, remember
from oxs.screens.screen import Back, Context, Overlay
from oxs.text import _, speaking
from oxs.ui.build import CENTRE, column, icon, row, text
from oxs.ui.content import Weight
from oxs.ui.controls import Look, button, icon_button
from oxs.ui.effects import Notify
from oxs.ui.widget import Effects, Role, Widget


class LanguageList(Overlay):
    """Each is named in itself, so that a player can find their own from any other."""

    names: Mapping[str, str]

    @classmethod
    def of_all(cls) -> "LanguageList":
        return cls({code: languages.own_name(code) for code in languages.codes()})

    def view(self, ctx: Context) -> Widget:
        options = [_option(ctx, code, name) for code, name in self.names.items()]
        listed = column(
            *grid_rows(options, 2, gap=8, align=None), gap=8, role=Role.CHOICE, label=_("Language")
        )
        caveat = explanation(_("The translations were made by a language model, and may have mistakes."))
        return dialog(_("Language"), listed, caveat, button(_("Cancel"), Back(), key="cancel"), width=640)


def _option(ctx: Context, code: str, name: str) -> Widget:
    on = code == ctx.settings.language_in_use
    skin, ink = (Look.PRIMARY if on else Look.PLAIN).value
    # Coming back to the stored language is no change, even if that was never chosen.
    stored = ctx.saved_settings
    chosen = replace(ctx.settings, language=stored.language if code == stored.language_in_use else code)
    return row(
        icon("check", ink, 20) if on else None,
        text(name, 18, ink, Weight.SEMIBOLD, at=CENTRE, fit=True),
        key=f"language: {code}",
        role=Role.OPTION,
        label=name,
        description=_("Language"),
        value=on,
        on_press=Back(Preview(chosen)),
        autofocus=on,
        skin=skin,
        pad=(12, 8),
        gap=8,
        grow=1,
        justify=CENTRE,
        min_height=48,
    )


def language_offer(code: str, then: Effects) -> Widget:
    """In the language that it offers. Either answer is stored, so it is made only until one is given."""
    with speaking(languages.catalogue(code)):
        # Translators: a button on the English menu. {language} is your language's own name; if the grammar
        # needs another form, write that in its place.
        offer, refusal = _("Play in {language}", language=languages.own_name(code)), _("Keep English")
        later = Notify(_("You can change the language in Settings."))
    return row(
        button(offer, (remember(language=code), then, later), key="take language"),
        icon_button(
            refusal, (remember(language=languages.ENGLISH), then, later), "close", key="keep English"
        ),
        gap=8,
        justify=CENTRE,
    )
