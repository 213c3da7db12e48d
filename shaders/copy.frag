#version 150
// Copies the canvas to the window, pixel for pixel.

uniform sampler2D p3d_Texture0;

in vec2 v_spot;

out vec4 colour;

void main() {
    colour = texture(p3d_Texture0, v_spot);
}
