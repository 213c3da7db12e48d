"""A setup page: it edits a draft of the settings, and remembers it when play starts."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from oxs.screens.common.widgets import primary_button
from oxs.screens.effects import remember
from oxs.screens.screen import Screen
from oxs.storage.settings import Settings
from oxs.text import _
from oxs.ui.actions import Action
from oxs.ui.build import section
from oxs.ui.widget import Effects, Widget


class Setup(Screen):
    draft: Settings

    def edit(self, **changes: Any) -> Effects:
        return self.change(draft=replace(self.draft, **changes))

    def setter(self, key: str) -> Callable[[Any], Effects]:
        return lambda value: self.edit(**{key: value})

    def remembered(self) -> Effects:
        keys = (each.name for each in fields(Settings) if each.metadata["table"] == "setup")
        return remember(**{key: getattr(self.draft, key) for key in keys})

    def start_button(self, starting: Effects) -> Widget:
        return start_button((self.remembered(), starting))


def start_button(does: Effects) -> Widget:
    return primary_button(_("Start"), does, "play", key="start", shortcut=Action.START)


def rules_panel(*controls: Widget | None) -> Widget:
    return section(_("Game"), "flag", *controls, key="rules", gap=16, pad=(24, 24), grow=1)
