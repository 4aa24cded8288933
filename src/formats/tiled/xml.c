#include "formats/tiled/xml.h"

#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

enum {
    MAX_DEPTH = 200,
    MAX_VALUES = 1000000,
};

/// What an element becomes in its parent.
typedef enum Role {
    ROLE_MEMBER, ///< An object under the key.
    ROLE_ITEM,   ///< An object in the list under the key.
    ROLE_LIST,   ///< An empty list under the key.
    ROLE_POINTS, ///< A list of points under the key.
    ROLE_IMAGE,  ///< Its size, as two numbers.
} Role;

typedef struct Element {
    const char *parent, *name;
    Role role;
    const char *key;
} Element;

/// Any other element is passed over, with all that it holds.
static const Element ELEMENTS[] = {
    {"", "tileset", ROLE_MEMBER, NULL},
    {"", "template", ROLE_MEMBER, NULL},
    {"template", "tileset", ROLE_MEMBER, "tileset"},
    {"template", "object", ROLE_MEMBER, "object"},
    {"tileset", "tileoffset", ROLE_MEMBER, "tileoffset"},
    {"tileset", "tile", ROLE_ITEM, "tiles"},
    {"tile", "image", ROLE_IMAGE, NULL},
    {"tile", "properties", ROLE_LIST, "properties"},
    {"tile", "objectgroup", ROLE_MEMBER, "objectgroup"},
    {"objectgroup", "object", ROLE_ITEM, "objects"},
    {"object", "properties", ROLE_LIST, "properties"},
    {"object", "polygon", ROLE_POINTS, "polygon"},
    {"object", "polyline", ROLE_POINTS, "polyline"},
    {"object", "ellipse", ROLE_MEMBER, "ellipse"},
    {"object", "point", ROLE_MEMBER, "point"},
    {"object", "text", ROLE_MEMBER, "text"},
    {"properties", "property", ROLE_MEMBER, NULL},
};

static const char *const NUMBER_KEYS[] = {"id",    "gid",    "firstgid", "x",         "y",
                                          "width", "height", "rotation", "tilewidth", "tileheight"};

/// An element whose end is still to come.
typedef struct Open {
    const char *name; ///< NULL if it is passed over.
    JsonValue *value;
    JsonValue *items; ///< The list of its children with ROLE_ITEM.
} Open;

typedef struct Builder {
    XML_Parser parser;
    Json json;
    Open open[MAX_DEPTH + 1];
    int depth;
    int value_count;
    TextBuffer characters; ///< Since the last start tag.
    bool has_stopped;
} Builder;

static int offset_now(const Builder *builder)
{
    return int_max((int)XML_GetCurrentByteIndex(builder->parser), 0);
}

static void stop(Builder *builder, const char *reason)
{
    if (!builder->has_stopped) {
        source_error(&builder->json.source, offset_now(builder), "%s", reason);
        XML_StopParser(builder->parser, XML_FALSE);
    }
    builder->has_stopped = true;
}

/// `key` is NULL in a list.
static JsonValue *add(Builder *builder, JsonValue *parent, const char *key, JsonValue *value)
{
    if (key != NULL ? !cJSON_AddItemToObject(parent, key, value)
                    : !cJSON_AddItemToArray(parent, value)) {
        cJSON_Delete(value);
        stop(builder, "there is not enough memory to read the file");
        return NULL;
    }
    value->valueint = offset_now(builder);
    if (++builder->value_count > MAX_VALUES) {
        stop(builder, "the file has more than the limit of a million values");
    }
    return value;
}

/// Text that is no number stays text, for the reader to report.
static JsonValue *number_or_text(const char *text)
{
    char *end = NULL;
    const double number = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(number) ? cJSON_CreateNumber(number)
                                                           : cJSON_CreateString(text);
}

static void add_attributes(Builder *builder, JsonValue *object, const char **attributes)
{
    for (; *attributes != NULL && !builder->has_stopped; attributes += 2) {
        bool is_number = false;
        for (int i = 0; i < COUNT_OF(NUMBER_KEYS); i++) {
            is_number |= strcmp(attributes[0], NUMBER_KEYS[i]) == 0;
        }
        add(builder, object, attributes[0],
            is_number ? number_or_text(attributes[1]) : cJSON_CreateString(attributes[1]));
    }
}

