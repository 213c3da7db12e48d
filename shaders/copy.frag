#version 150
// Copies the canvas to the window, pixel for pixel.

uniform sampler2D p3d_Texture0;

out vec4 colour;

void main() {
    colour = texelFetch(p3d_Texture0, ivec2(gl_FragCoord.xy), 0);
}
