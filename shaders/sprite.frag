#version 150
// A picture that the studio has lit. Its alpha is premultiplied.

uniform sampler2D p3d_Texture0;

in vec2 v_spot;
flat in vec4 v_fill;

out vec4 colour;

void main() {
    colour = texture(p3d_Texture0, v_spot) * v_fill;
}
