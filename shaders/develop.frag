#version 150
// Turns the studio's lit samples into premultiplied sRGB pixels. Spots are in samples, from v_shape.xy.

uniform sampler2D p3d_Texture0;

in vec2 v_spot;
flat in vec4 v_shape;
flat in vec4 v_fill;
flat in vec2 v_finish;  // the exposure, and the samples across a pixel

out vec4 colour;

vec4 tap(float x, float y) {
    vec2 at = v_shape.xy + v_spot + vec2(x, y) * max(v_finish.y / 4.0, 0.65);
    return textureLod(p3d_Texture0, at / vec2(textureSize(p3d_Texture0, 0)), 0.0) / 4.0;
}

void main() {
    vec4 lit = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
    // Coverage stays out of the sRGB curve, so edges get no fringe.
    vec3 c = clamp(lit.rgb * v_finish.x / max(lit.a, 0.0001), 0.0, 1.0);
    c = mix(c * 12.92, 1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
    colour = vec4(c, 1.0) * lit.a * v_fill;
}
