#version 330 core
// An image, tinted.

uniform sampler2D image;

in vec2 uv;
in vec4 colour;

out vec4 pixel;

void main()
{
    pixel = texture(image, uv) * colour;
}
