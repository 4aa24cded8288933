#include "app/editor/palette.h"

#include "app/editor/layout.h"
#include "app/editor/state.h"
#include "app/ui/widgets.h"
#include "render/draft.h"
#include "render/gl/draw.h"

enum {
    ROWS = 7, ///< That the layout has room for.
};

static int item_count(void)
{
    return TILE_KIND_COUNT + ENTITY_TYPE_COUNT;
}

int palette_columns(void)
{
    return (item_count() + ROWS - 1) / ROWS;
}

void palette_create_samples(Editor *editor)
{
    Level *level = &editor->sample_level;
    *level = level_create(1, 1);
    level->tiles[0] = TILE_START;
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        ARRAY_PUSH(level->entities, entity_spec(ENTITY_TYPES[i], (Cell){0, 0}));
    }
    editor->samples = game_create(level, level_edition(level));
}

static int chosen_item(const Hand *hand)
{
    for (int i = 0; i < ENTITY_TYPE_COUNT; i++) {
        if (hand->type == ENTITY_TYPES[i]) {
            return TILE_KIND_COUNT + i;
        }
    }
    return hand->tile;
}

static void choose(Hand *hand, int item)
{
    const bool is_tile = item < TILE_KIND_COUNT;
    hand->type = is_tile ? NULL : ENTITY_TYPES[item - TILE_KIND_COUNT];
    hand->tile = is_tile ? (Tile)item : hand->tile;
    if (!is_tile || (hand->tool != TOOL_RECTANGLE && hand->tool != TOOL_FILL)) {
        hand->tool = TOOL_PAINT;
    }
}

void palette_step(Editor *editor, int steps)
{
    choose(&editor->hand, (chosen_item(&editor->hand) + steps + item_count()) % item_count());
}

static Box item_box(const Layout *layout, int item)
{
    const Box row = layout_row(layout->palette, item / palette_columns());
    const double width = (row.max.x - row.min.x) / palette_columns();
    const double left = row.min.x + width * (item % palette_columns());
    return (Box){{left, row.min.y}, {left + width, row.max.y}};
}

static int item_at(const Layout *layout, Vec2 point, int otherwise)
{
    for (int item = 0; item < item_count(); item++) {
        if (layout_holds(item_box(layout, item), point)) {
            return item;
        }
    }
    return otherwise;
}

void palette_click(Editor *editor, Vec2 point)
{
    const Layout layout = layout_of(editor->viewport.view.size);
    const int item = item_at(&layout, point, -1);
    if (item >= 0) {
        choose(&editor->hand, item);
    }
}

static void draw_sample(const App *app, Swatch swatch, int item)
{
    if (item < TILE_KIND_COUNT) {
        draft_draw_tile(app->display.renderer, swatch, (Tile)item);
    } else {
        draft_draw_entity(app->display.renderer, swatch, app->editor->samples,
                          item - TILE_KIND_COUNT);
    }
}

void palette_draw(const App *app, Ui *ui, Vec2 pointer)
{
    const Layout layout = layout_of(ui->canvas->view.size);
    const int chosen = chosen_item(&app->editor->hand);
    const int named = item_at(&layout, pointer, chosen);
    TextStyle style = widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, 1);
    style.max_width = layout.palette.max.x - layout.palette.min.x;
    ui_text(ui, vec2_add(layout.palette.min, vec2(0.1, -0.35)), style,
            named < TILE_KIND_COUNT ? TILES[named].name
                                    : ENTITY_TYPES[named - TILE_KIND_COUNT]->name);
    for (int item = 0; item < item_count(); item++) {
        widget_plate(ui, box_grown(item_box(&layout, item), -0.07), item == chosen);
    }
    for (int item = 0; item < item_count(); item++) {
        const Box cell = item_box(&layout, item);
        const double half = 0.312 * (cell.max.x - cell.min.x);
        const Box box = box_around(box_centre(cell), vec2(half, half));
        draw_sample(app, (Swatch){ui->canvas->view, box}, item);
    }
}
