#version 330 core
// Three planes of shapes in mist, each sliding at its own pace. Alpha is how much of a light the
// air here catches: less before a near shape, so that the shapes still show in the glare.

uniform sampler2D image; // See backdrop_pattern.frag.
flat in vec4 settings[4];
#define FAR_SHIFT settings[0]   // Of the far plane and the mist, in xy.
#define NEAR_SHIFTS settings[1] // Of the middle plane, and of the near one.
#define MIST settings[2]
#define SHADE settings[3]

in vec2 uv;
in vec4 colour; // Of clear air.

out vec4 pixel;

void main()
{
    vec4 far = texture(image, uv + FAR_SHIFT.xy);
    float middle = texture(image, uv + NEAR_SHIFTS.xy).g;
    float near = texture(image, uv + NEAR_SHIFTS.zw).b;
    float clear = mix(mix(1.0 - 0.26 * far.r, 0.44, middle), 0.14, near);
    vec3 air = mix(colour.rgb, MIST.rgb, far.a);
    pixel = vec4(mix(SHADE.rgb, air, clear), 0.62 + 0.38 * clear);
}
