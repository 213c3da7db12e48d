"""Turns sculptures into posed triangle meshes, and writes them as Panda3D models.

A model's vertices are in its own upright axes, about which it turns. Its node's transform poses it for
the studio's camera, which looks down the z axis at the square from -1 to 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from panda3d import core
from scipy.spatial import Delaunay
from skimage.measure import find_contours, marching_cubes

from art.shapes import Shape, front, join, length, rotation

Paint = Callable[[np.ndarray], np.ndarray]
FILL = 0.92
REACH = 1.5  # every sculpture lies within this distance of the origin along each axis


@dataclass(frozen=True)
class Finish:
    gloss: float = 1.0  # how strongly the studio's lamps are mirrored
    brightness: float = 1.0  # the lamps are set for the board, so upright models need a little more
    metal: bool = False


@dataclass(frozen=True)
class Part:
    shape: Shape
    paint: str | Paint = "#FFFFFF"
    cells: int = 24  # across the part's longest side


@dataclass(frozen=True)
class Marking:
    """An outline painted on the front of a body. It has a mesh of its own, so its edge is crisp."""

    body: Shape
    outline: Shape
    paint: str | Paint
    lift: float = 0.012


@dataclass(frozen=True)
class Sculpture:
    parts: Sequence[Part | Marking]
    pose: np.ndarray = field(default_factory=rotation)
    finish: Finish = field(default_factory=Finish)


@dataclass(frozen=True)
class Mesh:
    points: np.ndarray
    normals: np.ndarray
    colours: np.ndarray
    triangles: np.ndarray
    finish: Finish
    pose: np.ndarray = field(default_factory=lambda: np.eye(4))  # for points written as rows


def linear(colour: str) -> np.ndarray:
    value = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def fade(start: str, end: str, amount: Callable[[np.ndarray], np.ndarray]) -> Paint:
    return lambda p: linear(start) + (linear(end) - linear(start)) * amount(p)[:, None]


def _grid(low: np.ndarray, high: np.ndarray, step: float) -> np.ndarray:
    axes = (np.arange(a, b + step, step) for a, b in zip(low, high, strict=True))
    return np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)


def _normals(shape: Shape, points: np.ndarray, span: float) -> np.ndarray:
    slopes = np.stack([shape(points + step) - shape(points - step) for step in np.eye(3) * span], axis=-1)
    return slopes / np.maximum(length(slopes), 1e-12)[:, None]


def _without_slivers(points: np.ndarray, triangles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Merges the points round each corner of the grid, which halves the triangles and keeps the shape."""
    _, merged, counts = np.unique(np.round(points), axis=0, return_inverse=True, return_counts=True)
    means = np.column_stack([np.bincount(merged, along) for along in points.T]) / counts[:, None]
    triangles = merged[triangles]
    return means, triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]


def _surface(part: Part, detail: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    low, high = np.full(3, -REACH), np.full(3, REACH)
    for _ in range(2):  # closes in on the part, so that small ones get fine cells
        step = (high - low).max() / 30
        grid = _grid(low, high, step)
        near = grid[part.shape(grid) < step]
        low, high = near.min(axis=0) - step, near.max(axis=0) + step
    step = (high - low).max() / (part.cells * detail)
    points, triangles, _, _ = marching_cubes(part.shape(_grid(low, high, step)), 0, allow_degenerate=False)
    points, triangles = _without_slivers(points, triangles)
    points = points * step + low
    for _ in range(2):
        miss = np.clip(part.shape(points), -step / 2, step / 2)
        points -= _normals(part.shape, points, step / 8) * miss[:, None]
    return points, _normals(part.shape, points, step / 3), triangles


def _skin(marking: Marking, detail: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    step = 0.008 / detail
    grid = _grid(np.full(2, -REACH), np.full(2, REACH), step)
    depths = marking.outline(grid)
    edges = [contour[:-1:2] * step - REACH for contour in find_contours(depths, 0)]
    spots = np.concatenate([*edges, grid[::6, ::6][depths[::6, ::6] < -2 * step]])
    triangles = Delaunay(spots).simplices
    points = front(marking.body, spots)
    normals = _normals(marking.body, points, 0.02)
    inside = marking.outline(spots[triangles].mean(axis=1)) < 0
    return points + normals * marking.lift, normals, triangles[inside]


def _openness(whole: Shape, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """Ambient occlusion: 1 in the open and less in creases."""
    reaches = (0.05, 0.1, 0.18, 0.3)
    hidden = np.mean([np.clip(1 - whole(points + normals * r) / r, 0, 1) for r in reaches], axis=0)
    return np.clip(1 - 0.95 * hidden, 0.2, 1)


def build(sculpture: Sculpture, detail: float = 1) -> Mesh:
    """With half the `detail` it has about a quarter of the triangles."""
    whole = join(*(part.shape for part in sculpture.parts if isinstance(part, Part)))
    pieces, first = [], 0
    for part in sculpture.parts:
        points, normals, triangles = _surface(part, detail) if isinstance(part, Part) else _skin(part, detail)
        paint = linear(part.paint) if isinstance(part.paint, str) else part.paint(points)
        buried = (whole(points) < -0.04)[triangles].all(axis=1)
        colours = paint * _openness(whole, points, normals)[:, None]
        pieces.append((points, normals, colours, triangles[~buried] + first))
        first += len(points)
    points, normals, colours, triangles = (np.concatenate(column) for column in zip(*pieces, strict=True))
    posed = points @ sculpture.pose.T
    low, high = posed.min(axis=0), posed.max(axis=0)
    fit = 2 * FILL / (high - low)[:2].max()
    pose = np.eye(4)
    pose[:3, :3], pose[3, :3] = sculpture.pose.T, -fit * (low + high) / 2
    finish = sculpture.finish
    return Mesh(points * fit, normals, colours * finish.brightness, triangles, finish, pose)


def _vertex_format() -> core.GeomVertexFormat:
    columns = core.GeomVertexArrayFormat()
    columns.add_column("vertex", 3, core.Geom.NT_float32, core.Geom.C_point)
    columns.add_column("normal", 3, core.Geom.NT_float32, core.Geom.C_normal)
    columns.add_column("color", 4, core.Geom.NT_float32, core.Geom.C_color)  # bytes would band in the darks
    return core.GeomVertexFormat.register_format(columns)


def write(mesh: Mesh, path: Path) -> None:
    used, corners = np.unique(mesh.triangles, return_inverse=True)
    rows = np.column_stack([mesh.points, mesh.normals, mesh.colours, np.ones(len(mesh.points))])[used]
    vertices = core.GeomVertexData(path.stem, _vertex_format(), core.Geom.UH_static)
    vertices.modify_array_handle(0).set_data(rows.astype("<f4").tobytes())
    faces = core.GeomTriangles(core.Geom.UH_static)
    faces.modify_vertices().modify_handle().set_data(corners.astype("<u2").tobytes())
    geometry = core.Geom(vertices)
    geometry.add_primitive(faces)
    node = core.GeomNode(path.stem)
    node.add_geom(geometry)
    model = core.NodePath(node)
    material = core.Material("finish")
    material.base_color, material.roughness, material.metallic = (1, 1, 1, 1), 0.2, 0.1 * mesh.finish.metal
    model.set_material(material)
    model.set_attrib(core.ColorAttrib.make_vertex())
    model.set_mat(core.LMatrix4(*mesh.pose.flat))
    model.set_tag("gloss", str(mesh.finish.gloss))
    model.set_tag("radius", f"{length(mesh.points).max():.3f}")
    if not model.write_bam_file(core.Filename.from_os_specific(str(path))):
        raise OSError(f"cannot write {path}")
