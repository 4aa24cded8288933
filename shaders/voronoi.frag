#version 330 core
// Makes the repeating pattern of cells from which all rock is drawn. A texel holds the way to its
// cell's nearest side (x right, y down), twice the distance to that side, and a number that is the
// same all over the cell. A distance stays smooth when enlarged, so one size serves every window.

in vec2 uv; // From 0 to 1 over the pattern.

out vec4 pixel;

const float CELLS = 12.0;
const float JITTER = 0.86; // With less than 1, only the eight cells round about can be nearer.
const float SHARPNESS = 60.0;

vec3 hash(vec2 cell)
{
    uvec2 wrapped = uvec2(mod(cell + 0.5, CELLS));
    uint bits = (wrapped.x * 1597334677u ^ wrapped.y * 3812015801u) + 9u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    bits = (bits ^ bits >> 13) * 3266489917u;
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}

vec2 toward_seed(vec2 place, vec2 cell)
{
    return cell + 0.5 + JITTER * (hash(cell).xy - 0.5) - place;
}

void main()
{
    vec2 place = vec2(uv.x, 1.0 - uv.y) * CELLS; // A target's rows run upward.
    vec2 nearest = vec2(0.0);
    vec2 own = vec2(9.0);
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(place) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 seed = toward_seed(place, cell);
        if (dot(seed, seed) < dot(own, own)) {
            own = seed;
            nearest = cell;
        }
    }
    // Each side lies half way to a neighbour's seed. A soft minimum over them rounds the corners.
    vec2 outward = vec2(0.0);
    float closeness = 1e-30;
    for (int i = 0; i < 9; i++) {
        vec2 seed = toward_seed(place, nearest + vec2(i % 3 - 1, i / 3 - 1));
        vec2 way = normalize(seed - own + 1e-6);
        float weight = i == 4 ? 0.0 : exp(-SHARPNESS * dot(0.5 * (seed + own), way));
        closeness += weight;
        outward += way * weight;
    }
    float inset = -log(closeness) / SHARPNESS;
    pixel = vec4(0.5 + 0.5 * outward / closeness, 2.0 * inset, hash(nearest).z);
}
