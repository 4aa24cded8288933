#version 330 core
// A rounded box. Lengths are pixels, so that its outline fades over exactly one.

in vec2 uv;
flat in vec3 form; // The half size of the core, and the reach beyond it.
in vec4 colour;

out vec4 pixel;

void main()
{
    float from_core = length(max(abs(uv) - form.xy, 0.0));
    pixel = colour * clamp(form.z - from_core, 0.0, 1.0);
}
