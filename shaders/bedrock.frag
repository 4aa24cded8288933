#version 330 core
// Rock that never moves: weathered stones near the open air, and folded strata under them. It is
// painted once into a page, so it can afford to be slow. Lengths are tiles.

uniform sampler2D image; // See voronoi.frag.
flat in vec4 settings[4];
#define STONE settings[0]      // The colour of the stones.
#define DEPTHS settings[1]     // Of the darkest beds.
#define BAND settings[2]       // Of the palest.

in vec2 uv;     // The place in the world.
in vec4 colour; // Alpha is the nearness of open space, from 1 on an edge to 0.

out vec4 pixel;

const vec2 TO_LIGHT = vec2(-0.35, -1.0);

float hash(float value)
{
    float mixed = fract(value * 0.1031 + 0.37);
    mixed *= mixed + 33.33;
    return fract(2.0 * mixed * mixed);
}

// From -0.5 to 0.5, with a bump for each whole number.
float noise(float along)
{
    return mix(hash(floor(along)), hash(floor(along) + 1.0), smoothstep(0.0, 1.0, fract(along))) -
           0.5;
}

// Cells of `size`.
vec4 cells(vec2 place, vec2 size)
{
    vec4 texel = texture(image, place / (12.0 * size));
    return vec4(2.0 * texel.xy - 1.0, 0.5 * texel.z, texel.w);
}

// The way that a cell's face leans.
vec2 tilt(vec4 cell)
{
    return fract(cell.w * vec2(7.0, 13.0)) - 0.5;
}

// Beds of uneven thickness, folded into long waves and broken by joints.
vec3 strata(vec2 place, vec4 flake)
{
    float level = place.y + 0.1 * place.x + 2.6 * noise(place.x / 11.0 + 0.3 * noise(place.y / 6.0)) +
                  0.3 * noise(place.x / 1.7 + place.y / 3.0) + 0.07 * (flake.w - 0.5);
    level = 0.95 * level + 0.75 * noise(0.8 * level);
    float bed = floor(level);
    float down = fract(level);
    float paleness = hash(bed);

    float along = place.x / (2.0 + 3.0 * hash(bed + 40.0)) + 0.12 * down + 0.04 * flake.w;
    along += 9.0 * paleness + 0.6 * noise(1.3 * along + bed);
    float joint = smoothstep(0.0, 0.012, min(fract(along), 1.0 - fract(along)));
    float parting = smoothstep(0.0, 0.05, down) * (1.0 - smoothstep(0.9, 1.0, down));
    float ledge = 0.3 * (1.0 - smoothstep(0.05, 0.16, down)) - 0.22 * down;
    float laminae = 0.16 * noise(9.0 * level) + 0.2 * (hash(floor(along) + 7.0 * bed) - 0.5);
    vec3 rock = mix(DEPTHS.rgb, BAND.rgb, paleness * paleness);
    return rock * (1.0 + ledge + laminae + 0.16 * dot(tilt(flake), TO_LIGHT)) *
           mix(0.62, 1.0, parting * mix(0.45, 1.0, joint));
}

void main()
{
    vec2 bent = uv + 0.3 * vec2(noise(uv.y / 2.3), noise(uv.x / 2.9)) +
                0.05 * vec2(noise(2.1 * uv.y + uv.x), noise(2.3 * uv.x - uv.y));
    vec4 block = cells(bent, vec2(1.3, 0.8));
    vec4 flake = cells(bent.yx + 5.0, vec2(0.27, 0.52));

    float inset = block.z + 0.02 * (flake.w - 0.5);
    float bevel = 1.0 - smoothstep(0.07, 0.11, inset);
    vec2 normal = mix(0.5 * tilt(block) + 0.3 * tilt(flake), 0.8 * block.xy, bevel);
    vec3 weathered = STONE.rgb * (0.75 + 0.3 * block.w) * (1.0 + 0.5 * dot(normal, TO_LIGHT));
    weathered = mix(0.5 * DEPTHS.rgb, weathered, smoothstep(0.008, 0.035, inset));

    // Each stone gives way to the strata at a depth of its own.
    float near = colour.a;
    float shown = smoothstep(0.0, 0.3, near - 0.1 - 0.3 * block.w);
    pixel = vec4(mix(strata(uv, flake) * (1.0 + 0.5 * near), weathered * (0.45 + 0.6 * near), shown), 1.0);
}
