// What `-o`, `--record` and the editor do about a file of Tiled's or LDtk's, in every encoding.
#include <SDL_rwops.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "cli/cli.h"
#include "support/drafting.h"
#include "support/scratch.h"
#include "support/test.h"

static const char OWN_MAP[] = "{\"tiles\": [\"@#\"]}";

typedef struct Encoded {
    char bytes[400];
    size_t size;
} Encoded;

/// UTF-16 for a `unit` of 2 bytes, and UTF-32 for 4.
static Encoded encode(const char *ascii, int unit, bool is_big_endian, bool has_mark)
{
    Encoded encoded = {0};
    for (int i = has_mark ? -1 : 0; i < (int)strlen(ascii); i++) {
        const uint32_t code = i < 0 ? 0xfeff : (uint32_t)ascii[i];
        for (int byte = 0; byte < unit; byte++) {
            const int place = is_big_endian ? unit - 1 - byte : byte;
            encoded.bytes[encoded.size++] = (char)(code >> 8 * place & 0xff);
        }
    }
    return encoded;
}

static void assert_spared(const Encoded *file)
{
    Document *document = drafting_from_text(OWN_MAP);
    Report report = {0};
    assert_true(system_write_file("map.json", file->bytes, file->size, &report));

    assert_false(output_is_safe("map.json", ".json", &(MapOrigin){0}, NULL, &report));
    assert_reports(&report, "would overwrite a Tiled or LDtk file");
    report_destroy(&report);
    assert_false(output_is_safe("map.json", ".png", &(MapOrigin){0}, NULL, &report));
    assert_reports(&report, "would overwrite a Tiled or LDtk file");

    assert_int_equal(document_save(document, SAVE_DESPITE_CONFLICT, &report), DOCUMENT_SAVED);
    assert_int_equal(document_save_as(document, "map.json", SAVE_DESPITE_OTHER_FILE, &report),
                     DOCUMENT_NOT_WRITTEN);
    assert_int_equal(remove("map-2.json"), 0);

    size_t size = 0;
    char *bytes = SDL_LoadFile("map.json", &size);
    assert_int_equal(size, file->size);
    assert_memory_equal(bytes, file->bytes, size);
    SDL_free(bytes);
    document_destroy(document);
    report_destroy(&report);
}

TEST(a_file_of_another_editor_is_spared_in_any_encoding)
{
    static const char *const TEXTS[] = {
        "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n<map/>",
        "<tileset/>",
        "{ \"compressionlevel\": -1, \"layers\": [] }",
        "{\r\n\t\"__header__\": {}, \"jsonVersion\": \"1.5.3\"}",
        "{\"layerInstances\": []}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        for (int form = 0; form < 8; form++) {
            const Encoded file = encode(TEXTS[i], form & 4 ? 4 : 2, form & 2, form & 1);
            assert_spared(&file);
        }
    }
}

TEST(one_of_our_own_maps_in_utf16_may_be_replaced)
{
    const Encoded file = encode(OWN_MAP, 2, false, true);
    Report report = {0};
    assert_true(system_write_file("map.json", file.bytes, file.size, &report));
    assert_true(output_is_safe("map.json", ".json", &(MapOrigin){0}, NULL, &report));
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(a_file_of_another_editor_is_spared_in_any_encoding),
                     IN_SCRATCH(one_of_our_own_maps_in_utf16_may_be_replaced));
}
