#include "formats/map_kind.h"

#include <string.h>

#include "base/scalar.h"
#include "formats/json_token.h"

typedef struct Sign {
    const char *text;
    MapKind kind;
} Sign;

/// Keys of the outermost object. Of those that a file has, the earliest here decides.
static const Sign KEYS[] = {
    {"\"tilecount\"", MAP_TILESET},
    {"\"imagewidth\"", MAP_TILESET},
    {"\"tiles\"", MAP_OWN},
    {"\"__header__\"", MAP_LDTK},
    {"\"jsonVersion\"", MAP_LDTK},
    {"\"layerInstances\"", MAP_LDTK},
    {"\"orientation\"", MAP_TILED},
    {"\"tilesets\"", MAP_TILED},
    {"\"compressionlevel\"", MAP_TILED},
    {"\"layers\"", MAP_TILED},
    {"\"levels\"", MAP_LDTK},
    {"\"worlds\"", MAP_LDTK},
    {"\"object\"", MAP_TEMPLATE},
    {"\"maps\"", MAP_TILED_WORLD},
    {"\"patterns\"", MAP_TILED_WORLD},
    {"\"inputs\"", MAP_REPLAY},
};

/// The same for XML's elements.
static const Sign ELEMENTS[] = {
    {"<map", MAP_TILED_XML},
    {"<template", MAP_TEMPLATE},
    {"<tileset", MAP_TILESET},
};

static const char *const ADVICE[MAP_KIND_COUNT] = {
    [MAP_TILED_XML] = "this is a Tiled map in XML (.tmx); in Tiled, choose File > Export As > JSON "
                      "map files, and open the .tmj",
    [MAP_TILESET] = "this is a Tiled tileset, not a map; export a map that uses it as JSON (.tmj), "
                    "and open that",
    [MAP_TEMPLATE] = "this is a Tiled template, not a map; export a map that uses it as JSON "
                     "(.tmj), and open that",
    [MAP_TILED_WORLD] =
        "this is a Tiled world, not a map; export one of its maps as JSON (.tmj), and open that",
    [MAP_REPLAY] = "this is a replay, not a map; name its map first",
};

static MapKind kind_of_xml(const char *text)
{
    for (int i = 0; i < COUNT_OF(ELEMENTS); i++) {
        if (strstr(text, ELEMENTS[i].text) != NULL) {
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

MapKind map_kind_of(const Source *source)
{
    const char *text = source->text;
    if (text == NULL) {
        return MAP_OWN;
    }
    return text[strspn(text, " \t\r\n")] == '<' ? kind_of_xml(text) : kind_of_json(text);
}

const char *map_kind_advice(MapKind kind)
{
    return ADVICE[kind];
}
