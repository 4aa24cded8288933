#include "formats/json_syntax.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

enum {
    MAX_MILLION_VALUES = 5,
    MAX_VALUES = MAX_MILLION_VALUES * 1000000,
    MAX_DEPTH = 200,
    MAX_NUMBER_SIZE = 63, ///< cJSON reads no further.

    UNICODE_ESCAPE_SIZE = 6,
    // A character past U+FFFF is escaped as a pair of UTF-16 surrogates, the high one first.
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    SURROGATES_END = 0xe000,
};

static const char DIGITS[] = "0123456789";
static const char STRING_STOPS[] = "\"\\\r\n";

// Tokens.

/// Unlike strchr, this does not find the final zero.
static bool is_any(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}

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
        end += 1 + strcspn(end + 1, STRING_STOPS);
        while (*end == '\\') {
            end += is_any(end[1], "\"\\") ? 2 : 1;
            end += strcspn(end, STRING_STOPS);
        }
        end += *end == '"';
    } else {
        end += is_any(*end, "{}[]:,/") ? 1 : strcspn(end, "{}[]:,\"/ \t\r\n");
    }
    return (JsonToken){offset, (int)(end - text)};
}

JsonToken json_token_after_key(const char *text, int offset)
{
    const JsonToken colon = json_token_at(text, json_token_at(text, offset).end);
    return json_token_at(text, colon.end);
}

/// An escape's sizes in bytes, which are 0 if it is not valid.
typedef struct Escape {
    int written, decoded;
} Escape;

/// Returns the code of the \uXXXX at `at`, or 0 if there is none.
static long escaped_code(const char *at)
{
    char digits[5] = {0};
    if (at[0] == '\\' && at[1] == 'u') {
        for (int i = 0; i < 4 && is_any(at[2 + i], "0123456789abcdefABCDEF"); i++) {
            digits[i] = at[2 + i];
        }
    }
    return digits[3] != '\0' ? strtol(digits, NULL, 16) : 0;
}

/// Measures the escape whose backslash is at `at`.
static Escape measure_escape(const char *at)
{
    if (is_any(at[1], "\"\\/bfnrt")) {
        return (Escape){2, 1};
    }
    const long code = escaped_code(at);
    if (code >= HIGH_SURROGATES && code < LOW_SURROGATES) {
        const long next = escaped_code(at + UNICODE_ESCAPE_SIZE);
        if (next >= LOW_SURROGATES && next < SURROGATES_END) {
            return (Escape){2 * UNICODE_ESCAPE_SIZE, 4};
        }
    }
    if (code == 0 || (code >= HIGH_SURROGATES && code < SURROGATES_END)) {
        return (Escape){0, 0};
    }
    // UTF-8 takes one, two or three bytes for the rest.
    return (Escape){UNICODE_ESCAPE_SIZE, 1 + (code >= 0x80) + (code >= 0x800)};
}

