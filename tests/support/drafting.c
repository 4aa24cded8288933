#include "support/drafting.h"

#include <stdlib.h>

#include "formats/map_writer.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

const char DRAFTING_ANNOTATED[] =
    "{\n"
    "  \"$schema\": \"../docs/map.schema.json\",\n"
    "  \"comment\": [\n"
    "    \"100%s caf\\u00e9\",\n"
    "    \"two } lines\"\n"
    "  ],\n"
    "  \"tuning\": {\n"
    "    \"comment\": \"floaty\",\n"
    "    \"gravity_scale\": 1.0,\n"
    "    \"run_speed\": 1.10e1,\n"
    "    \"wind\": [1, 2]\n"
    "  },\n"
    "  \"Name\": \"A \\\"cave\\\"\",\n"
    "  \"tiles\": [\n"
    "    \"############\",\n"
    "    \"#F........7#\",\n"
    "    \"#..........#\",\n"
    "    \"#@...ab#L.G#\",\n"
    "    \"############\"\n"
    "  ],\n"
    "  \"id\": 12345678901234567890123,\n"
    "  \"entities\": [\n"
    "    {\"comment\": \"first\", \"type\": \"ember\", \"y\": 1, \"x\": 3, \"text\": 7},\n"
    "    {\"type\": \"lamp\", \"x\": 4, \"y\": 2, \"burn\": 0, \"tag\": {\"a\": [null, true]}},\n"
    "    {\"type\": \"hint\", \"x\": 9, \"y\": 2, \"radius\": 6.50, \"text\": \"Hi\"}\n"
    "  ]\n"
    "}\n";

Document *drafting_open(const char *path)
{
    Report report = {0};
    Document *document = document_open(path, NULL, &report);
    if (document == NULL) {
        report_print(&report, stderr);
    }
    assert_non_null(document);
    report_destroy(&report);
    return document;
}

Document *drafting_from_text(const char *text)
{
    scratch_write("map.json", text);
    return drafting_open("map.json");
}

Document *drafting_from_rows(const char *const *rows)
{
    Level level = scene_level(rows);
    Report report = {0};
    assert_true(map_writer_save(&level, "map.json", &report));
    level_destroy(&level);
    return drafting_open("map.json");
}

void drafting_assert_text(const Document *document, const char *text)
{
    const TextBuffer found = document_text(document);
    assert_string_equal(found.items, text);
    free(found.items);
}

void drafting_assert_contains(const Document *document, const char *part)
{
    const TextBuffer found = document_text(document);
    assert_contains(found.items, part);
    free(found.items);
}

void drafting_assert_rows(const Document *document, const char *const *rows)
{
    TextBuffer wanted = {0};
    for (int y = 0; rows[y] != NULL; y++) {
        text_append(&wanted, "%s\n    \"%s\"", y == 0 ? "\"tiles\": [" : ",", rows[y]);
    }
    text_append(&wanted, "\n  ]");
    drafting_assert_contains(document, wanted.items);
    free(wanted.items);
}
