"""Sculpts the models and the studio's lamps, and writes models/.

Usage: python tools/make_models.py [NAME ...]   (every model by default)
"""

import sys
from pathlib import Path

from art import characters, lamps, meshing, pieces, prizes
from panda3d.core import Filename

from oxs.render.shots import LIGHT_MESHES

LIGHT_DETAIL = 0.6
MODELS = Path(__file__).resolve().parent.parent / "models"
MAKERS = (
    *(pieces.x, pieces.o, pieces.s, pieces.tile, pieces.slab),
    *(characters.ghost, characters.skull, characters.target, characters.cow, characters.muck),
    *(prizes.trophy, prizes.medal, prizes.spoon),
)


def main() -> None:
    makers = {maker.__name__: maker for maker in MAKERS}
    for name in sys.argv[1:] or makers:
        made = makers[name]()
        mesh = made if isinstance(made, meshing.Mesh) else meshing.build(made)
        meshing.write(mesh, MODELS / f"{name}.bam")
        if name in LIGHT_MESHES:
            meshing.write(meshing.build(made, LIGHT_DETAIL), MODELS / f"{name}-light.bam")
    if not lamps.cube_map().write(Filename.from_os_specific(str(MODELS / "lamps.txo"))):
        sys.exit("cannot write lamps.txo")


if __name__ == "__main__":
    main()
