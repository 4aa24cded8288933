#version 330 core
// Light around a point or a line: steep near it, and dying away with no visible rim.

in vec2 uv;
flat in vec3 form; // The half size of the core, and the reach beyond it.
in vec4 colour;

out vec4 pixel;

void main()
{
    float left = max(form.z - length(max(abs(uv) - form.xy, 0.0)), 0.0);
    pixel = colour * (left * left * (0.6 + 0.4 * left * left * left * left));
}
