#version 150
// Works out where a particle is from its launch values, so that Python never touches it again.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float now;

in vec4 p3d_Vertex;  // origin, in x and z
in vec2 spot;        // which corner
in vec4 shape;       // velocity, birth, life
in vec4 fill;
in vec4 edge;        // size, spin, gravity, kind

out vec2 v_spot;
flat out vec4 v_fill;
flat out vec2 v_finish;

void main() {
    float age = now - shape.z;
    float left = 1.0 - age / shape.w;
    bool confetto = edge.w > 1.5;
    vec2 corner = spot * edge.x * 0.5 * step(0.0, age) * step(0.0, left);
    vec2 place = p3d_Vertex.xz + vec2(1.0, -1.0) * (shape.xy * age + vec2(0.0, edge.z) * age * age * 0.5);
    float shade = 1.0;
    if (confetto) {
        float tumble = cos(age * (5.0 + abs(edge.y)) + p3d_Vertex.x);
        corner.y *= 0.6 * tumble;
        shade = 0.8 + 0.2 * tumble;
        place.x += 12.0 * sin(age * 3.0 + edge.y);
    }
    float turn = edge.y * age;
    place += mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place.x, 0.0, place.y, 1.0);
    v_spot = spot;
    v_fill = vec4(fill.rgb * shade, 1.0) * clamp(confetto ? left * 10.0 : left, 0.0, 1.0);
    v_finish = edge.xw;
}
