// Writing JSON text.
#pragma once

#include "base/report.h"

/// Appends `string` in quotation marks, with whatever needs it escaped.
void json_writer_string(TextBuffer *text, const char *string);

/// Releases the text, having written it as the whole file, or else left the file as it was.
bool json_writer_save(TextBuffer text, const char *path, Report *report);
