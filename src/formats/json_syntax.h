// What cJSON cannot do with a text: refuse it before it takes memory, say why it is not JSON, and
// find places in it.
#pragma once

#include "formats/source.h"

/// Whether the text may be given to cJSON, which then either refuses it or reads it as it is
/// written.
///
/// The values and the depth must be within the limits, since each value takes some 80 bytes. And no
/// token may be one that cJSON lets pass by mistake: it ends a string at \u0000 or \uzzzz, lets one
/// run over several lines, reads 010 as 10, and takes any control character for a space.
bool json_syntax_is_safe(const char *text);

/// Reports where and why a text is not JSON within the limits: any misplaced commas, up to the
/// first other mistake.
void json_syntax_explain(Source *source);

// Tokens. Any text that ends with a zero will do, and nothing is reported. Places are offsets in
// bytes.

/// One mark of punctuation, a string with its quotes, a word or number, or the final zero.
typedef struct JsonToken {
    int start, end;
} JsonToken;

/// Returns the first token at or after `offset`.
JsonToken json_token_at(const char *text, int offset);

/// Returns the first token of the value of the key that is at or after `offset`.
JsonToken json_token_after_key(const char *text, int offset);

/// Returns the offset of byte `index` of the valid string whose opening quote is at `quote`.
int json_token_offset_in_string(const char *text, int quote, int index);

/// Whether the `size` bytes at `at` are one JSON number.
bool json_token_is_number(const char *at, int size);
