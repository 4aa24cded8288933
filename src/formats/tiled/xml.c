// Reshapes Tiled's XML maps, tilesets and templates as the same tree that their JSON would give, so
// that one reader serves both. The trees differ in two ways. A property's value is always a string.
// And cells that JSON would list stay one string, with the "encoding" "csv", since a value for each
// takes forty times the memory.
#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/tiled/tiled.h"

enum {
    MAX_DEPTH = 200,
    MAX_VALUES = 1000000,
};

/// What an element becomes in its parent.
typedef enum Role {
    ROLE_MEMBER,   ///< An object under the key.
    ROLE_ITEM,     ///< An object in the list under the key.
    ROLE_LAYER,    ///< An object in the list of layers, with the key as its type.
    ROLE_LIST,     ///< The list under the key, which its children join.
    ROLE_PROPERTY, ///< An object in the parent list. Its value may stand between the tags.
    ROLE_POINTS,   ///< A list of points under the key.
    ROLE_IMAGE,    ///< Its file and size, as members of the parent.
    ROLE_DATA,     ///< Its attributes and cells, as members of the parent.
    ROLE_CHUNK,    ///< An object in the list under the key, with cells of its own.
    ROLE_CELL,     ///< One more id among the parent's cells.
} Role;

typedef struct Element {
    const char *parent, *name;
    Role role;
    const char *key;
} Element;

/// Any other element is passed over, with all that it holds.
static const Element ELEMENTS[] = {
    {"", "map", ROLE_MEMBER, "root"},
    {"", "tileset", ROLE_MEMBER, "root"},
    {"", "template", ROLE_MEMBER, "root"},
    {"map", "properties", ROLE_LIST, "properties"},
    {"map", "tileset", ROLE_ITEM, "tilesets"},
    {"map", "layer", ROLE_LAYER, "tilelayer"},
    {"map", "objectgroup", ROLE_LAYER, "objectgroup"},
    {"map", "imagelayer", ROLE_LAYER, "imagelayer"},
    {"map", "group", ROLE_LAYER, "group"},
    {"group", "properties", ROLE_LIST, "properties"},
    {"group", "layer", ROLE_LAYER, "tilelayer"},
    {"group", "objectgroup", ROLE_LAYER, "objectgroup"},
    {"group", "imagelayer", ROLE_LAYER, "imagelayer"},
    {"group", "group", ROLE_LAYER, "group"},
    {"layer", "properties", ROLE_LIST, "properties"},
    {"layer", "data", ROLE_DATA, NULL},
    {"data", "chunk", ROLE_CHUNK, "chunks"},
    {"data", "tile", ROLE_CELL, NULL},
    {"chunk", "tile", ROLE_CELL, NULL},
    {"template", "tileset", ROLE_MEMBER, "tileset"},
    {"template", "object", ROLE_MEMBER, "object"},
    {"tileset", "tileoffset", ROLE_MEMBER, "tileoffset"},
    {"tileset", "tile", ROLE_ITEM, "tiles"},
    {"tile", "image", ROLE_IMAGE, NULL},
    {"tile", "properties", ROLE_LIST, "properties"},
    {"tile", "objectgroup", ROLE_MEMBER, "objectgroup"},
    {"objectgroup", "properties", ROLE_LIST, "properties"},
    {"objectgroup", "object", ROLE_ITEM, "objects"},
    {"object", "properties", ROLE_LIST, "properties"},
    {"object", "polygon", ROLE_POINTS, "polygon"},
    {"object", "polyline", ROLE_POINTS, "polyline"},
    {"object", "ellipse", ROLE_MEMBER, "ellipse"},
    {"object", "capsule", ROLE_MEMBER, "capsule"},
    {"object", "point", ROLE_MEMBER, "point"},
    {"object", "text", ROLE_MEMBER, "text"},
    {"properties", "property", ROLE_PROPERTY, NULL},
};

// Only the attributes that the reader asks for are kept, so an object has few members to search.
static const char *const NUMBER_KEYS[] = {"id",        "gid",       "firstgid",   "x",
                                          "y",         "width",     "height",     "offsetx",
                                          "offsety",   "tilewidth", "tileheight", "rotation",
                                          "parallaxx", "parallaxy", "infinite"};
static const char *const TEXT_KEYS[] = {
    "name",        "class",    "type",          "value",       "source",
    "template",    "encoding", "compression",   "orientation", "objectalignment",
    "renderorder", "fillmode", "tilerendersize"};

/// An element whose end is still to come.
typedef struct OpenElement {
    const Element *element; ///< NULL if it is passed over.
    JsonValue *value;       ///< What takes its children.
    int offset;
    bool has_children;
} OpenElement;

typedef struct Builder {
    XML_Parser parser;
    Json json;
    OpenElement open[MAX_DEPTH + 1];
    int depth;
    int value_count;
    TextBuffer characters; ///< Of the property or the cells being read.
    bool has_stopped;
} Builder;

