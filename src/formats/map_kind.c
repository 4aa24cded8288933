#include "formats/map_kind.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/json_syntax.h"

typedef struct Signature {
    const char *text;
    MapKind kind;
} Signature;

/// Keys of the outermost object. Of those that a file has, the earliest here decides.
static const Signature KEYS[] = {
    {"\"tilecount\"", MAP_TILESET},
    {"\"imagewidth\"", MAP_TILESET},
    {"\"tiles\"", MAP_OWN},
    {"\"layerInstances\"", MAP_LDTK_LEVEL},
    {"\"__header__\"", MAP_LDTK},
    {"\"jsonVersion\"", MAP_LDTK},
    {"\"orientation\"", MAP_TILED},
    {"\"tilesets\"", MAP_TILED},
    {"\"compressionlevel\"", MAP_TILED},
    {"\"layers\"", MAP_TILED},
    {"\"levels\"", MAP_LDTK},
    {"\"worlds\"", MAP_LDTK},
    {"\"object\"", MAP_TEMPLATE},
    {"\"maps\"", MAP_TILED_WORLD},
    {"\"patterns\"", MAP_TILED_WORLD},
    {"\"extensionsPath\"", MAP_TILED_PROJECT},
    {"\"propertyTypes\"", MAP_TILED_PROJECT},
    {"\"openFiles\"", MAP_TILED_PROJECT},
    {"\"inputs\"", MAP_REPLAY},
};

/// The outermost element of XML.
static const Signature ELEMENTS[] = {
    {"map", MAP_TILED},
    {"template", MAP_TEMPLATE},
    {"tileset", MAP_TILESET},
    {"objecttypes", MAP_TILED_PROJECT},
};

static const char *const ADVICE[MAP_KIND_COUNT] = {
    [MAP_TILESET] = "this is a Tiled tileset, not a map; open a map that uses it",
    [MAP_TEMPLATE] = "this is a Tiled template, not a map; open a map that uses it",
    [MAP_TILED_WORLD] = "this is a Tiled world, not a map; open one of its maps",
    [MAP_TILED_PROJECT] = "this describes a Tiled project, not a map; open one of its maps",
    [MAP_REPLAY] = "this is a replay, not a map; name its map first",
};

/// `tag` is the first `<` of the text.
static MapKind kind_of_xml(const char *tag)
{
    // A declaration, a DOCTYPE and comments may come first. Only a comment can hold a false tag.
    while (tag != NULL && (tag[1] == '?' || tag[1] == '!')) {
        const char *rest = strncmp(tag, "<!--", 4) == 0 ? strstr(tag, "-->") : tag + 1;
        tag = rest != NULL ? strchr(rest, '<') : NULL;
    }
    ShortText name = {0};
    if (tag != NULL) {
        const size_t size = strcspn(tag + 1, " \t\r\n/>");
        memcpy(name.chars, tag + 1, size < sizeof name.chars ? size : 0);
    }
    for (int i = 0; i < COUNT_OF(ELEMENTS); i++) {
        if (text_compare_words(name.chars, ELEMENTS[i].text) == 0) {
            return ELEMENTS[i].kind;
        }
    }
    return MAP_OWN;
}

/// Returns the index in KEYS, or their count. As in the readers, letter case is free.
static int find_key(const char *text, JsonToken token)
{
    ShortText key = {0};
    memcpy(key.chars, text + token.start,
           (size_t)int_min(token.end - token.start, (int)sizeof key.chars - 1));
    int index = 0;
    while (index < COUNT_OF(KEYS) && text_compare_words(key.chars, KEYS[index].text) != 0) {
        index++;
    }
    return index;
}

static MapKind kind_of_json(const char *text)
{
    int best = COUNT_OF(KEYS);
    int depth = 0;
    JsonToken previous = {0};
    for (JsonToken token = json_token_at(text, 0); text[token.start] != '\0';
         token = json_token_at(text, token.end)) {
        const char mark = text[token.start];
        depth += (mark == '{' || mark == '[') - (mark == '}' || mark == ']');
        if (mark == ':' && depth == 1) {
            best = int_min(best, find_key(text, previous));
        }
        previous = token;
    }
    return best < COUNT_OF(KEYS) ? KEYS[best].kind : MAP_OWN;
}

static MapKind kind_of_text(const char *text)
{
    // A careless conversion leaves a second byte order mark behind the one that the source drops.
    const char *start = text + strspn(text, " \t\r\n\xef\xbb\xbf");
    return *start == '<' ? kind_of_xml(start) : kind_of_json(start);
}

/// How a text holds an ASCII character: in which byte of a unit whose other bytes are zeroes.
typedef struct Encoding {
    int unit_size, low_byte;
} Encoding;

/// UTF-8, and then UTF-16 and UTF-32 in both byte orders.
static const Encoding ENCODINGS[] = {{1, 0}, {2, 0}, {2, 1}, {4, 0}, {4, 3}};

/// Every signature is ASCII, so all other characters become spaces, and so do byte order marks.
static MapKind kind_in_encoding(const Source *source, Encoding encoding)
{
    const int count = source->size / encoding.unit_size;
    char *text = memory_alloc((size_t)count + 1, 1);
    for (int i = 0; i < count; i++) {
        const unsigned char *unit = (const unsigned char *)source->text + i * encoding.unit_size;
        bool is_ascii = true;
        for (int byte = 0; byte < encoding.unit_size; byte++) {
            is_ascii &=
                byte == encoding.low_byte ? unit[byte] > 0 && unit[byte] < 0x80 : unit[byte] == 0;
        }
        text[i] = (char)(is_ascii ? unit[encoding.low_byte] : ' ');
    }
    const MapKind kind = kind_of_text(text);
    free(text);
    return kind;
}

MapKind map_kind_of(const Source *source)
{
    if (source->text == NULL) {
        return MAP_OWN;
    }
    if (memchr(source->text, '\0', (size_t)source->size) == NULL) {
        return kind_of_text(source->text);
    }
    // A text with zero bytes is never loaded, but it must still be recognised so that it is not
    // overwritten. A wrong encoding finds no signature, so each can be tried in turn.
    MapKind kind = MAP_OWN;
    for (int i = 0; i < COUNT_OF(ENCODINGS) && kind == MAP_OWN; i++) {
        kind = kind_in_encoding(source, ENCODINGS[i]);
    }
    return kind;
}

MapKind map_kind_of_file(const char *path)
{
    Report ignored = {0};
    Source source = {0};
    source_load(&source, path, &ignored);
    const MapKind kind = map_kind_of(&source);
    source_destroy(&source);
    report_destroy(&ignored);
    return kind;
}

const char *map_kind_advice(MapKind kind)
{
    return ADVICE[kind];
}
