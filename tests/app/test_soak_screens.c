// Random keys and clicks through the whole game, with its picture and sound: the menus, the rooms,
// the editor and reloads. For a long soak, set SOAK_LAPS and watch the memory that it prints.
#include <stdlib.h>

#include "base/random.h"
#include "editor/editor.h"
#include "render/gl/gl.h"
#include "support/driver.h"
#include "support/heap.h"
#include "support/os.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    FRAMES_PER_LAP = 3000,
    FRAMES_PER_PICTURE = 30,
    GL_NAMES = 1 << 17, ///< More than a soak is ever given.
};

// Ctrl makes the editor's commands of S, Y and Z.
static const SDL_Scancode COMMON_KEYS[] = {
    SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
    SDL_SCANCODE_SPACE, SDL_SCANCODE_Z,     SDL_SCANCODE_X,     SDL_SCANCODE_C,  SDL_SCANCODE_Q,
    SDL_SCANCODE_W,     SDL_SCANCODE_E,     SDL_SCANCODE_S,
};
static const SDL_Scancode RARE_KEYS[] = {
    SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB,
    SDL_SCANCODE_DELETE, SDL_SCANCODE_F1,     SDL_SCANCODE_F2,     SDL_SCANCODE_F2,
    SDL_SCANCODE_F5,     SDL_SCANCODE_F6,     SDL_SCANCODE_B,      SDL_SCANCODE_F,
    SDL_SCANCODE_I,      SDL_SCANCODE_N,      SDL_SCANCODE_R,      SDL_SCANCODE_V,
    SDL_SCANCODE_Y,      SDL_SCANCODE_MINUS,  SDL_SCANCODE_EQUALS,
};

typedef struct Soak {
    App *app;
    Random random;
    ARRAY(char *) texts; ///< Of the rooms, as they are shipped.
    int frames_of_play, frames_of_editor;
    Pack pack; ///< The main one, as it is shipped.
} Soak;

static int count_gl_objects(void)
{
    static const char *const QUERIES[] = {"glIsTexture",     "glIsBuffer",  "glIsFramebuffer",
                                          "glIsVertexArray", "glIsProgram", "glIsShader"};
    int count = 0;
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        const PFNGLISBUFFERPROC exists = (PFNGLISBUFFERPROC)SDL_GL_GetProcAddress(QUERIES[i]);
        for (GLuint name = 1; name < GL_NAMES; name++) {
            count += exists(name);
        }
    }
    return count;
}

// Random keys can open any shipped room in the editor, and save it anywhere. So the game is given a
// copy of its maps, and may write only in the scratch folder. The linker's --wrap fixes these
// names. NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
bool __real_system_write_file(const char *path, const void *bytes, size_t size, Report *report);

char *__wrap_SDL_GetBasePath(void)
{
    return SDL_strdup("./");
}

