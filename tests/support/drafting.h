// Documents for tests of the editor. They need a scratch folder.
#pragma once

#include "editor/model/commands.h"

/// A map with every kind of thing that the game ignores, laid out as the writer does.
extern const char DRAFTING_ANNOTATED[];

/// Opens a file that must have no error.
Document *drafting_open(const char *path);

/// Writes "map.json" from a text or from rows of glyphs, and opens it.
Document *drafting_from_text(const char *text);
Document *drafting_from_rows(const char *const *rows);

void drafting_assert_text(const Document *document, const char *text);
void drafting_assert_contains(const Document *document, const char *part);
void drafting_assert_rows(const Document *document, const char *const *rows);
