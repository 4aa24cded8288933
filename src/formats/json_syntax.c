#include "formats/json_syntax.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_MILLION_VALUES = 5,
    MAX_DEPTH = 200,
    MAX_NUMBER_SIZE = 63, ///< cJSON reads no further.
    UNICODE_ESCAPE_SIZE = 6,
};

static const char DIGITS[] = "0123456789";

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static bool is_one_of(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}

JsonToken json_syntax_token(const char *text, int offset)
{
    while (is_space(text[offset])) {
        offset++;
    }
    const char *end = text + offset;
    if (*end == '"') {
        end += 1 + strcspn(end + 1, "\"\\\r\n");
        while (*end == '\\') {
            end += is_one_of(end[1], "\"\\") ? 2 : 1;
            end += strcspn(end, "\"\\\r\n");
        }
        end += *end == '"';
    } else {
        end += is_one_of(*end, "{}[]:,") ? 1 : strcspn(end, "{}[]:,\"/ \t\r\n");
    }
    return (JsonToken){offset, (int)(end - text)};
}

/// Returns the code of the \uXXXX at `at`, or 0 if there is none.
static long escaped_code(const char *at)
{
    char digits[5] = {0};
    if (at[0] == '\\' && at[1] == 'u') {
        for (int i = 0; i < 4 && is_one_of(at[2 + i], "0123456789abcdefABCDEF"); i++) {
            digits[i] = at[2 + i];
        }
    }
    return digits[3] != '\0' ? strtol(digits, NULL, 16) : 0;
}

/// An escape's sizes in bytes, which are 0 if it is not valid.
typedef struct Escape {
    int written, decoded;
} Escape;

static Escape measure_escape(const char *at)
{
    if (is_one_of(at[1], "\"\\/bfnrt")) {
        return (Escape){2, 1};
    }
    const long code = escaped_code(at);
    if (code >> 10 == 0xd800 >> 10 &&
        escaped_code(at + UNICODE_ESCAPE_SIZE) >> 10 == 0xdc00 >> 10) {
        return (Escape){2 * UNICODE_ESCAPE_SIZE, 4};
    }
    if (code == 0 || (code >= 0xd800 && code <= 0xdfff)) {
        return (Escape){0, 0};
    }
    return (Escape){UNICODE_ESCAPE_SIZE, 1 + (code >= 0x80) + (code >= 0x800)};
}

int json_syntax_offset_in_string(const char *text, int quote, int index)
{
    int offset = quote + 1;
    while (index > 0) {
        const Escape step = text[offset] == '\\' ? measure_escape(text + offset) : (Escape){1, 1};
        offset += step.written;
        index -= step.decoded;
    }
    return offset;
}

typedef struct Checker {
    Source *source;
    JsonToken token, previous;
    int value_count;
} Checker;

static char next_mark(const Checker *checker)
{
    return checker->source->text[checker->token.start];
}

static bool advance(Checker *checker)
{
    checker->previous = checker->token;
    checker->token = json_syntax_token(checker->source->text, checker->token.end);
    return true;
}

static bool accept(Checker *checker, char mark)
{
    return next_mark(checker) == mark && advance(checker);
}

static bool fail(const Checker *checker, int offset, const char *cause)
{
    source_error(checker->source, offset, "%s", cause);
    return false;
}

/// Reports that the next token is not what was `wanted`.
static bool fail_wanting(const Checker *checker, const char *wanted)
{
    const JsonToken token = checker->token;
    const char *at = checker->source->text + token.start;
    if ((*at == '/' && is_one_of(at[1], "/*")) || *at == '#') {
        return fail(checker, token.start, "JSON has no comments; use a \"comment\" key instead");
    }
    if (*at == '\'' || strncmp(at, "\u201c", 3) == 0 || strncmp(at, "\u201d", 3) == 0) {
        return fail(checker, token.start, "JSON needs straight double quotes (\") around text");
    }
    if (strncmp(at, "\u00a0", 2) == 0) {
        return fail(checker, token.start, "this is a no-break space; type an ordinary one");
    }
    if (*at == '\0') {
        source_error(checker->source, checker->previous.end, "the file ends too soon: expected %s",
                     wanted);
    } else {
        source_error(checker->source, token.start, "expected %s", wanted);
    }
    return false;
}

static bool check_string(Checker *checker)
{
    const char *text = checker->source->text;
    int offset = checker->token.start + 1;
    int escaped_quote = 0;
    for (;;) {
        offset += (int)strcspn(text + offset, "\"\\\r\n");
        if (text[offset] == '"') {
            return advance(checker);
        }
        if (text[offset] != '\\') {
            return escaped_quote > 0
                       ? fail(checker, escaped_quote, "this backslash swallows the closing quote")
                       : fail(checker, offset, "the closing quote (\") is missing from this line");
        }
        const Escape escape = measure_escape(text + offset);
        if (escape.written == 0) {
            return fail(
                checker, offset,
                "a backslash starts an escape in JSON, and this one is not allowed; a map's "
                "falling slope is L");
        }
        escaped_quote = text[offset + 1] == '"' ? offset : escaped_quote;
        offset += escape.written;
    }
}