bool __wrap_system_write_file(const char *path, const void *bytes, size_t size, Report *report)
{
    TextBuffer parent = {0};
    text_append(&parent, "%.*s.", (int)(system_file_name(path) - path), path);
    char *folder = system_real_path(parent.items);
    char *scratch = system_real_path(".");
    const bool is_inside = folder != NULL && strncmp(folder, scratch, strlen(scratch)) == 0;
    free(scratch);
    free(folder);
    free(parent.items);
    if (!is_inside) {
        report_error(report, path, "outside the scratch folder");
    }
    return is_inside && __real_system_write_file(path, bytes, size, report);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/// Writes the main pack afresh, over whatever the editor has saved.
static void copy_rooms(Soak *soak)
{
    for (int i = 0; i < soak->pack.rooms.count; i++) {
        const PackRoom *room = &soak->pack.rooms.items[i];
        if (i == soak->texts.count) {
            ARRAY_PUSH(soak->texts, scratch_read(room->path));
        }
        char *path = system_join_path("data/" MAIN_PACK, room->file);
        scratch_write(path, soak->texts.items[i]);
        free(path);
    }
}

static void copy_data(Soak *soak)
{
    scratch_make_folder("data/" MAIN_PACK);
    scratch_copy(SOURCE_DIR "/assets", "data/assets");
    scratch_copy(SOURCE_DIR "/shaders", "data/shaders");
    assert_true(pack_open(&soak->pack, SOURCE_DIR "/" MAIN_PACK, &(Report){0}));
    copy_rooms(soak);
}

/// Random keys alone would seldom leave the editor, or find the deeper menus.
static void go_somewhere(Soak *soak)
{
    static const Screen *const MENUS[] = {&PACKS_SCREEN, &ROOMS_SCREEN, &OPTIONS_SCREEN,
                                          &CONTROLS_SCREEN, &ENDING_SCREEN};
    App *app = soak->app;
    editor_close(app);
    title_show(app);
    const Room *room = &app->campaign.rooms.items[random_below(&soak->random, soak->texts.count)];
    if (random_below(&soak->random, 4) == 0 || campaign_room_is_damaged(room)) {
        app_push(app, MENUS[random_below(&soak->random, COUNT_OF(MENUS))]);
    } else {
        play_room(app, room);
    }
}

static void do_something(Soak *soak)
{
    App *app = soak->app;
    Random *random = &soak->random;
    const Uint8 state = random_below(random, 2) == 0 ? SDL_PRESSED : SDL_RELEASED;
    const Uint16 mod = random_below(random, 6) == 0 ? KMOD_LCTRL : KMOD_NONE;
    const int dice = random_below(random, 1000);
    if (dice < 300) {
        driver_push_key(COMMON_KEYS[random_below(random, COUNT_OF(COMMON_KEYS))], mod, state);
    } else if (dice < 360) {
        const SDL_Scancode key = RARE_KEYS[random_below(random, COUNT_OF(RARE_KEYS))];
        driver_push_key(key, mod, SDL_PRESSED);
        driver_push_key(key, mod, SDL_RELEASED);
    } else if (dice < 400) {
        const Size size = window_size(&app->display.window);
        const double x = random_below(random, size.width);
        const double y = random_below(random, size.height);
        driver_push_button(app, vec2(x, y), dice < 390 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, state);
    } else if (dice < 403 && app->campaign.room) {
        const Room *room = app->campaign.room;
        scratch_write(room->path, soak->texts.items[random_below(random, soak->texts.count)]);
    } else if (dice < 410) {
        go_somewhere(soak);
    }
}

/// It begins and ends on the title, with the same rooms and settings.
static void run_lap(Soak *soak)
{
    App *app = soak->app;
    for (int frame = 0; frame < FRAMES_PER_LAP; frame++) {
        do_something(soak);
        driver_pass_frames(app, 1);
        app->quits = false;
        soak->frames_of_play += app_top(app) == &PLAY_SCREEN;
        soak->frames_of_editor += app_top(app) == &EDITOR_SCREEN;
        assert_true(frame % FRAMES_PER_PICTURE != 0 || loop_draw(app, &(Report){0}));
    }
    editor_close(app);
    app->storage.settings = settings_default();
    app_apply_settings(app);
    title_show(app);
    copy_rooms(soak);
    assert_true(title_open(app, &(Report){0}));
    assert_true(loop_draw(app, &(Report){0}));
    SDL_GL_SwapWindow(app->display.window.handle);
}

TEST(gl_objects_do_not_pile_up_from_lap_to_lap)
{
    const char *asked = getenv("SOAK_LAPS");
    const int laps = asked ? (int)strtol(asked, NULL, 10) : 2;
    Soak soak = {.random.seed = 7};
    copy_data(&soak);
    soak.app = driver_open();
    SDL_SetWindowSize(soak.app->display.window.handle, WINDOW_WIDTH / 4, WINDOW_HEIGHT / 4);
    assert_true(title_open(soak.app, &(Report){0}));
    int first = 0;
    for (int lap = 0; lap < laps; lap++) {
        run_lap(&soak);
        const int objects = count_gl_objects();
        printf("lap %d: %d GL objects, %zu kB of heap, at most %zu kB resident\n", lap + 1, objects,
               heap_bytes_in_use() / 1024, os_peak_resident_bytes() / 1024);
        first = lap == 0 ? objects : first;
        assert_in_range(objects, 1, first);
    }
    assert_true(soak.frames_of_play > 0 && soak.frames_of_editor > 0);
    for (int i = 0; i < soak.texts.count; i++) {
        free(soak.texts.items[i]);
    }
    free(soak.texts.items);
    driver_close(soak.app);
    pack_destroy(&soak.pack);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(gl_objects_do_not_pile_up_from_lap_to_lap));
}
