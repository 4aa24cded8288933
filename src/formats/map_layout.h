// What a map's file holds beyond its Level: the order of its keys, how its numbers were spelled,
// and the keys that the game ignores. The writer needs it to give the file back as it came.
#pragma once

#include "base/report.h"

typedef struct MapKey {
    char *name;
    char *value; ///< As JSON text. NULL for the tiles, the entities and the tuning.
} MapKey;

typedef ARRAY(MapKey) MapKeys;

/// All zeroes is the layout of a new file. Release it with map_layout_destroy.
typedef struct MapLayout {
    MapKeys top, tuning;
    ARRAY(MapKeys) entities; ///< In the file's order.
    bool has_crlf;           ///< Its lines end as on Windows.
} MapLayout;

/// Reads the layout of one of our own maps, from a text that the loader has accepted.
MapLayout map_layout_parse(const char *text, size_t size);
void map_layout_destroy(MapLayout *layout);
