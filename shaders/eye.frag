#version 330 core
// The colours of the corners, blended across.

in vec4 colour;

out vec4 pixel;

void main()
{
    pixel = colour;
}
