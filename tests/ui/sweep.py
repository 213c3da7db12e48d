"""What must hold of any screen, at any size and in any theme. Each check yields the faults it finds."""

from oxs.ui.actions import DIRECTIONS
from oxs.ui.focus import Scrolling, in_tab_order, offset_revealing, step
from oxs.ui.layout import lay_out
from oxs.ui.paint import Painter
from oxs.ui.shapes import Box, Depth, Glyph, Lettering, Sprite
from oxs.ui.widget import CONTROLS, Role

SLACK = 0.51


def holds(outer, inner):
    return (
        outer.x - SLACK <= inner.x
        and outer.y - SLACK <= inner.y
        and inner.right <= outer.right + SLACK
        and inner.bottom <= outer.bottom + SLACK
    )


def collisions(boxes):
    """The pairs of names whose rectangles overlap. Going down the screen spares most comparisons."""
    boxes = sorted(((name, box) for name, box in boxes if not box.empty), key=lambda pair: pair[1].y)
    for index, (one, first) in enumerate(boxes):
        for two, second in boxes[index + 1 :]:
            if second.y >= first.bottom:
                break
            if second.x < first.right and not first.overlap(second).inset(SLACK).empty:
                yield one, two


def geometry_faults(elements, viewport):
    scale, marks = viewport.scale, []
    for element in elements:
        name, parent = element.widget.label or element.key, element.parent
        if parent:
            room = parent.rect
            if parent.overflow:
                room = room._replace(y=room.y - parent.offset, height=room.height + parent.overflow)
            if not holds(room, element.rect):
                yield f"{name!r} spills out of {parent.key!r}"
        if element.overflow and element.rect.height < 44:
            yield f"{name!r} is too short to scroll in"
        if element.widget.role in CONTROLS:
            if not element.widget.key:
                yield f"{name!r} has no key"
            if not element.widget.label:
                yield f"{name!r} has no name"
            if min(element.rect.width, element.rect.height) * scale < _least_target(element) - 0.01:
                yield f"{name!r} is too small a target"
        for part in element.parts:
            if not holds(element.rect, part.rect):
                yield f"part of {name!r} spills out of it"
            if setting := part.setting:
                if round(setting.size * scale) < 16:
                    yield f"the text of {name!r} is too small"
                if setting.width > part.inner.width + SLACK or setting.height > part.inner.height + SLACK:
                    yield f"the text {part.content.text!r} is clipped"
                marks.append((part.content.text, _ink_box(part).overlap(element.clip)))
    yield from (f"the texts {one!r} and {two!r} overlap" for one, two in collisions(marks))
    controls = [(each.key, each.rect.overlap(each.clip)) for each in elements if each.widget.role in CONTROLS]
    yield from (f"{one!r} and {two!r} overlap" for one, two in collisions(controls))


def _least_target(element):
    """Fifteen cells of 44 px would not fit a window 720 high."""
    on_the_wide_board = (
        element.widget.role is Role.CELL and element.parent.rect.width > 15 * element.rect.width
    )
    return 36 if on_the_wide_board else 44


def _ink_box(part):
    inner, setting = part.inner, part.setting
    left = inner.x + (inner.width - setting.width) * part.content.align
    return inner._replace(x=left, width=setting.width).inset(0, (inner.height - setting.height) / 2)


def contrast_faults(elements, theme, typesetter):
    """Looks at the shapes that would be drawn, each against whatever lies behind its middle."""
    drawn = [
        (element, shape)
        for element in elements
        if not element.widget.disabled or element.widget.role is Role.CELL
        for shape in Painter(theme, typesetter).parts(element.parts)
    ]
    grounds = sorted((each for each in drawn if _is_ground(each[1])), key=lambda each: each[1].depth)

    def behind(x, y, base):
        for element, shape in grounds:
            if shape.rect.contains(x, y) and element.clip.contains(x, y):
                colour = shape.fill if isinstance(shape, Box) else shape.colour
                base = base.mix(colour._replace(alpha=1), colour.alpha)
        return base

    for element, shape in drawn:
        if isinstance(shape, Lettering) and shape.text.strip():
            what, spot, needed = shape.text, (shape.x + 1, shape.baseline - shape.size / 3), 4.5
        elif isinstance(shape, Glyph) or (isinstance(shape, Sprite) and _is_piece(shape, theme)):
            what, spot, needed = shape[0], shape.rect.centre, 3
        else:
            continue
        for base in ("background", "halo"):
            ratio = shape.colour._replace(alpha=1).contrast(behind(*spot, theme.colour(base)))
            if ratio < needed and element.clip.contains(*spot):
                yield f"{what!r} has a contrast of {ratio:.2f}"


def _is_ground(shape):
    if isinstance(shape, Sprite):
        return shape.depth in (Depth.SLAB, Depth.TILE)
    return isinstance(shape, Box) and not shape.blur and shape.depth is not Depth.FRONT


def _is_piece(sprite, theme):
    return sprite.model in {piece.model for piece in theme.pieces}


def reach_faults(tree, viewport, typesetter):
    """Takes the real steps, so that scrolling takes part."""
    layouts = {}

    def layout_at(offsets):
        if offsets not in layouts:
            layouts[offsets] = lay_out(tree, viewport.rect, typesetter, dict(offsets))
        return layouts[offsets]

    def scrolled(offsets, scroller, offset):
        offset = max(0, min(offset, scroller.overflow))
        return (
            offsets
            if offset == scroller.offset
            else frozenset((dict(offsets) | {scroller.key: offset}).items())
        )

    def focusing(element, offsets):
        scroller = element.scroller
        revealed = scroller and scroller is not element
        return element.key, scrolled(
            offsets, scroller, offset_revealing(element, scroller)
        ) if revealed else offsets

    def after_step(focus, offsets, direction):
        elements = layout_at(offsets)
        if DIRECTIONS[direction][0] and elements[focus].widget.role is Role.SLIDER:
            return focus, offsets
        there = step(elements.values(), elements[focus], direction)
        if isinstance(there, Scrolling):
            return focus, scrolled(offsets, *there)
        return focusing(there, offsets) if there else (focus, offsets)

    start = layout_at(frozenset()).values()
    controls = {element.key for element in start if element.widget.role in CONTROLS}
    if not controls:
        return
    tabbed, element = set(), None
    for _ in start:
        element = in_tab_order(start, element, 1)
        tabbed.add(element and element.key)
    yield from (f"Tab misses {key!r}" for key in controls - tabbed)

    asking = next((each for each in start if each.widget.autofocus), None)
    first = focusing(asking or in_tab_order(start, None, 1), frozenset())
    seen, frontier, missing = {first}, [first], controls - {first[0]}
    while frontier and missing:
        place = frontier.pop(0)
        for direction in DIRECTIONS:
            after = after_step(*place, direction)
            if after not in seen:
                seen.add(after)
                frontier.insert(0 if after[0] in missing else len(frontier), after)
                missing.discard(after[0])
    yield from (f"the D-pad misses {key!r}" for key in missing)
