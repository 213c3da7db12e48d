"""Many quads in one draw call."""

import struct
from functools import cache
from typing import TypeAlias

from panda3d import core

from oxs.assets import asset
from oxs.render.patches import Edges

Node: TypeAlias = "core.NodePath[core.PandaNode]"

# Position (x, 0, -y) and spot, then what the four corners share: shape, fill, edge and finish.
CORNER = struct.Struct("5f")
SHARED = struct.Struct("14f")
VERTEX_BYTES = CORNER.size + SHARED.size
_COLUMNS = (("spot", 2), ("shape", 4), ("fill", 4), ("edge", 4), ("finish", 2))


def engine_path(relative: str) -> core.Filename:
    return core.Filename.from_os_specific(str(asset(relative)))


def quad(corners: tuple[Edges, ...], shared: bytes) -> bytes:
    """Two triangles, from the x, y and spot of each corner in turn."""
    a, b, c, d = [CORNER.pack(x, 0, -y, u, v) for x, y, u, v in corners]
    return shared.join((a, b, c, a, c, d, b""))


def upright_quad(edges: Edges, spots: Edges, shared: bytes) -> bytes:
    """The same from its left, top, right and bottom, and quicker: most quads are upright."""
    (left, top, right, bottom), (u, v, far_u, far_v), pack = edges, spots, CORNER.pack
    a, c = pack(left, 0, -top, u, v), pack(right, 0, -bottom, far_u, far_v)
    return shared.join((a, pack(right, 0, -top, far_u, v), c, a, c, pack(left, 0, -bottom, u, far_v), b""))


class Batch:
    """`mover` names its vertex shader, and `program` its fragment shader."""

    def __init__(self, parent: Node, program: str, texture: core.Texture | None, mover: str = "quad") -> None:
        geom = core.Geom(core.GeomVertexData(program, _vertex_format(), core.Geom.UH_dynamic))
        geom.add_primitive(core.GeomTriangles(core.Geom.UH_dynamic))
        geom.set_bounds(core.OmniBoundingVolume())
        self._node = core.GeomNode(program)
        self._node.add_geom(geom)
        self._vertices, self._mover = b"", mover
        self.path = self.twin(parent, program, texture)

    def twin(self, parent: Node, program: str, texture: core.Texture | None) -> Node:
        """Draws the same quads, in a way of its own."""
        path = parent.attach_new_node(program)
        path.attach_new_node(self._node)
        path.set_shader(_shader(self._mover, program))
        if texture:
            path.set_texture(texture)
        return path

    def fill(self, vertices: bytes) -> None:
        if vertices == self._vertices:
            return
        self._vertices = vertices
        geom = self._geom_to_change()
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(vertices)
        geom.modify_primitive(0).set_nonindexed_vertices(0, len(vertices) // VERTEX_BYTES)

    def write(self, start: int, vertices: bytes) -> None:
        """Replaces or adds vertices from the byte `start` on. A batch is either filled or written to."""
        geom = self._geom_to_change()
        handle = geom.modify_vertex_data().modify_array_handle(0)
        handle.set_subdata(start, len(vertices), vertices)
        geom.modify_primitive(0).set_nonindexed_vertices(0, handle.get_num_rows())

    def empty(self) -> None:
        geom = self._geom_to_change()
        geom.modify_primitive(0).clear_vertices()
        geom.modify_vertex_data().clear_rows()

    def _geom_to_change(self) -> core.Geom:
        geom = self._node.modify_geom(0)
        geom.clear_cache()  # or the engine would keep each old set of vertices, and its buffer
        return geom


def new_scene(name: str) -> Node:
    """A root under which batches are blended in the order of their bins' sort."""
    root = core.NodePath(core.PandaNode(name))
    root.set_two_sided(True)
    root.set_depth_write(False)
    root.set_depth_test(False)
    blend = core.ColorBlendAttrib
    root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
    root.node().set_bounds(core.OmniBoundingVolume())
    root.node().set_final(True)
    return root


@cache
def _vertex_format() -> core.GeomVertexFormat:
    columns = core.GeomVertexArrayFormat()
    columns.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    for name, count in _COLUMNS:
        columns.add_column(name, count, core.Geom.NT_float32, core.Geom.C_other)
    return core.GeomVertexFormat.register_format(core.GeomVertexFormat(columns))


@cache
def _shader(mover: str, program: str) -> core.Shader:
    sources = (asset(f"shaders/{name}").read_text("utf-8") for name in (f"{mover}.vert", f"{program}.frag"))
    return core.Shader.make(core.Shader.SL_GLSL, *sources)
