"""The register of scenes: every screen, in each state worth seeing, reached from the main menu.

The layout sweep and the contact sheets both walk it. A scene is a generator that plays on from the main
menu and yields a name at each stop. Add a module here, and a screen joins both.
"""

import importlib
import pkgutil

_TOURS = {}


def tour(function):
    _TOURS[function.__name__] = function
    return function


def tours():
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return dict(_TOURS)
