"""Saves what screens ask to have saved, and passes on the store's notices."""

import logging

from oxs.screens.effects import Keep, Load, Preview, Save
from oxs.systems.system import System
from oxs.ui.effects import Notify

_log = logging.getLogger(__name__)


class StorageSystem(System):
    def process(self) -> None:
        state = self.state
        for layer, effect in state.mail.due:
            match effect:
                case Save(write):
                    write(state.store)
                case Load(read):
                    state.mail.post(layer, read(state.store))
                case Preview(settings):
                    state.preview = settings
                case Keep(value):
                    state.kept[type(value)] = value
        if not state.running:
            state.store.save_owed()
        for notice in state.store.take_notices():
            _log.warning("%s", notice)
            state.mail.post(state.hud, Notify(notice))
