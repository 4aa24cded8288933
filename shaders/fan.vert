#version 330 core
// Places the triangles of src/fan/mesh.h.

layout(location = 0) in vec2 position; // Tiles from the fan's origin.
layout(location = 1) in vec2 uv;       // Tiles within the part.
layout(location = 2) in float part;    // A FanPart.
layout(location = 3) in vec2 shift;    // Pixels into a shadow.
layout(location = 4) in float arc;     // Tiles along its circle from the aim.

uniform vec4 placement; // The origin in clip space, then the size of a tile there.
uniform float pixel;    // Its width in tiles.
uniform float border;   // Its width in tiles.

out vec2 place;      // Widths of the border within the part.
out float across;    // As `arc`.
out float coverage;  // Falls to 0 across the fringe of a shadow.
flat out float side; // -1 on the left L, 0 on the arch, 1 on the right L.

void main()
{
    vec2 shifted = position + shift * pixel;
    gl_Position = vec4(placement.xy + shifted * placement.zw, 0.0, 1.0);
    place = uv / border;
    across = arc;
    coverage = 1.0 - min(length(shift), 1.0);
    side = part - 1.0;
}
