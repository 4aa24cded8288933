#version 330 core
// Makes the rock's repeating texture, once for each size of window. A texel holds a shade, a normal
// (x right, y down), and a number that is the same all over one stone.

in vec2 uv; // From 0 to 1 over the pattern.

out vec4 pixel;

const vec2 STONES = vec2(9.0, 16.0);
const float WIDENING = 1.35; // Stones lie flat, as beds of rock do.

vec3 hash(vec2 cell, vec2 period)
{
    uvec2 wrapped = uvec2(mod(cell + 0.5, period));
    uint bits = (wrapped.x * 1597334677u ^ wrapped.y * 3812015801u) + uint(period.x);
    bits = (bits ^ bits >> 15) * 2246822519u;
    bits = (bits ^ bits >> 13) * 3266489917u;
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}

vec3 noise(vec2 place, vec2 period)
{
    vec2 cell = floor(place * period);
    vec2 blend = smoothstep(0.0, 1.0, fract(place * period));
    return mix(mix(hash(cell, period), hash(cell + vec2(1, 0), period), blend.x),
               mix(hash(cell + vec2(0, 1), period), hash(cell + 1.0, period), blend.x), blend.y) -
           0.5;
}

struct Stone {
    vec3 traits;
    vec2 outward; // Toward its nearest side.
    float inset;  // From that side.
};

vec2 toward_seed(vec2 place, vec2 cell, vec2 period)
{
    return (cell + hash(cell, period).xy - place * period) * vec2(1.0, 1.0 / WIDENING);
}

Stone stone_at(vec2 place, vec2 period)
{
    vec2 home = floor(place * period);
    vec2 nearest = home;
    vec2 own = vec2(9.0);
    for (int i = 0; i < 25; i++) {
        vec2 cell = home + vec2(i % 5 - 2, i / 5 - 2);
        vec2 seed = toward_seed(place, cell, period);
        if (dot(seed, seed) < dot(own, own)) {
            own = seed;
            nearest = cell;
        }
    }
    Stone stone = Stone(hash(nearest + vec2(3, 5), period), vec2(0.0), 0.0);
    float closeness = 0.0; // A soft minimum over the sides rounds the corners.
    for (int i = 0; i < 25; i++) {
        vec2 seed = toward_seed(place, nearest + vec2(i % 5 - 2, i / 5 - 2), period);
        vec2 way = normalize(seed - own + 1e-6);
        float weight = i == 12 ? 0.0 : exp(-45.0 * dot(0.5 * (seed + own), way));
        closeness += weight;
        stone.outward += way * weight;
    }
    stone.outward /= closeness + 1e-30;
    stone.inset = -log(closeness + 1e-30) / 45.0;
    return stone;
}

void main()
{
    vec3 grain = noise(uv, STONES * 13.0);
    vec3 ripple = noise(uv, STONES * 3.0);
    vec2 place = uv + 0.03 * noise(uv, vec2(4.0)).xy + 0.005 * ripple.xy + 0.0008 * grain.xy;
    Stone stone = stone_at(place, STONES);
    Stone facet = stone_at(place + floor(stone.traits.xy * 9.0) / 9.0, STONES * 2.0);

    float bevel = 1.0 - smoothstep(0.06, 0.09, stone.inset + 0.05 * ripple.z);
    vec2 face = 0.5 * (stone.traits.xy - 0.5) + 0.45 * (facet.traits.xy - 0.5);
    vec2 normal = mix(face, 0.85 * stone.outward, bevel) + 0.16 * grain.xy;
    float bedding = noise(place, vec2(8.0, 90.0)).x;
    float shade = 0.55 + 0.25 * stone.traits.z + 0.08 * grain.z + 0.1 * bedding;
    shade *= mix(0.12, 1.0, smoothstep(0.008, 0.032, stone.inset));
    pixel = vec4(shade, 0.5 + 0.5 * normal, stone.traits.x);
}
