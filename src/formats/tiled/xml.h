// Tiled's XML maps, tilesets and templates, reshaped as their JSON twins so that one reader serves
// both. The twins differ in two ways. A property's value is always a string. And cells that JSON
// would list stay one string, with the "encoding" "csv", since a value for each takes forty times
// the memory.
#pragma once

#include "formats/json.h"

/// Parses any of Tiled's files, as XML if it starts with a tag and otherwise as JSON. It takes over
/// a source that has loaded. Values are placed in the text either way, but the characters of a
/// string are not, so json_error_in is no use here.
Json tiled_xml_or_json(Source source);
