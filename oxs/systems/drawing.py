"""Panel, Label and Model → what to draw for one entity."""

from dataclasses import replace

import esper

from oxs.components.board import Cell, LastMove, Prospect
from oxs.components.motion import Entering, Highlight, Pulse, Reskinning
from oxs.components.scene import Model, Transform
from oxs.components.ui import Bounds, Caret, Control, Label, Panel, Scroll
from oxs.ui.content import Block
from oxs.ui.layout import Part
from oxs.ui.moves import model_shapes
from oxs.ui.paint import Painter, Pose
from oxs.ui.shapes import Drawing, Placement
from oxs.ui.theme import Theme
from oxs.ui.typeset import Typesetter
from oxs.ui.widget import Entrance, Role

_DISABLED_OPACITY = 0.45


def drawing_of(entity: int, theme: Theme, typesetter: Typesetter) -> Drawing:
    of, bounds = esper.try_component, esper.component_for_entity(entity, Bounds)
    panel, label, control = of(entity, Panel) or Panel([], None), of(entity, Label), of(entity, Control)
    role = control.role if control else Role.NONE
    painter = Painter(theme, typesetter, _pose(entity), role, panel.skin)
    parts = [*panel.parts, *(label.parts if label else ())]
    if (painter.pose.hover or painter.pose.focus) and (prospect := of(entity, Prospect)):
        parts[0] = _showing(prospect, parts[0])
    shapes = painter.parts(parts)
    if solid := esper.try_components(entity, Model, Transform):
        model, transform = solid
        square, colour = bounds.rect.square(model.share), theme.colour(model.colour).faded(model.opacity)
        shapes += model_shapes(model.name, colour, square, transform, model.shadow)
    if esper.has_component(entity, LastMove):
        shapes.append(painter.last_move_mark(panel.parts[0]))
    if scroll := of(entity, Scroll):
        shapes.append(painter.scroll_bar(bounds.rect, scroll.offset, scroll.overflow))
    dimming = _DISABLED_OPACITY if control and control.disabled and not of(entity, Cell) else 1
    if painter.pose.focus:  # it stays bright on a control that is dimmed
        shapes.append(painter.focus_ring(bounds.rect, panel.parts, strength=1 / dimming))
    placement = of(entity, Placement) or Placement()
    return Drawing(
        shapes, bounds.rect.centre, bounds.clip, placement._replace(opacity=placement.opacity * dimming)
    )


def _showing(prospect: Prospect, tile: Part) -> Part:
    assert isinstance(tile.content, Block)
    piece = tile.content.preview or prospect.piece
    return tile._replace(content=replace(tile.content, hover_ink=prospect.tint, preview=piece))


def _pose(entity: int) -> Pose:
    of, pose = esper.try_component, Pose()
    if lit := of(entity, Highlight):
        pose.hover, pose.press, pose.focus, pose.focus_beat = lit.hover, lit.press, lit.focus, lit.beat
    if (entering := of(entity, Entering)) and entering.entrance is Entrance.DRAW:  # no other is painted again
        pose.entered = entering.progress
    if reskinning := of(entity, Reskinning):
        pose.reskinned, pose.old_skin = reskinning.progress, reskinning.old_skin
    if pulse := of(entity, Pulse):
        pose.beat = pulse.beat
    if caret := of(entity, Caret):
        pose.edit = caret.edit
    return pose
