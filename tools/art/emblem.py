"""The program's icon: the game's own pieces on a tile, lit by its studio."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Texture, load_prc_file_data
from PIL import Image, ImageColor

from oxs.render.shots import SHADOW_SPAN
from oxs.render.studio import Studio

SIZE = 768
BLUE, ORANGE, SLATE = "#3B82F6", "#F97316", "#1E293B"
# Each piece's model, colour, centre and width, as shares of the icon.
FOUR_PIECES = (
    ("x", BLUE, 0.315, 0.285, 0.37),
    ("o", ORANGE, 0.685, 0.285, 0.37),
    ("o", ORANGE, 0.315, 0.635, 0.37),
    ("x", BLUE, 0.685, 0.635, 0.37),
)
# Four pieces blur together in a title bar.
TWO_PIECES = (("o", ORANGE, 0.64, 0.6, 0.6), ("x", BLUE, 0.35, 0.34, 0.58))


def open_studio() -> Studio:
    settings = "window-type offscreen\ngl-version 3 2\naudio-library-name null\naux-display p3headlessgl"
    load_prc_file_data("", settings)
    return Studio(ShowBase())


def _image(texture: Texture) -> Image.Image:
    size = (texture.get_x_size(), texture.get_y_size())
    upside_down = Image.frombytes("RGBa", size, bytes(texture.get_ram_image_as("RGBA")))
    return upside_down.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGBA")


def draw(studio: Studio, pixels: int) -> Image.Image:
    icon = Image.new("RGBA", (SIZE, SIZE))

    def lit(model: str, colour: str, width: float) -> Image.Image:
        red, green, blue = (channel / 255 for channel in ImageColor.getrgb(colour))
        return _image(studio.light(model, (red, green, blue), round(width * SIZE)))

    def place(picture: Image.Image, x: float, y: float) -> None:
        corner = (round(x * SIZE - picture.width / 2), round(y * SIZE - picture.height / 2))
        icon.alpha_composite(picture, corner)

    small = pixels <= 32
    place(lit("tile", SLATE, 1 if small else 0.94), 0.5, 0.5)
    for model, colour, x, y, width in TWO_PIECES if small else FOUR_PIECES:
        shadow = _image(studio.shadow(model)).resize([round(width * SIZE * SHADOW_SPAN)] * 2)
        shadow.putalpha(shadow.getchannel("A").point(lambda alpha: alpha * 0.6))
        place(shadow, x + 0.006, y + 0.022)
        place(lit(model, colour, width), x, y)
    return icon.resize((pixels, pixels), Image.Resampling.LANCZOS)
