#version 150
// A line icon from the signed-distance atlas.

uniform sampler2D p3d_Texture0;

in vec2 v_spot;
flat in vec4 v_fill;
flat in vec2 v_finish;  // pixels for one whole step of the atlas's value

out vec4 colour;

void main() {
    colour = v_fill * clamp((texture(p3d_Texture0, v_spot).r - 0.5) * v_finish.x + 0.5, 0.0, 1.0);
}
