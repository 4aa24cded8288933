// What cJSON does not say: where each value is, and why a text is not JSON. Only json.c needs it.
#pragma once

#include "formats/source.h"

/// One mark of punctuation, a string with its quotes, a word or number, or the final zero.
typedef struct JsonToken {
    int start, end;
} JsonToken;

/// Returns the first token at or after `offset`.
JsonToken json_syntax_token(const char *text, int offset);

/// Returns the offset of byte `index` of the decoded string whose opening quote is at `quote`.
int json_syntax_offset_in_string(const char *text, int quote, int index);

/// Whether all of `text` is one JSON number.
bool json_syntax_is_number(const char *text);

/// Reports misplaced commas up to the first other mistake or passed limit, before any memory is
/// spent on values. It also refuses what cJSON would misread in silence, such as a string with
/// \u0000 in it.
bool json_syntax_check(Source *source);
