"""What a world shows, read from its entities. It changes nothing."""

import esper

from oxs.components.screen import Description, InTransition
from oxs.components.ui import Hovered
from oxs.systems import controls, layers
from oxs.systems.drawing import drawing_of
from oxs.systems.seats import current_session
from oxs.ui.widget import CONTROLS, Role


class Onlooker:
    def __init__(self, world):
        self.world = world

    @property
    def layer(self):
        """The top screen's entity."""
        self.world.enter()
        return layers.top()

    now = property(lambda self: self.world.clock.now)
    store = property(lambda self: self.world.storage.store)
    settings = property(lambda self: self.world.storage.settings)
    running = property(lambda self: self.world.frame.running)
    typesetter = property(lambda self: self.world.display.typesetter(self.settings))
    top = property(lambda self: layers.screen_of(self.layer))
    theme = property(lambda self: layers.theme_of(self.layer))
    context = property(lambda self: self.world.contexts.of(self.layer))
    tree = property(lambda self: self.tree_of(self.layer))
    focused = property(lambda self: controls.focused_element(self.layer))
    edit = property(lambda self: controls.edit_on(self.layer))

    @property
    def session(self):
        self.world.enter()
        return current_session()

    @property
    def notices(self):
        self.world.enter()
        return layers.notices()

    @property
    def showing(self):
        """The screens in sight, from the back. The last is that of the notices."""
        self.world.enter()
        return [layers.screen_of(layer) for layer in (*layers.showing(), layers.overhead())]

    @property
    def ready(self):
        """No transition is under way, and input counts."""
        self.world.enter()
        return not esper.get_component(InTransition) and self.now >= self.world.inputs.held_until

    @property
    def hovered(self):
        entity = controls.one_on(self.layer, Hovered)
        return entity and controls.element_of(entity)

    def tree_of(self, layer):
        return esper.component_for_entity(layer, Description).tree

    def element(self, key):
        return layers.layout_of(self.layer).elements.get(key)

    def entity(self, key):
        return layers.layout_of(self.layer).entities[key]

    def drawing(self, key):
        """What the renderer would be given for it now."""
        return drawing_of(self.entity(key), self.theme, self.typesetter)

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def elements(self):
        return list(layers.layout_of(self.layer).elements.values())

    def all(self, role):
        return [element for element in self.elements if element.widget.role is role]

    def control(self, name, role=None):
        roles = {role} if role else CONTROLS
        found = [e for e in self.elements if e.widget.role in roles and e.widget.label == name]
        assert len(found) == 1, f"{len(found)} controls named {name!r} among {self.names}"
        return found[0]

    @property
    def names(self):
        return [element.widget.label for element in self.elements if element.widget.role in CONTROLS]

    @property
    def words(self):
        """Everything that a screen reader could read on the top layer."""
        return "\n".join(element.widget.label for element in self.elements if element.widget.label)

    @property
    def status(self):
        return self.all(Role.STATUS)[0].widget.label

    @property
    def focus(self):
        return self.focused.widget.label

    @property
    def board(self):
        """The cells as `X`, `O` and `.`, read from their names."""
        marks = {"empty": ".", "ghost": "X", "skull": "O"}
        names = [element.widget.label.rpartition(" ")[2] for element in self.all(Role.CELL)]
        return "".join(marks.get(name, name) for name in names)
