// cJSON builds the values. This walk goes first, for what cJSON cannot do:
// - count the values before each takes some 80 bytes;
// - say why a text is refused, where cJSON gives only an offset, and sometimes the wrong one;
// - refuse what cJSON misreads: it ends a string at \u0000 or \uzzzz, and reads 010 as 10.
#include "formats/json_syntax.h"

#include <ctype.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/json_token.h"

enum {
    MAX_MILLION_VALUES = 5,
    MAX_DEPTH = 200,
    MAX_NUMBER_SIZE = 63, ///< cJSON reads no further.
};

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
} STRAYS[] = {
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

/// Reports that the next token is not what was `wanted`.
static bool fail_wanting(const Checker *checker, const char *wanted)
{
    const JsonToken token = checker->token;
    const char *at = checker->source->text + token.start;
    for (int i = 0; i < COUNT_OF(STRAYS); i++) {
        if (strncmp(at, STRAYS[i].start, strlen(STRAYS[i].start)) == 0) {
            return fail(checker, token.start, STRAYS[i].cause);
        }
    }
    if (*at == '\0') {
        source_error(checker->source, checker->previous.end, "the file ends too soon: expected %s",
                     wanted);
    } else {
        const ShortText found = text_quoted_part(at, (size_t)(token.end - token.start));
        source_error(checker->source, token.start, "expected %s, not %s", wanted,
                     *at == '"' ? "text in quotes" : found.chars);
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
        const JsonEscape escape = json_token_escape(text + offset);
        if (escape.written == 0) {
            return fail(checker, offset,
                        "a backslash starts an escape in JSON, and this one is not allowed; in "
                        "text write \\\\, "
                        "and a map's falling slope is L");
        }
        escaped_quote = text[offset + 1] == '"' ? offset : escaped_quote;
        offset += escape.written;
    }
}

static bool is_word(const char *at, int size, const char *word)
{
    return strncmp(at, word, (size_t)size) == 0 && word[size] == '\0';
}

static bool check_word(Checker *checker)
{
    const char *at = checker->source->text + checker->token.start;
    const int size = checker->token.end - checker->token.start;
    if (is_word(at, size, "true") || is_word(at, size, "false") || is_word(at, size, "null")) {
        return advance(checker);
    }
    if (!json_token_is_number(at, size)) {
        return fail_wanting(checker,
                            json_token_is_any(*at, "+-.0123456789")
                                ? "a number like 12, -0.5 or 1e3"
                                : "text in double quotes, a number, [ ], { }, true, false or null");
    }
    if (size > MAX_NUMBER_SIZE) {
        source_error(checker->source, checker->token.start,
                     "the number is longer than the limit of %d characters", MAX_NUMBER_SIZE);
        return false;
    }
    return advance(checker);
}

static bool check_key(Checker *checker)
{
    const char *before = checker->source->text + checker->previous.start;
    if (*before == ',' && isdigit((unsigned char)before[-1]) && isdigit((unsigned char)before[1])) {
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
    if (json_token_is_any(next_mark(checker), "\"{[")) {
        fail(checker, previous.end, "a comma is missing here");
        return json_token_is_any(checker->source->text[previous.end], "\r\n");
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
    Checker checker = {.source = source, .token = json_token_at(source->text, 0)};
    if (next_mark(&checker) == '\0') {
        return fail(&checker, 0, "the file is empty");
    }
    return check_value(&checker, 0) &&
           (next_mark(&checker) == '\0' ||
            fail_wanting(&checker, "the end of the file, since the JSON is complete")) &&
           !source_has_errors(source);
}