static int offset_now(const Builder *builder)
{
    return int_max((int)XML_GetCurrentByteIndex(builder->parser), 0);
}

PRINTF_LIKE(2, 3) static void stop(Builder *builder, const char *format, ...)
{
    if (!builder->has_stopped) {
        va_list arguments;
        va_start(arguments, format);
        source_report(&builder->json.source, SEVERITY_ERROR, offset_now(builder), format,
                      arguments);
        va_end(arguments);
        XML_StopParser(builder->parser, XML_FALSE);
    }
    builder->has_stopped = true;
}

/// `key` is NULL in a list. Returns the value, or NULL after an error.
static JsonValue *add(Builder *builder, JsonValue *parent, const char *key, JsonValue *value)
{
    if (key != NULL && json_get(parent, key) != NULL) {
        stop(builder, "\"%s\" is repeated here; keep only one", key);
    } else if (++builder->value_count > MAX_VALUES) {
        stop(builder, "the file has more than the limit of a million values");
    } else if (key != NULL ? cJSON_AddItemToObject(parent, key, value)
                           : cJSON_AddItemToArray(parent, value)) {
        // json_offset could not find places in XML by itself, so they are listed as it is read.
        ARRAY_PUSH(builder->json.places, (JsonPlace){value, builder->open[builder->depth].offset});
        return value;
    } else {
        stop(builder, "there is not enough memory to read the file");
    }
    cJSON_Delete(value);
    return NULL;
}

/// Returns the list under the key, and adds it if this is its first use.
static JsonValue *list_in(Builder *builder, JsonValue *parent, const char *key)
{
    JsonValue *list = cJSON_GetObjectItem(parent, key);
    return list != NULL ? list : add(builder, parent, key, cJSON_CreateArray());
}

static JsonValue *add_item(Builder *builder, JsonValue *parent, const char *key)
{
    return add(builder, list_in(builder, parent, key), NULL, cJSON_CreateObject());
}

/// Returns the attribute's text, or NULL. As with JSON's keys, letter case is free.
static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes != NULL && text_compare_words(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes != NULL ? attributes[1] : NULL;
}

/// Adds nothing if `text` is NULL.
static void add_number(Builder *builder, JsonValue *object, const char *key, const char *text)
{
    if (text == NULL) {
        return;
    }
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] != '\0' || !isfinite(number)) {
        stop(builder, "%s must be a number, not %s", key, text_quoted(text).chars);
    } else if (strcmp(key, "infinite") == 0) {
        add(builder, object, key, cJSON_CreateBool(number != 0));
    } else {
        add(builder, object, key, cJSON_CreateNumber(number));
    }
}

/// Adds nothing if `text` is NULL.
static void add_text(Builder *builder, JsonValue *object, const char *key, const char *text)
{
    if (text != NULL) {
        add(builder, object, key, cJSON_CreateString(text));
    }
}

static void add_attributes(Builder *builder, JsonValue *object, const char **attributes)
{
    for (int i = 0; i < COUNT_OF(NUMBER_KEYS); i++) {
        add_number(builder, object, NUMBER_KEYS[i], attribute(attributes, NUMBER_KEYS[i]));
    }
    for (int i = 0; i < COUNT_OF(TEXT_KEYS); i++) {
        // A layer has its type already, from its element's name.
        if (json_get(object, TEXT_KEYS[i]) == NULL) {
            add_text(builder, object, TEXT_KEYS[i], attribute(attributes, TEXT_KEYS[i]));
        }
    }
}

static void add_points(Builder *builder, JsonValue *list, const char *text)
{
    while (text != NULL && text[strspn(text, " ")] != '\0' && !builder->has_stopped) {
        char *comma = NULL;
        char *end = NULL;
        const double x = strtod(text, &comma);
        const double y = *comma == ',' ? strtod(comma + 1, &end) : NAN;
        if (comma == text || !isfinite(x) || !isfinite(y) || end == comma + 1) {
            stop(builder, "the points must be pairs of numbers, as in \"0,0 16,8\"");
            return;
        }
        JsonValue *point = add(builder, list, NULL, cJSON_CreateObject());
        add(builder, point, "x", cJSON_CreateNumber(x));
        add(builder, point, "y", cJSON_CreateNumber(y));
        text = end;
    }
}

