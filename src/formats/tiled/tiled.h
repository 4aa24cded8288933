// Tiled's maps, in JSON or XML, as docs/importing.md describes.
#pragma once

#include "formats/import/draft.h"
#include "game/level.h"

/// A map may name this tileset without having it, since the game has its own.
#define TILED_OWN_TILESET "fanlight.tsx"

/// Parses any of Tiled's files, as XML if it starts with a tag and otherwise as JSON. It takes over
/// a source that has loaded. Values are placed in the text either way, but the characters of a
/// string are not, so json_error_in is no use here.
Json tiled_xml_or_json(Source source);

/// After an error it returns a level with no tiles.
Level tiled_read(Json *json, Draft *draft);
