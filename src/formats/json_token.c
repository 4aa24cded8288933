#include "formats/json_token.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNICODE_ESCAPE_SIZE = 6,
};

static const char DIGITS[] = "0123456789";

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

JsonToken json_token_at(const char *text, int offset)
{
    while (is_space(text[offset])) {
        offset++;
    }
    const char *end = text + offset;
    if (*end == '"') {
        end += 1 + strcspn(end + 1, "\"\\\r\n");
        while (*end == '\\') {
            end += json_token_is_any(end[1], "\"\\") ? 2 : 1;
            end += strcspn(end, "\"\\\r\n");
        }
        end += *end == '"';
    } else {
        end += json_token_is_any(*end, "{}[]:,/") ? 1 : strcspn(end, "{}[]:,\"/ \t\r\n");
    }
    return (JsonToken){offset, (int)(end - text)};
}

JsonToken json_token_after_key(const char *text, int offset)
{
    const JsonToken colon = json_token_at(text, json_token_at(text, offset).end);
    return json_token_at(text, colon.end);
}

/// Returns the code of the \uXXXX at `at`, or 0 if there is none.
static long escaped_code(const char *at)
{
    char digits[5] = {0};
    if (at[0] == '\\' && at[1] == 'u') {
        for (int i = 0; i < 4 && json_token_is_any(at[2 + i], "0123456789abcdefABCDEF"); i++) {
            digits[i] = at[2 + i];
        }
    }
    return digits[3] != '\0' ? strtol(digits, NULL, 16) : 0;
}

JsonEscape json_token_escape(const char *at)
{
    if (json_token_is_any(at[1], "\"\\/bfnrt")) {
        return (JsonEscape){2, 1};
    }
    const long code = escaped_code(at);
    if (code >> 10 == 0xd800 >> 10 &&
        escaped_code(at + UNICODE_ESCAPE_SIZE) >> 10 == 0xdc00 >> 10) {
        return (JsonEscape){2 * UNICODE_ESCAPE_SIZE, 4};
    }
    if (code == 0 || (code >= 0xd800 && code <= 0xdfff)) {
        return (JsonEscape){0, 0};
    }
    return (JsonEscape){UNICODE_ESCAPE_SIZE, 1 + (code >= 0x80) + (code >= 0x800)};
}

int json_token_offset_in_string(const char *text, int quote, int index)
{
    int offset = quote + 1;
    while (index > 0) {
        const JsonEscape step =
            text[offset] == '\\' ? json_token_escape(text + offset) : (JsonEscape){1, 1};
        offset += step.written;
        index -= step.decoded;
    }
    return offset;
}

bool json_token_is_number(const char *at, int size)
{
    const char *end = at + size;
    at += *at == '-';
    size_t digits = *at == '0' ? 1 : strspn(at, DIGITS);
    if (digits > 0 && at[digits] == '.') {
        at += digits + 1;
        digits = strspn(at, DIGITS);
    }
    if (digits > 0 && json_token_is_any(at[digits], "eE")) {
        at += digits + 1;
        at += json_token_is_any(*at, "+-");
        digits = strspn(at, DIGITS);
    }
    return digits > 0 && at + digits == end;
}
