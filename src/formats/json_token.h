// Finding places in JSON text, since cJSON's values keep none. Any text that ends with a zero will
// do: these functions report nothing. Places are offsets in bytes.
#pragma once

#include <stdbool.h>
#include <string.h>

/// One mark of punctuation, a string with its quotes, a word or number, or the final zero.
typedef struct JsonToken {
    int start, end;
} JsonToken;

/// Returns the first token at or after `offset`.
JsonToken json_token_at(const char *text, int offset);

/// Returns the first token of the value of the key that is at or after `offset`.
JsonToken json_token_after_key(const char *text, int offset);

/// An escape's sizes in bytes, which are 0 if it is not valid.
typedef struct JsonEscape {
    int written, decoded;
} JsonEscape;

/// Measures the escape whose backslash is at `at`.
JsonEscape json_token_escape(const char *at);

/// Returns the offset of byte `index` of the valid string whose opening quote is at `quote`.
int json_token_offset_in_string(const char *text, int quote, int index);

/// Whether the `size` bytes at `at` are one JSON number.
bool json_token_is_number(const char *at, int size);

/// Unlike strchr, it does not find the final zero.
static inline bool json_token_is_any(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}
