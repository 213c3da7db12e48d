#version 150
// A pool of light behind everything.

uniform vec2 window_size;
uniform vec3 background;
uniform vec3 halo;

out vec4 colour;

void main() {
    vec2 from_light = (gl_FragCoord.xy / window_size - vec2(0.5, 0.575)) * vec2(1.7, 1.4);
    float light = max(0.0, 1.0 - dot(from_light, from_light));
    // Half a step of noise hides the bands of so slow a gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(mix(background, halo, light * light) + noise / 255.0, 1.0);
}
