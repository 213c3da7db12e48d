#version 150

uniform sampler2D p3d_Texture0;

in vec2 v_spot;
flat in vec4 v_fill;

out vec4 colour;

void main() {
    float cover = texture(p3d_Texture0, v_spot).a;
    // Blending in sRGB thins light text on a dark ground; this gives the weight back.
    colour = v_fill * cover * (1.25 - 0.25 * cover);
}
