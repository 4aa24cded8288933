// The game's pictures, font and shaders when their files are cut short.
#include <stdlib.h>
#include <string.h>

#include "app/window.h"
#include "base/system.h"
#include "render/gl/gl.h"
#include "render/gl/sheet.h"
#include "render/hero.h"
#include "render/renderer.h"
#include "render/ui/lettering.h"
#include "render/world/flora.h"
#include "render/world/props.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    CUTS = 60,       ///< Spread evenly over a file.
    END_BYTES = 120, ///< This near to either end, it is cut at every byte.
};

typedef struct Bench {
    Window window;
    Renderer *renderer;
    const Gl *gl;
    void *scratch;
} Bench;

typedef struct Case Case;

struct Case {
    const char *folder, *name;
    /// Loads it from the scratch folder.
    bool (*load)(const Gl *gl, const Case *file, Report *report);
    int idle_bytes; ///< At the end of the file, which can go with nothing lost.
    int columns;
};

static bool load_sheet(const Gl *gl, const Case *file, Report *report)
{
    Sheet sheet;
    const bool is_loaded = sheet_load(&sheet, ".", file->name, file->columns, report) &&
                           sheet_fit(&sheet, gl, 10, report);
    sheet_destroy(&sheet, gl);
    return is_loaded;
}

static bool load_picture(const Gl *gl, const Case *file, Report *report)
{
    Texture texture = {0};
    const int messages = system_mute_messages(); // libpng prints its own.
    const bool is_loaded = texture_load(gl, &texture, ".", file->name, report);
    system_restore_messages(messages);
    texture_destroy(gl, &texture);
    return is_loaded;
}

static bool load_font(const Gl *gl, const Case *file, Report *report)
{
    (void)gl, (void)file;
    Typefaces faces;
    const bool is_loaded = typefaces_open(&faces, ".", &(PackFonts){0}, 20, report);
    typefaces_close(&faces);
    return is_loaded;
}

static bool load_shader(const Gl *gl, const Case *file, Report *report)
{
    const GLuint program = shader_load(gl, ".", "canvas.vert", file->name, 0, report);
    gl->DeleteProgram(program);
    return program != 0;
}

static Asset read_original(const Case *file)
{
    Asset asset;
    assert_true(asset_read(&asset, SOURCE_DIR, file->folder, file->name, &(Report){0}));
    return asset;
}

static void write_copy(const Case *file, const char *bytes, int size)
{
    char *path = system_join_path(file->folder, file->name);
    FILE *copy = fopen(path, "wb");
    assert_non_null(copy);
    assert_true(fwrite(bytes, 1, (size_t)size, copy) == (size_t)size && fclose(copy) == 0);
    free(path);
}

static void check_cuts(void **fixture, const Case *file)
{
    const Gl *gl = ((const Bench *)*fixture)->gl;
    Asset whole = read_original(file);
    const int needed = whole.size - file->idle_bytes;
    for (int size = 0; size < needed; size++) {
        if (size < END_BYTES || size >= needed - END_BYTES || size % (1 + needed / CUTS) == 0) {
            Report report = {0};
            write_copy(file, whole.bytes, size);
            if (file->load(gl, file, &report)) {
                fail_msg("%s passes with %d of its %d bytes", file->name, size, whole.size);
            }
            assert_reports(&report, file->name);
            report_destroy(&report);
        }
    }
    write_copy(file, whole.bytes, whole.size);
    assert_true(file->load(gl, file, &(Report){0}));
    asset_destroy(&whole);
}

TEST(a_sheet_that_is_cut_short_is_named)
{
    check_cuts(fixture, &(Case){"assets", HERO_SHEET, load_sheet, 1, HERO_SHEET_COLUMNS});
    check_cuts(fixture, &(Case){"assets", PROPS_SHEET, load_sheet, 1, PROPS_SHEET_COLUMNS});
    check_cuts(fixture, &(Case){"assets", FLORA_SHEET, load_sheet, 1, FLORA_SHEET_COLUMNS});
}

TEST(a_sheet_of_the_wrong_shape_is_named)
{
    static const char *const TEXTS[] = {
        "<svg></svg>",
        "<svg width=\"20\"><rect height=\"10\"/></svg>",
        "<svg width=\"20\" height=\"15\"></svg>",
        "<svg width=\"21\" height=\"10\"></svg>",
        "<svg width=\"2\" height=\"9000\"></svg>",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Report report = {0};
        scratch_write("assets/odd.svg", TEXTS[i]);
        assert_false(load_sheet(((const Bench *)*fixture)->gl,
                                &(Case){.name = "odd.svg", .columns = 2}, &report));
        assert_reports(&report, "odd.svg is damaged: its width and height");
        report_destroy(&report);
    }
}

TEST(a_picture_that_is_cut_short_is_named)
{
    // The chunk that ends a PNG has 12 bytes, and no pixels.
    check_cuts(fixture, &(Case){"assets", "fan_atlas.png", load_picture, .idle_bytes = 12});
}

TEST(a_font_that_is_cut_short_is_named)
{
    // Its last table may be padded to a multiple of four bytes.
    check_cuts(fixture, &(Case){"assets/fonts", "Quicksand-Bold.ttf", load_font, .idle_bytes = 3});
}

TEST(a_shader_that_is_cut_short_is_named)
{
    const Case vertex = {.folder = "shaders", .name = "canvas.vert"};
    Asset whole = read_original(&vertex);
    write_copy(&vertex, whole.bytes, whole.size);
    asset_destroy(&whole);
    check_cuts(fixture, &(Case){"shaders", "boulder.frag", load_shader, .idle_bytes = 1});
}

static int open_bench(void **fixture)
{
    Bench *bench = *fixture = memory_alloc(1, sizeof *bench);
    Report report = {0};
    if (scratch_enter(&bench->scratch) == 0 && system_make_folder("shaders", &report) &&
        system_make_folder("assets", &report) && system_make_folder("assets/fonts", &report) &&
        window_open(&bench->window, WINDOW_OFFSCREEN, &report)) {
        bench->renderer = renderer_create(SOURCE_DIR, &report);
    }
    report_flush(&report);
    bench->gl = bench->renderer != NULL ? renderer_canvas(bench->renderer)->gl : NULL;
    return bench->gl == NULL;
}

static int close_bench(void **fixture)
{
    Bench *bench = *fixture;
    renderer_destroy(bench->renderer);
    window_close(&bench->window);
    const int result = scratch_leave(&bench->scratch);
    free(bench);
    return result;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_that_is_cut_short_is_named),
        cmocka_unit_test(a_sheet_of_the_wrong_shape_is_named),
        cmocka_unit_test(a_picture_that_is_cut_short_is_named),
        cmocka_unit_test(a_font_that_is_cut_short_is_named),
        cmocka_unit_test(a_shader_that_is_cut_short_is_named),
    };
    return cmocka_run_group_tests(tests, open_bench, close_bench);
}
