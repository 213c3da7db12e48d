"""Runs in the process that test_studio.py starts. Pictures come back as rows of RGBA, top first."""

from functools import cache

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import PythonCallbackObject, SamplerState, load_prc_file_data

from oxs.render.canvas import Canvas
from oxs.render.fonts import Fonts
from oxs.render.sheet import Sheet
from oxs.render.studio import Studio
from oxs.ui.geometry import Viewport
from oxs.ui.shapes import Drawing, Placement

SETTINGS = """load-display p3headlessgl
window-type offscreen
win-size 1280 720
gl-version 3 3
audio-library-name null"""


@cache
def _start():
    load_prc_file_data("", SETTINGS)
    base = ShowBase()
    tasks = _task_names(base)
    return base, Studio(base), tasks


def _task_names(base):
    return {task.name for task in base.task_mgr.getAllTasks()}


def _rows(texture):
    assert texture.minfilter == texture.magfilter == SamplerState.FT_linear
    assert texture.wrap_u == texture.wrap_v == SamplerState.WM_clamp
    data = np.frombuffer(bytes(texture.get_ram_image_as("RGBA")), np.uint8)
    return data.reshape(texture.get_y_size(), texture.get_x_size(), 4)[::-1].astype(int)


def light(model, colour, pixels):
    return _rows(_start()[1].light(model, tuple(channel / 255 for channel in colour), pixels))


def shadow(model):
    return _rows(_start()[1].shadow(model))


@cache
def _canvas(folder):
    base = _start()[0]
    canvas = Canvas(base, base.win, Fonts(), folder)
    canvas.resize(Viewport(*base.win.size))
    return canvas, Sheet()


def draw(folder, background, *entities):
    """The window after one more frame, which shows these lists of shapes and no others."""
    (canvas, sheet), window = _canvas(folder), _start()[0].win
    whole = Viewport(*window.size).rect
    sheet.keep(list(range(len(entities))))
    for entity, shapes in enumerate(entities):
        canvas.paint(sheet, entity, Drawing(shapes, whole.centre, whole, Placement()))
    canvas.arrange([(sheet, Placement())], background, background)
    canvas.draw(0, particles=False)
    data = np.frombuffer(bytes(window.get_screenshot().get_ram_image_as("RGB")), np.uint8)
    return data.reshape(window.get_y_size(), -1, 3)[::-1].astype(np.int16)


def side_effects(window_active):
    base, studio, tasks = _start()
    draws = []
    base.camNode.get_display_region(0).set_draw_callback(PythonCallbackObject(lambda _: draws.append(1)))
    base.win.active = window_active
    studio.light("x", (1, 1, 1), 32)
    studio.shadow("x")
    buffers = [buffer for buffer in base.graphicsEngine.windows if buffer != base.win]
    return {
        "window draws": len(draws),
        "active": [base.win.active, any(buffer.active for buffer in buffers)],
        "new tasks": _task_names(base) - tasks,
    }
