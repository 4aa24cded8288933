#version 330 core
// An image, tinted.

uniform sampler2D image;

// The colour comes first, here and in canvas.vert. When Mesa 22's software renderer draws a plain
// rectangle, it takes the first input for the tint, whichever that is.
in vec4 colour;
in vec2 uv;

out vec4 pixel;

void main()
{
    pixel = texture(image, uv) * colour;
}
