// It is compiled both as C and as C++.
#include <fanlight.h>
#include <math.h>

// The core has functions of these names too.
int terrain_create(void)
{
    return 1;
}

int fan_clip(void)
{
    return 2;
}

int main(void)
{
    const fl_TileKind kinds[] = {{0, {{0, 0}, {0, 0}}}, {FL_SOLID | FL_OPAQUE, {{0, 0}, {0, 0}}}};
    const uint8_t tiles[] = {0, 0, 0, 0, 1, 0};
    const fl_TerrainDef map = {3, 2, tiles, kinds, 2};
    const fl_FanDef light = {{0.5, 1.5}, 0, 120, 5, 0, NULL, 0};
    const fl_FanDef nonsense = {{0.5, 1.5}, NAN, 120, 5, 0, NULL, 0};
    const fl_Vec2 shaded = {2.5, 1.5};
    const fl_Vec2 lit = {1, 0.8};
    fl_Terrain *terrain = NULL;
    fl_Fan *fan = NULL;
    const bool works =
        fl_terrain_create(&terrain, &map, NULL) == FL_OK && fl_fan_create(&fan, NULL) == FL_OK &&
        fl_fan_clip(fan, terrain, &light) == FL_OK &&
        fl_fan_clip(fan, terrain, &nonsense) == FL_BAD_ARGUMENT && fl_fan_touches(fan, lit, 0) &&
        !fl_fan_touches(fan, shaded, 0) && terrain_create() + fan_clip() == 3;
    fl_fan_destroy(fan);
    fl_terrain_destroy(terrain);
    return works ? 0 : 1;
}
