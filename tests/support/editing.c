#include "support/editing.h"

#include <stdlib.h>
#include <string.h>

#include "editor/chrome.h"
#include "support/scratch.h"
#include "support/test.h"

const char EDITING_ROOM[] = "{\"tiles\": [\n"
                            "\"............\",\n"
                            "\"............\",\n"
                            "\"............\",\n"
                            "\".@........G.\",\n"
                            "\"############\"]}\n";

void editing_push_key(SDL_Keycode key, Uint16 mod, Uint8 state)
{
    driver_push_key(SDL_GetScancodeFromKey(key), mod, state);
}

void editing_show(App *app)
{
    Report report = {0};
    loop_update(app, 0);
    assert_true(loop_draw(app, &report));
}

void editing_tap(App *app, Uint16 mod, const SDL_Keycode *keys)
{
    for (; *keys != SDLK_UNKNOWN; keys++) {
        editing_push_key(*keys, mod, SDL_PRESSED);
        editing_push_key(*keys, mod, SDL_RELEASED);
    }
    editing_show(app);
}

void editing_type(App *app, const char *text)
{
    for (; *text != '\0'; text += text_character_size(text)) {
        const SDL_Keycode key = text_character_size(text) == 1 ? text_lower_case(*text) : 0;
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        memcpy(event.text.text, text, (size_t)text_character_size(text));
        editing_push_key(key, KMOD_NONE, SDL_PRESSED);
        driver_push(event);
        editing_push_key(key, KMOD_NONE, SDL_RELEASED);
    }
    loop_update(app, 0);
}

void editing_enter(App *app, const char *text)
{
    editing_type(app, text);
    TAP(app, SDLK_RETURN);
}

void editing_button(App *app, Vec2 point, Uint8 button, Uint8 state)
{
    driver_push_button(app, view_to_pixels(&app->editor->viewport.view, point), button, state);
    loop_update(app, 0);
}

void editing_drag(App *app, Uint8 button, Cell from, Cell to)
{
    editing_button(app, cell_centre(from), button, SDL_PRESSED);
    editing_button(app, cell_centre(to), button, SDL_RELEASED);
    editing_show(app);
}

Layout editing_layout(const App *app)
{
    return layout_of(window_size(&app->display.window));
}

void editing_click(App *app, Vec2 point)
{
    const View page = ui_view(window_size(&app->display.window));
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_PRESSED);
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_RELEASED);
    editing_show(app);
}

void editing_click_palette(App *app, int item)
{
    const int columns = palette_columns();
    const Box row = layout_row(editing_layout(app).palette, item / columns);
    const Vec2 point = {real_lerp(row.min.x, row.max.x, (item % columns + 0.5) / columns),
                        box_centre(row).y};
    editing_click(app, point);
}

void editing_open(App *app, const char *path)
{
    Report report = {0};
    Document *document = document_open(path, NULL, &report);
    assert_non_null(document);
    report_destroy(&report);
    editor_open(app, document);
}

App *editing_open_room(void)
{
    App *app = driver_open();
    scratch_write("room.json", EDITING_ROOM);
    editing_open(app, "room.json");
    editing_show(app);
    return app;
}

void editing_expect_in_file(const char *path, const char *part)
{
    char *text = scratch_read(path);
    assert_contains(text, part);
    free(text);
}

void editing_expect_row(const App *app, int y, const char *glyphs)
{
    const Level *level = &app->editor->document->level;
    const Terrain *shown = &app->editor->preview->terrain;
    assert_int_equal(level->width, strlen(glyphs));
    for (int x = 0; x < level->width; x++) {
        assert_int_equal(TILES[*level_tile(level, (Cell){x, y})].glyph, glyphs[x]);
        assert_int_equal(TILES[terrain_tile(shown, (Cell){x, y})].glyph, glyphs[x]);
    }
    Terrain fresh = tile_terrain(level->tiles, level->width, level->height);
    assert_int_equal(shown->solid_edges.edge_count, fresh.solid_edges.edge_count);
    assert_int_equal(terrain_area_count(shown), terrain_area_count(&fresh));
    terrain_destroy(&fresh);
}
