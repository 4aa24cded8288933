#include "formats/tiled/link.h"

#include <string.h>

#include "base/system.h"
#include "formats/map_kind.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/xml.h"

enum {
    MAX_LINKS = 1000,
    STEPS_PER_BYTE = 4,
};

static Json load(Reader *reader, const char *path)
{
    Json json = {0};
    if (!source_load(&json.source, path, reader->draft->report) ||
        !draft_spend(reader->draft, STEPS_PER_BYTE * (int64_t)json.source.size)) {
        return json;
    }
    if (map_kind_of(&json.source) == MAP_TILED) {
        report_error(reader->draft->report, path, "this is a map, not a tileset or a template");
        return json;
    }
    return tiled_xml_or_json(json.source);
}

/// A map is often sent without the tileset that it was made with. Its ids never change.
static Json load_own_tileset(Reader *reader, const char *path)
{
    static const unsigned char TEXT[] = {
#include "own_tileset.inc"
    };
    Json json = {0};
    const bool is_loaded =
        source_copy(&json.source, path, (const char *)TEXT, sizeof TEXT, reader->draft->report) &&
        draft_spend(reader->draft, STEPS_PER_BYTE * (int64_t)sizeof TEXT);
    return is_loaded ? tiled_xml_or_json(json.source) : json;
}

static LinkedFile *add_link(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind, const char *path)
{
    ARRAY_RESERVE(reader->links, MAX_LINKS);
    LinkedFile *link = &reader->links.items[reader->links.count++];
    *link = (LinkedFile){.json.source = {.name = path, .report = reader->draft->report}};
    // Reading a pipe or a device could wait for ever.
    if (system_is_plain_file(path)) {
        link->json = load(reader, path);
        json_object(&link->json, link->json.root, kind);
    } else if (!system_file_exists(path) &&
               text_compare_words(system_file_name(path), TILED_OWN_TILESET) == 0) {
        report_note(reader->draft->report, reader->draft->file,
                    "the tileset %s is missing, so the game's own is used",
                    text_quoted(reference->valuestring).chars);
        link->json = load_own_tileset(reader, path);
    } else {
        json_warning(from, reference, "the %s %s %s, so all that it says is left out", kind,
                     text_quoted(reference->valuestring).chars,
                     system_file_exists(path) ? "is not a plain file" : "is missing");
    }
    return link;
}

LinkedFile *tiled_link_open(Reader *reader, Json *from, const JsonValue *reference,
                            const char *kind)
{
    const char *name = json_string(from, reference, "a file's name");
    if (name == NULL || !draft_spend(reader->draft, reader->links.count + (int64_t)strlen(name))) {
        return NULL;
    }
    const char *path = map_origin_add(reader->draft->origin, from->source.name, name);
    LinkedFile *link = NULL;
    for (int i = 0; i < reader->links.count && link == NULL; i++) {
        link = reader->links.items[i].json.source.name == path ? &reader->links.items[i] : NULL;
    }
    if (link == NULL && reader->links.count == MAX_LINKS) {
        json_error(from, reference, "the map names more files than the limit of %d", MAX_LINKS);
        draft_stop(reader->draft);
    } else if (link == NULL) {
        link = add_link(reader, from, reference, kind, path);
    }
    return link != NULL && cJSON_IsObject(link->json.root) ? link : NULL;
}