int json_token_offset_in_string(const char *text, int quote, int index)
{
    int offset = quote + 1;
    while (index > 0) {
        const Escape step = text[offset] == '\\' ? measure_escape(text + offset) : (Escape){1, 1};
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
    if (digits > 0 && is_any(at[digits], "eE")) {
        at += digits + 1;
        at += is_any(*at, "+-");
        digits = strspn(at, DIGITS);
    }
    return digits > 0 && at + digits == end;
}

/// Returns the closing quote of the string that opens at `quote`. If the string is not valid, it
/// returns where that shows: at a bad escape, or at the end of the line or of the text.
static const char *string_end(const char *quote)
{
    const char *at = quote + 1;
    for (;;) {
        at += strcspn(at, STRING_STOPS);
        const int escape_size = *at == '\\' ? measure_escape(at).written : 0;
        if (escape_size == 0) {
            return at;
        }
        at += escape_size;
    }
}

static bool is_word(const char *at, int size, const char *word)
{
    return strncmp(at, word, (size_t)size) == 0 && word[size] == '\0';
}

static bool is_literal(const char *at, int size)
{
    return (json_token_is_number(at, size) && size <= MAX_NUMBER_SIZE) ||
           is_word(at, size, "true") || is_word(at, size, "false") || is_word(at, size, "null");
}

// The check before parsing. It knows no grammar, which is left to cJSON.

bool json_syntax_is_safe(const char *text)
{
    int values = 0;
    int depth = 0;
    for (JsonToken token = json_token_at(text, 0); text[token.start] != '\0';
         token = json_token_at(text, token.end)) {
        const char *at = text + token.start;
        bool is_sound = true;
        if (*at == ':') {
            values--; // The string before it was a key.
        } else if (*at == ']' || *at == '}') {
            depth--;
        } else if (*at == '[' || *at == '{') {
            depth++;
            values++;
        } else if (*at != ',') {
            is_sound =
                *at == '"' ? *string_end(at) == '"' : is_literal(at, token.end - token.start);
            values++;
        }
        if (!is_sound || values > MAX_VALUES || depth > MAX_DEPTH) {
            return false;
        }
    }
    return true;
}

// The explanation, by recursive descent over a text that has been refused. cJSON gives only an
// offset, which is sometimes one late. Each check_ function returns whether the walk can go on.

static const char NO_COMMENTS[] = "JSON has no comments; use a \"comment\" key instead";
static const char NO_OTHER_QUOTES[] = "JSON needs straight double quotes (\") around text";
static const char NO_HIDDEN_MARKS[] = "there is an invisible character here; delete it";
static const char NO_NAN[] = "JSON has no NaN or Infinity; write an ordinary number";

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
    checker->token = json_token_at(checker->source->text, checker->token.end);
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

/// What people write where JSON has no place for it, by how it starts.
static const struct {
    const char *start, *cause;
} COMMON_MISTAKES[] = {
    {"//", NO_COMMENTS},
    {"/*", NO_COMMENTS},
    {"#", NO_COMMENTS},
    {"'", NO_OTHER_QUOTES},
    {"\u2018", NO_OTHER_QUOTES},
    {"\u201c", NO_OTHER_QUOTES},
    {"\u201d", NO_OTHER_QUOTES},
    {"\u201e", NO_OTHER_QUOTES},
    {"\u00a0", "this is a no-break space; type an ordinary one"},
    {"\u200b", NO_HIDDEN_MARKS},
    {"\ufeff", NO_HIDDEN_MARKS},
    {"```", "this is a Markdown fence; delete the ``` lines before and after the JSON"},
    {"NaN", NO_NAN},
    {"Infinity", NO_NAN},
    {"-Infinity", NO_NAN},
};

/// Reports that the next token is not what was `expected`.
static bool fail_expecting(const Checker *checker, const char *expected)
{
    const JsonToken token = checker->token;
    const char *at = checker->source->text + token.start;
    for (int i = 0; i < COUNT_OF(COMMON_MISTAKES); i++) {
        if (strncmp(at, COMMON_MISTAKES[i].start, strlen(COMMON_MISTAKES[i].start)) == 0) {
            return fail(checker, token.start, COMMON_MISTAKES[i].cause);
        }
    }
    if (*at == '\0') {
        source_error(checker->source, checker->previous.end, "the file ends too soon: expected %s",
                     expected);
    } else {
        const ShortText found = text_quoted_part(at, (size_t)(token.end - token.start));
        source_error(checker->source, token.start, "expected %s, not %s", expected,
                     *at == '"' ? "text in quotes" : found.chars);
    }
    return false;
}

static bool check_string(Checker *checker)
{
    const char *text = checker->source->text;
    const int end = (int)(string_end(text + checker->token.start) - text);
    if (text[end] == '"') {
        return advance(checker);
    }
    if (text[end] == '\\') {
        return fail(checker, end,
                    "a backslash starts an escape in JSON, and this one is not allowed; in text "
                    "write \\\\, and a map's falling slope is L");
    }
    // The line ended first. If it holds an escaped quote, the last was likely meant to close it.
    for (int offset = end - 1; offset > checker->token.start; offset--) {
        if (text[offset] == '"') {
            return fail(checker, offset - 1, "this backslash swallows the closing quote");
        }
    }
    return fail(checker, end, "the closing quote (\") is missing from this line");
}

static bool check_word(Checker *checker)
{
    const char *at = checker->source->text + checker->token.start;
    const int size = checker->token.end - checker->token.start;
    if (is_literal(at, size)) {
        return advance(checker);
    }
    if (!json_token_is_number(at, size)) {
        return fail_expecting(
            checker, is_any(*at, "+-.0123456789")
                         ? "a number like 12, -0.5 or 1e3"
                         : "text in double quotes, a number, [ ], { }, true, false or null");
    }
    source_error(checker->source, checker->token.start,
                 "the number is longer than the limit of %d characters", MAX_NUMBER_SIZE);
    return false;
}

static bool check_key(Checker *checker)
{
    const char *before = checker->source->text + checker->previous.start;
    if (*before == ',' && isdigit((unsigned char)before[-1]) && isdigit((unsigned char)before[1])) {
        return fail(checker, checker->previous.start,
                    "a fraction needs a point, as in 0.5, not a comma");
    }
    if (next_mark(checker) != '"') {
        return fail_expecting(checker, "a key in double quotes");
    }
    return check_string(checker) &&
           (accept(checker, ':') || fail_expecting(checker, "a colon after the key"));
}

static bool check_value(Checker *checker, int depth);

/// Takes what stands between two members. Two mistakes leave no doubt of what was meant, so the
/// walk goes on past them: a comma that is missing at the end of a line, and a trailing comma.
static bool check_comma(Checker *checker, char closer)
{
    const JsonToken previous = checker->previous;
    if (is_any(next_mark(checker), "\"{[")) {
        fail(checker, previous.end, "a comma is missing here");
        return is_any(checker->source->text[previous.end], "\r\n");
    }
    if (next_mark(checker) == ':' && closer == ']' &&
        checker->source->text[previous.start] == '"') {
        return fail(checker, previous.start,
                    "a list holds no keys; is a ] or { missing before this?");
    }
    if (!accept(checker, ',')) {
        return fail_expecting(checker, closer == ']' ? "a comma or ]" : "a comma or }");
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
    while (!accept(checker, closer)) {
        if ((closer == '}' && !check_key(checker)) || !check_value(checker, depth)) {
            return false;
        }
        if (next_mark(checker) != closer && !check_comma(checker, closer)) {
            return false;
        }
    }
    return true;
}

static bool check_value(Checker *checker, int depth)
{
    if (++checker->value_count > MAX_VALUES) {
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

void json_syntax_explain(Source *source)
{
    Checker checker = {.source = source, .token = json_token_at(source->text, 0)};
    if (next_mark(&checker) == '\0') {
        fail(&checker, 0, "the file is empty");
    } else if (check_value(&checker, 0) && next_mark(&checker) != '\0') {
        fail_expecting(&checker, "the end of the file, since the JSON is complete");
    }
}
