"""Loads and saves what screens ask for, follows the language setting, and passes on the store's notices."""

import logging

from oxs import languages
from oxs.resources import Events, Frame, Storage
from oxs.screens.effects import Keep, Load, Preview, Save
from oxs.systems.layers import overhead
from oxs.systems.system import System
from oxs.text import use_language
from oxs.ui.effects import Notify

_log = logging.getLogger(__name__)


class StorageSystem(System):
    events: Events
    frame: Frame
    storage: Storage
    _language: str = languages.ENGLISH

    def process(self) -> None:
        storage, store = self.storage, self.storage.store
        for sender, effect in self.events.due:
            match effect:
                case Load(read):
                    self.events.post(sender, read(store))
                case Save(write):
                    write(store)
                case Preview(settings):
                    storage.preview = settings
                case Keep(value):
                    storage.kept[type(value)] = value
        if (code := storage.settings.language_in_use) != self._language:
            self._language, self.frame.changed = code, True
            use_language(languages.catalogue(code))
        if not self.frame.running:
            store.save_owed()
        for notice in store.take_notices():
            _log.warning("%s", notice)
            self.events.post(overhead(), Notify(notice))
