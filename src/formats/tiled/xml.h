// Tiled's XML tilesets and templates, reshaped as their JSON twins so that one reader serves both.
#pragma once

#include "formats/json.h"

/// Takes over a source that has loaded. The values are placed in its text, as any Json's are. A
/// property's value is always a string.
Json tiled_xml_parse(Source source);
