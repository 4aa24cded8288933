// The files that a map names: tilesets and templates, in JSON or XML.
#pragma once

#include "formats/tiled/reader.h"

/// Returns the file that the string `reference` in `from` names, or NULL. One that is missing gets
/// a warning, which calls it a `kind`, and one that is damaged an error. A missing fanlight.tsx is
/// the game's own.
LinkedFile *tiled_link_open(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind);
