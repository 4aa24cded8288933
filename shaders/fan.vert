#version 330 core
// Places the triangles of src/fan/mesh.h.

layout(location = 0) in vec2 position; // Tiles from the fan's origin.
layout(location = 1) in vec2 uv;       // Tiles within the part.
layout(location = 2) in float part;    // A FanPart.

uniform vec4 placement; // The origin in clip space, then the size of a tile there.
uniform float border;   // Its width in tiles.

out vec2 place;      // Widths of the border within the part.
flat out float side; // -1 on the left L, 0 on the arch, 1 on the right L.

void main()
{
    gl_Position = vec4(placement.xy + position * placement.zw, 0.0, 1.0);
    place = uv / border;
    side = part - 1.0;
}