/// Returns the end of the JSON number at `at`, or NULL if there is none.
static const char *skip_number(const char *at)
{
    at += *at == '-';
    size_t digits = *at == '0' ? 1 : strspn(at, DIGITS);
    if (digits > 0 && at[digits] == '.') {
        at += digits + 1;
        digits = strspn(at, DIGITS);
    }
    if (digits > 0 && is_one_of(at[digits], "eE")) {
        at += digits + 1;
        at += is_one_of(*at, "+-");
        digits = strspn(at, DIGITS);
    }
    return digits > 0 ? at + digits : NULL;
}

bool json_syntax_is_number(const char *text)
{
    const char *end = skip_number(text);
    return end != NULL && *end == '\0' && end - text <= MAX_NUMBER_SIZE;
}

static bool check_word(Checker *checker)
{
    const char *at = checker->source->text + checker->token.start;
    const int size = checker->token.end - checker->token.start;
    if (is_one_of(*at, "+-.0123456789")) {
        if (skip_number(at) != at + size || size > MAX_NUMBER_SIZE) {
            return fail(checker, checker->token.start,
                        "JSON cannot read this number; write it like 12, -0.5 or 1e3");
        }
        return advance(checker);
    }
    if ((size == 4 && (memcmp(at, "true", 4) == 0 || memcmp(at, "null", 4) == 0)) ||
        (size == 5 && memcmp(at, "false", 5) == 0)) {
        return advance(checker);
    }
    return fail_wanting(checker, "a JSON value: text in double quotes, a number, [ ], { }, true, "
                                 "false or null");
}

static bool check_key(Checker *checker)
{
    const char *before = checker->source->text + checker->previous.start;
    if (*before == ',' && is_one_of(before[-1], DIGITS) && is_one_of(before[1], DIGITS)) {
        return fail(checker, checker->previous.start,
                    "a fraction needs a point, as in 0.5, not a comma");
    }
    if (next_mark(checker) != '"') {
        return fail_wanting(checker, "a key in double quotes");
    }
    return check_string(checker) &&
           (accept(checker, ':') || fail_wanting(checker, "a colon after the key"));
}

static bool check_value(Checker *checker, int depth);

/// Takes what stands between two members. Checking can go on past a mistake that is beyond doubt.
static bool check_comma(Checker *checker, char closer)
{
    const JsonToken previous = checker->previous;
    if (is_one_of(next_mark(checker), "\"{[")) {
        fail(checker, previous.end, "a comma is missing here");
        return is_one_of(checker->source->text[previous.end], "\r\n");
    }
    if (next_mark(checker) == ':' && closer == ']' &&
        checker->source->text[previous.start] == '"') {
        return fail(checker, previous.start,
                    "a list holds no keys; is a ] or { missing before this?");
    }
    if (!accept(checker, ',')) {
        return fail_wanting(checker, closer == ']' ? "a comma or ]" : "a comma or }");
    }
    if (next_mark(checker) == closer) {
        fail(checker, checker->previous.start, "JSON allows no trailing comma");
    }
    return true;
}

static bool check_members(Checker *checker, char closer, int depth)
{
    if (depth > MAX_DEPTH) {
        source_error(checker->source, checker->previous.start,
                     "brackets are nested deeper than the limit of %d", MAX_DEPTH);
        return false;
    }
    if (accept(checker, closer)) {
        return true;
    }
    while ((closer == ']' || check_key(checker)) && check_value(checker, depth)) {
        if (accept(checker, closer)) {
            return true;
        }
        if (!check_comma(checker, closer)) {
            return false;
        }
        if (accept(checker, closer)) {
            return true;
        }
    }
    return false;
}

static bool check_value(Checker *checker, int depth)
{
    if (++checker->value_count > MAX_MILLION_VALUES * 1000000) {
        source_error(checker->source, checker->token.start,
                     "the file holds more values than the limit of %d million", MAX_MILLION_VALUES);
        return false;
    }
    if (accept(checker, '[')) {
        return check_members(checker, ']', depth + 1);
    }
    if (accept(checker, '{')) {
        return check_members(checker, '}', depth + 1);
    }
    return next_mark(checker) == '"' ? check_string(checker) : check_word(checker);
}

bool json_syntax_check(Source *source)
{
    Checker checker = {.source = source, .token = json_syntax_token(source->text, 0)};
    if (next_mark(&checker) == '\0') {
        return fail(&checker, 0, "the file is empty");
    }
    return check_value(&checker, 0) &&
           (next_mark(&checker) == '\0' ||
            fail_wanting(&checker, "the end of the file, since the JSON is complete")) &&
           !source_has_errors(source);
}
