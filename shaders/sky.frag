#version 330 core
// Dawn over far ranges of hills. Lengths are tiles.

in vec2 uv;        // From the middle of the view across, and from the far horizon down.
flat in vec3 form; // Where the view is across the map, and how far the clouds have drifted.
in vec4 colour;    // Alpha is the sky's share, against the cave's.

out vec4 pixel;

const vec3 ZENITH = vec3(0.13, 0.17, 0.40);
const vec3 ROSE = vec3(0.62, 0.40, 0.56);
const vec3 GOLD = vec3(1.0, 0.70, 0.44);
const vec3 SUNLIGHT = vec3(1.0, 0.95, 0.76);
const vec3 FAR_HILL = vec3(0.70, 0.46, 0.54);
const vec3 NEAR_HILL = vec3(0.22, 0.19, 0.38);
const vec2 SUN = vec2(6.5, -1.7);

float ridge(float x)
{
    return 1.5 * abs(sin(0.17 * x)) + 0.6 * sin(0.53 * x + 1.0) + 0.35 * abs(sin(0.91 * x));
}

void main()
{
    vec3 sky = mix(mix(ZENITH, ROSE, smoothstep(-12.0, -3.5, uv.y)), GOLD,
                   smoothstep(-6.0, 0.5, uv.y));
    float blur = 1.1 * abs(dFdx(uv.x)); // An edge must span two pixels, or enlarging shows its steps.
    float from_sun = length(uv - SUN);
    float glare = 1.0 / (1.0 + 0.11 * from_sun * from_sun);
    sky = mix(sky, SUNLIGHT, max(0.8 * glare, 1.0 - smoothstep(1.4 - 1.5 * blur, 1.4 + 1.5 * blur, from_sun)));

    float x = uv.x + 0.05 * form.x + form.y;
    float streak = sin(1.7 * uv.y + 0.8 * sin(0.16 * x) + 0.1 * sin(1.3 * x));
    float cloud = smoothstep(1.0, 1.3, streak + 0.55 * sin(0.23 * x + 0.9 * uv.y));
    sky = mix(sky, mix(sky + vec3(0.3, 0.16, 0.08), SUNLIGHT, glare), 0.55 * cloud);

    for (float range = 0.0; range < 3.0; range++) {
        float along = uv.x + (0.08 + 0.12 * range) * form.x + 23.0 * range;
        float under = uv.y + 1.6 - 1.5 * range - ridge(along);
        vec3 hill = mix(FAR_HILL, NEAR_HILL, 0.5 * range);
        hill = mix(hill, GOLD, 0.4 * glare + (0.26 - 0.12 * range) * smoothstep(0.0, 2.5, under));
        sky = mix(sky, hill, smoothstep(-blur, blur, under));
    }
    pixel = vec4(sky, 1.0) * colour.a;
}
