#version 330 core
// Makes the repeating shapes behind the cave, once for each chapter: a far, a middle and a near
// plane in red, green and blue, and mist in alpha. Lengths are tiles. Shapes are signed distances.

flat in vec4 settings[4];
#define MOTIF settings[0] // How much of the works, and of the watch, to build.

in vec2 uv; // From 0 to 1 over the pattern.

out vec4 pixel;

const vec2 PERIOD = vec2(48.0, 32.0);
const float TURN = 6.2831853;

// A number from 0 to 1 for each whole `index`, which repeats after `count`. The half keeps mod
// clear of whole numbers, where a card that divides inexactly would fail to wrap.
float hash(float index, float count, float seed)
{
    uint bits = uint(mod(index + 0.5, count)) * 1597334677u ^ uint(seed) * 3812015801u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    return float((bits ^ bits >> 13) & 4095u) / 4095.0;
}

// From -0.5 to 0.5, with `count` bumps as `along` goes from 0 to 1.
float noise(float along, float count, float seed)
{
    float cell = floor(along * count);
    return mix(hash(cell, count, seed), hash(cell + 1.0, count, seed),
               smoothstep(0.0, 1.0, fract(along * count))) - 0.5;
}

// The distance across from the nearest of `count` places in a row, and a random number for it.
vec2 row(float x, float count, float seed)
{
    float spacing = PERIOD.x / count;
    float index = floor(x / spacing);
    float centre = (0.3 + 0.4 * hash(index, count, seed)) * spacing;
    return vec2(mod(x, spacing) - centre, hash(index, count, seed + 50.0));
}

float repeat(float along, float period)
{
    return mod(along, period) - 0.5 * period;
}

float cover(float gap)
{
    return 1.0 - smoothstep(-0.07, 0.07, gap);
}

// Dripstones that grow from y = 0 toward positive y.
float dripstones(vec2 place, float count, float longest, float seed)
{
    vec2 spike = row(place.x, count, seed);
    float left = 1.0 - max(place.y, 0.0) / (longest * (0.25 + 0.75 * spike.y * spike.y));
    return abs(spike.x) - 0.3 * PERIOD.x / count * left * (0.55 + 0.45 * abs(left));
}

// Galleries one above another, whose floors and roofs fade into mist.
float cavern(vec2 place, float height, float seed)
{
    float size = height / 16.0;
    place.y += 7.0 * size * noise(uv.x, 4.0, seed) + 1.4 * noise(uv.x, 17.0, seed);
    place.x += 0.16 * noise(uv.y, 40.0, seed) + 0.4 * noise(uv.y, 11.0, seed + 1.0);
    float y = repeat(place.y, height);
    float side = seed + (y < 0.0 ? 10.0 : 20.0);
    vec2 grown = vec2(place.x, 0.37 * height - abs(y));
    float rock = min(grown.y - 0.5 * noise(uv.x, 70.0, side),
                     min(dripstones(grown, floor(13.0 / size), 5.5 * size, side),
                         dripstones(grown, floor(37.0 / size), 2.6 * size, side + 1.0)));
    vec2 pillar = row(place.x, floor(3.5 / size), seed + 2.0);
    float flare = pow(abs(y) / (0.37 * height), 3.0);
    rock = min(rock, abs(pillar.x) - size * (0.3 + 0.5 * pillar.y + 1.9 * flare));
    return cover(rock) * (0.78 - 0.22 * sin(TURN * y / height));
}

float gear(vec2 place, float radius)
{
    float angle = place == vec2(0.0) ? 0.0 : atan(place.y, place.x);
    float from_hub = length(place);
    float teeth = 0.22 * clamp(2.5 * sin(angle * floor(radius * 6.0)), -1.0, 1.0);
    float spokes = abs(repeat(angle, TURN / 6.0)) * from_hub - 0.08 * radius;
    float body = min(min(0.72 * radius - from_hub, from_hub - 0.25 * radius), spokes);
    return max(from_hub - radius - teeth, body);
}

// Wheels on lattice masts, and flanged pipes.
float works(vec2 place, float count, float seed)
{
    vec2 mast = row(place.x, count, seed);
    float across = abs(mast.x);
    float braces = abs(abs(repeat(place.y, 1.6)) - across * 1.3) - 0.12;
    float shape = max(across - 0.7, min(0.52 - across, braces));
    float y = repeat(place.y + 16.0 * mast.y, 16.0);
    shape = min(shape, gear(vec2(mast.x, y), (8.0 + 5.0 * mast.y) / count));

    vec2 pipe = row(place.x + 5.0, count + 2.0, seed + 3.0);
    float flange = 0.14 * cover(abs(repeat(place.y + 4.0 * pipe.y, 4.0)) - 0.16);
    return cover(min(shape, abs(pipe.x) - 0.14 - 0.3 * pipe.y - flange));
}

// Storeys of pointed arches, with a lancet in each spandrel.
float arcade(vec2 place, float span, float height)
{
    float x = abs(repeat(place.x, span));
    float y = repeat(place.y, height) + 0.5 * height - 0.72 * span;
    float pier = 0.5 * span - x;
    float arch = 0.68 * span - length(vec2(x + 0.25 * span, min(y, 0.0)));
    arch -= 0.2 * cover(abs(y - 0.2) - 0.2);
    float lancet = 0.16 * span - length(vec2(pier + 0.11 * span, max(abs(y + 0.5 * span) - 0.4, 0.0)));
    float depth = repeat(place.y, height) / height + 0.5;
    return cover(max(arch, lancet)) * smoothstep(0.0, 0.08, depth) * (1.0 - depth * depth * depth);
}

void main()
{
    vec2 place = uv * PERIOD;
    vec3 planes = vec3(cavern(place, 32.0 / 3.0, 100.0), cavern(place + 5.0, 16.0, 200.0),
                       cavern(place, 32.0, 300.0));
    planes.gb = mix(planes.gb, vec2(0.8 * works(place, 4.0, 7.0), 0.6 * works(place, 2.0, 9.0)), MOTIF.x);
    planes.rg = mix(planes.rg, vec2(arcade(place, 4.0, 8.0), arcade(place, 9.6, 16.0)), MOTIF.y);

    float slant = uv.x + uv.y / 3.0;
    float shafts = smoothstep(0.0, 0.6, noise(3.0 * slant, 5.0, 1.0) + 0.5 * noise(3.0 * slant, 13.0, 2.0));
    float banks = 0.5 + 0.5 * sin(TURN * (2.0 * uv.y + 0.7 * noise(uv.x, 4.0, 3.0)));
    pixel = vec4(planes, banks * (0.55 + 0.45 * shafts));
}
