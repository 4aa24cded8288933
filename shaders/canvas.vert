#version 330 core
// Passes a canvas's vertices on: they are in clip space already.

layout(location = 0) in vec2 vertex_position;
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec3 vertex_form;
layout(location = 3) in vec4 vertex_colour;

// A software renderer reads these far faster as inputs than it would as uniforms.
uniform vec4 brush_settings[4];

out vec4 colour;
out vec2 uv;
flat out vec3 form;
flat out vec4 settings[4];

void main()
{
    gl_Position = vec4(vertex_position, 0.0, 1.0);
    uv = vertex_uv;
    form = vertex_form;
    colour = vertex_colour;
    settings = brush_settings;
}
