#version 330 core
// An image as it is. This runs for most of a frame's pixels, so it does nothing more.

uniform sampler2D image;

in vec2 uv;

out vec4 pixel;

void main()
{
    pixel = texture(image, uv);
}