/// Returns the value that takes the element's children, if any.
static JsonValue *add_element(Builder *builder, JsonValue *parent, const Element *element,
                              const char **attributes)
{
    JsonValue *value = NULL;
    switch (element->role) {
    case ROLE_MEMBER:
        value = add(builder, parent, element->key, cJSON_CreateObject());
        break;
    case ROLE_ITEM:
    case ROLE_CHUNK:
        value = add_item(builder, parent, element->key);
        break;
    case ROLE_LAYER:
        value = add_item(builder, parent, "layers");
        add_text(builder, value, "type", element->key);
        break;
    case ROLE_PROPERTY:
        value = add(builder, parent, NULL, cJSON_CreateObject());
        break;
    case ROLE_LIST:
        return list_in(builder, parent, element->key);
    case ROLE_POINTS:
        add_points(builder, add(builder, parent, element->key, cJSON_CreateArray()),
                   attribute(attributes, "points"));
        return NULL;
    case ROLE_IMAGE:
        add_text(builder, parent, "image", attribute(attributes, "source"));
        add_number(builder, parent, "imagewidth", attribute(attributes, "width"));
        add_number(builder, parent, "imageheight", attribute(attributes, "height"));
        return NULL;
    case ROLE_DATA:
        // With no encoding, each cell is an element. Those are gathered as CSV.
        add_text(builder, parent, "encoding", text_or(attribute(attributes, "encoding"), "csv"));
        add_text(builder, parent, "compression", attribute(attributes, "compression"));
        return parent;
    case ROLE_CELL:
        text_append(&builder->characters, "%s,", text_or(attribute(attributes, "gid"), "0"));
        return NULL;
    }
    add_attributes(builder, value, attributes);
    return value;
}

static const Element *find_element(const char *parent, const char *name)
{
    for (int i = 0; i < COUNT_OF(ELEMENTS); i++) {
        if (strcmp(ELEMENTS[i].parent, parent) == 0 &&
            text_compare_words(ELEMENTS[i].name, name) == 0) {
            return &ELEMENTS[i];
        }
    }
    return NULL;
}

static bool has_role(const OpenElement *open, Role role)
{
    return open->element != NULL && open->element->role == role;
}

static bool holds_text(const OpenElement *open)
{
    return has_role(open, ROLE_PROPERTY) || has_role(open, ROLE_DATA) || has_role(open, ROLE_CHUNK);
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    Builder *builder = context;
    if (builder->depth == MAX_DEPTH) {
        stop(builder, "the elements are nested deeper than the limit of %d", MAX_DEPTH);
        return;
    }
    OpenElement *parent = &builder->open[builder->depth];
    OpenElement *opened = &builder->open[++builder->depth];
    parent->has_children = true;
    *opened = (OpenElement){.offset = offset_now(builder)};
    opened->element = parent->value != NULL ? find_element(parent->element->name, name) : NULL;
    if (holds_text(opened)) {
        builder->characters.count = 0;
    }
    if (opened->element != NULL) {
        opened->value = add_element(builder, parent->value, opened->element, attributes);
    } else if (builder->depth == 1) {
        stop(builder, "this XML is no map, tileset or template of Tiled's");
    }
}

static void XMLCALL on_characters(void *context, const char *text, int size)
{
    Builder *builder = context;
    if (holds_text(&builder->open[builder->depth])) {
        text_append(&builder->characters, "%.*s", size, text);
    }
}

static void XMLCALL on_end(void *context, const char *name)
{
    (void)name;
    Builder *builder = context;
    if (builder->has_stopped) {
        return;
    }
    const OpenElement *open = &builder->open[builder->depth];
    const char *text = builder->characters.count > 0 ? builder->characters.items : "";
    if (has_role(open, ROLE_PROPERTY) && json_get(open->value, "value") == NULL) {
        // Text of several lines stands between the tags. A property of a class has child elements
        // there instead, and gets an empty value.
        add_text(builder, open->value, "value", open->has_children ? "" : text);
    } else if (has_role(open, ROLE_CHUNK) ||
               (has_role(open, ROLE_DATA) && json_get(open->value, "chunks") == NULL)) {
        add_text(builder, open->value, "data", text);
    }
    builder->depth--;
}

static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_definitions)
{
    (void)name, (void)system_id, (void)public_id;
    // Entities could make a small file expand without end, and Tiled writes none. The DTD that old
    // files name is harmless: Expat fetches nothing unless it is given a handler for that.
    if (has_definitions) {
        stop(context, "definitions in a DOCTYPE are not allowed");
    }
}

static Json parse_xml(Source source)
{
    static const Element DOCUMENT = {.name = ""};
    JsonValue *document = cJSON_CreateObject();
    Builder builder = {.parser = XML_ParserCreate("UTF-8"),
                       .json = {.source = source},
                       .open = {{.element = &DOCUMENT, .value = document}}};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_characters);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    if (XML_Parse(builder.parser, source.text, source.size, XML_TRUE) == XML_STATUS_OK) {
        builder.json.root = cJSON_DetachItemFromObject(document, "root");
    } else if (!builder.has_stopped) {
        source_error(&builder.json.source, offset_now(&builder), "the XML is damaged: %s",
                     XML_ErrorString(XML_GetErrorCode(builder.parser)));
    }
    XML_ParserFree(builder.parser);
    cJSON_Delete(document);
    free(builder.characters.items);
    return builder.json;
}

Json tiled_xml_or_json(Source source)
{
    const bool is_xml = source.text[strspn(source.text, " \t\r\n")] == '<';
    return is_xml ? parse_xml(source) : json_from_source(source);
}
