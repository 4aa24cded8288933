// Writing JSON text.
#pragma once

#include "base/text.h"

/// Appends `string` in quotation marks, with whatever needs it escaped.
void json_write_string(TextBuffer *text, const char *string);
