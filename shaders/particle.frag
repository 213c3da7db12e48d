#version 150

in vec2 v_spot;
flat in vec4 v_fill;
flat in vec2 v_finish;  // size, kind: circle, star, confetto

out vec4 colour;

void main() {
    vec2 spot = abs(v_spot);
    float reach = v_finish.y < 0.5 ? length(spot)
                : v_finish.y < 1.5 ? (sqrt(spot.x) + sqrt(spot.y)) * 0.85
                : max(spot.x, spot.y);
    colour = v_fill * clamp((1.0 - reach) * v_finish.x * 0.6, 0.0, 1.0);
}
