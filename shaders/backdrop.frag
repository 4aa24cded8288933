#version 330 core
// Three planes of shapes in mist, each sliding at its own pace. Alpha is how much of a light the
// air here catches: less before a near shape, so that the shapes still show in the glare.

uniform sampler2D image; // See backdrop_pattern.frag.
uniform vec4 far_shift;   // Of the far plane and the mist, in xy.
uniform vec4 near_shifts; // Of the middle plane, and of the near one.
uniform vec4 mist, shade;

in vec2 uv;
in vec4 colour; // Of clear air.

out vec4 pixel;

void main()
{
    vec4 far = texture(image, uv + far_shift.xy);
    float middle = texture(image, uv + near_shifts.xy).g;
    float near = texture(image, uv + near_shifts.zw).b;
    float clear = mix(mix(1.0 - 0.26 * far.r, 0.44, middle), 0.14, near);
    vec3 air = mix(colour.rgb, mist.rgb, far.a);
    pixel = vec4(mix(shade.rgb, air, clear), 0.62 + 0.38 * clear);
}