static const char *attribute(const char **attributes, const char *name)
{
    while (*attributes != NULL && strcmp(*attributes, name) != 0) {
        attributes += 2;
    }
    return *attributes != NULL ? attributes[1] : NULL;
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

static void add_image_size(Builder *builder, JsonValue *tile, const char **attributes)
{
    const char *width = attribute(attributes, "width");
    const char *height = attribute(attributes, "height");
    if (width != NULL && height != NULL) {
        add(builder, tile, "imagewidth", number_or_text(width));
        add(builder, tile, "imageheight", number_or_text(height));
    }
}

/// Returns the value that takes the element's children, if any.
static JsonValue *add_element(Builder *builder, Open *parent, const Element *element,
                              const char **attributes)
{
    JsonValue *value = NULL;
    switch (element->role) {
    case ROLE_MEMBER:
        value = add(builder, parent->value, element->key, cJSON_CreateObject());
        break;
    case ROLE_ITEM:
        if (parent->items == NULL) {
            parent->items = add(builder, parent->value, element->key, cJSON_CreateArray());
        }
        value = add(builder, parent->items, NULL, cJSON_CreateObject());
        break;
    case ROLE_LIST:
        return add(builder, parent->value, element->key, cJSON_CreateArray());
    case ROLE_POINTS:
        add_points(builder, add(builder, parent->value, element->key, cJSON_CreateArray()),
                   attribute(attributes, "points"));
        return NULL;
    case ROLE_IMAGE:
        add_image_size(builder, parent->value, attributes);
        return NULL;
    }
    add_attributes(builder, value, attributes);
    return value;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    Builder *builder = context;
    if (builder->depth == MAX_DEPTH) {
        stop(builder, "the elements are nested deeper than the limit of 200");
        return;
    }
    Open *parent = &builder->open[builder->depth++];
    Open opened = {0};
    for (int i = 0; i < COUNT_OF(ELEMENTS) && parent->name != NULL; i++) {
        if (strcmp(ELEMENTS[i].parent, parent->name) == 0 && strcmp(ELEMENTS[i].name, name) == 0) {
            opened.name = ELEMENTS[i].name;
            opened.value = add_element(builder, parent, &ELEMENTS[i], attributes);
        }
    }
    if (builder->depth == 1 && opened.name == NULL) {
        stop(builder, "this XML is neither a tileset nor a template");
    }
    builder->open[builder->depth] = opened;
    builder->characters.count = 0;
}

static void XMLCALL on_characters(void *context, const char *text, int size)
{
    Builder *builder = context;
    text_append(&builder->characters, "%.*s", size, text);
}

static void XMLCALL on_end(void *context, const char *name)
{
    Builder *builder = context;
    if (builder->has_stopped) {
        return;
    }
    // A value of several lines stands between the tags.
    JsonValue *value = builder->open[builder->depth--].value;
    if (value != NULL && strcmp(name, "property") == 0 && json_get(value, "value") == NULL) {
        const TextBuffer text = builder->characters;
        add(builder, value, "value", cJSON_CreateString(text.count > 0 ? text.items : ""));
    }
}

static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_definitions)
{
    (void)name, (void)system_id, (void)public_id;
    // They could make a small file expand without end, and Tiled writes none.
    if (has_definitions) {
        stop(context, "definitions in a DOCTYPE are not allowed");
    }
}

Json tiled_xml_parse(Source source)
{
    JsonValue *document = cJSON_CreateArray();
    Builder builder = {.parser = XML_ParserCreate("UTF-8"),
                       .json = {.source = source},
                       .open = {{.name = "", .value = document}}};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_characters);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    if (XML_Parse(builder.parser, source.text, source.size, XML_TRUE) == XML_STATUS_OK) {
        builder.json.root = cJSON_DetachItemFromArray(document, 0);
    } else if (!builder.has_stopped) {
        source_error(&builder.json.source, offset_now(&builder), "the XML is damaged: %s",
                     XML_ErrorString(XML_GetErrorCode(builder.parser)));
    }
    XML_ParserFree(builder.parser);
    cJSON_Delete(document);
    free(builder.characters.items);
    return builder.json;
}
