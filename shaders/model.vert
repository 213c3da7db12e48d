#version 330
// Feeds simplepbr's fragment shader. Its own vertex shader assumes perspective, so a model's highlights
// would depend on where it stands. Here every point is seen from straight ahead, down the z axis.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelMatrixInverseTranspose;
uniform float metal;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;

out vec3 v_view_position;
out vec3 v_world_position;
out vec4 v_color;
out vec2 v_texcoord;
out mat3 v_view_tbn;
out mat3 v_world_tbn;

// The bright and dark bands that polished metal picks up from a room.
vec3 sheen(vec3 point, vec3 normal) {
    float bands = 0.5 + 0.5 * cos(dot(normal.xy, vec2(5.0, -1.6)) + 0.9 * (point.x - point.y) + 1.7);
    return vec3(0.95, 0.84, 0.76) + vec3(0.6, 0.85, 1.0) * bands * bands;
}

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 point = mat3(p3d_ModelMatrix) * p3d_Vertex.xyz / length(p3d_ModelMatrix[0].xyz);
    vec3 normal = normalize(mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal);
    v_color = vec4(p3d_Color.rgb * mix(vec3(1.0), sheen(point, normal), metal), 1.0);

    // Edge on, paint is all mirror and draws a dark fringe, so such normals turn a little to the camera.
    float edge_on = clamp(1.0 - normal.z / 0.6, 0.0, 2.0);
    normal = normalize(normal + vec3(0.0, 0.0, 0.4 * edge_on * edge_on));
    v_view_tbn = v_world_tbn = mat3(vec3(0.0), vec3(0.0), normal);
    v_view_position = vec3(0.0, 0.0, -1.0);
    v_world_position = vec3(0.0);
    v_texcoord = vec2(0.0);
}
