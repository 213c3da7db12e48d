#version 150
// A rounded box from its signed distance, so that it is crisp at any size.

in vec2 v_spot;         // from the centre
flat in vec4 v_shape;   // half width, half height, radius, border width
flat in vec4 v_fill;
flat in vec4 v_edge;
flat in vec2 v_finish;  // blur, sheen

out vec4 colour;

void main() {
    vec2 corner = abs(v_spot) - v_shape.xy + v_shape.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_shape.z;
    float reach = max(v_finish.x, 0.6);
    float cover = 1.0 - smoothstep(-reach, reach, outside);
    float border = clamp(outside + v_shape.w + 0.5, 0.0, 1.0) * min(v_shape.w, 1.0);
    vec4 fill = v_fill;
    fill.rgb *= 1.0 - v_finish.y * v_spot.y / v_shape.y;
    colour = mix(fill, v_edge + fill * (1.0 - v_edge.a), border) * cover;
}
