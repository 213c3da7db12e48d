#version 150
// Every quad of the 2D layer. Positions are in pixels.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

in vec4 p3d_Vertex;
in vec2 spot;
in vec4 shape;
in vec4 fill;
in vec4 edge;
in vec2 finish;

out vec2 v_spot;
flat out vec4 v_shape;
flat out vec4 v_fill;
flat out vec4 v_edge;
flat out vec2 v_finish;

vec4 premultiplied(vec4 colour) {
    return vec4(colour.rgb, 1.0) * colour.a * p3d_ColorScale.a;
}

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_spot = spot;
    v_shape = shape;
    v_fill = premultiplied(fill);
    v_edge = premultiplied(edge);
    v_finish = finish;
}
