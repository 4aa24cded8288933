// The room select: a row of cards for each chapter. An item's id is its room's index.
#include "app/screens/screens.h"
#include "game/entities/ember.h"
#include "render/ui/icons.h"

enum {
    PICK_BACK = -1,
    USUAL_COLUMNS = 5,
};

static const double ROW_WIDTH = 22.6;
static const double ROW_PITCH = 4.15;
static const double FIRST_ROW_TOP = -5.55;
static const double CARD_HEIGHT = 3.2;
static const double CARD_GAP = 0.3;

static const struct {
    const char *name;
    uint32_t ink;
} CHAPTERS[LEVEL_CHAPTERS] = {
    {"The Deep", 0x5fc4cf},
    {"The Works", 0xe0a263},
    {"The Watch", 0xb79af0},
};

const char *rooms_chapter_name(int chapter)
{
    return CHAPTERS[chapter - 1].name;
}

void rooms_open(App *app)
{
    const Campaign *campaign = &app->campaign;
    app_push(app, SCREEN_ROOMS);
    app->menu.focus =
        (int)(campaign_resume_room(campaign, &app->storage.progress) - campaign->rooms.items);
}

static int count_columns(const Campaign *campaign)
{
    int counts[LEVEL_CHAPTERS] = {0};
    int columns = USUAL_COLUMNS;
    for (int i = 0; i < campaign->rooms.count; i++) {
        columns = int_max(columns, ++counts[campaign->rooms.items[i].level.chapter - 1]);
    }
    return columns;
}

static void list(const App *app, Menu *menu)
{
    const double pitch = (ROW_WIDTH + CARD_GAP) / count_columns(&app->campaign);
    int counts[LEVEL_CHAPTERS] = {0};
    for (int i = 0; i < app->campaign.rooms.count; i++) {
        const int row = app->campaign.rooms.items[i].level.chapter - 1;
        const Vec2 corner =
            vec2(pitch * counts[row]++ - ROW_WIDTH / 2, FIRST_ROW_TOP + ROW_PITCH * row);
        const Box box = {corner, vec2_add(corner, vec2(pitch - CARD_GAP, CARD_HEIGHT))};
        menu_add(menu, (MenuItem){.id = i, .kind = ITEM_CELL, .box = box});
    }
    menu_add_to_foot(menu, 0, PICK_BACK, "Back");
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_BACK) {
        app_pop(app);
    } else {
        app_play_room(app, &app->campaign.rooms.items[choice.id]);
    }
}

static bool is_open(const Level *level, int x, int y)
{
    return x < level->width && !tile_blocks(*level_tile(level, (Cell){x, y}));
}

/// The room's open space, as large as fits `box`.
static void draw_plan(Ui *ui, const Level *level, Box box, Colour colour)
{
    const Vec2 room = vec2_sub(box.max, box.min);
    const double scale = real_min(room.x / level->width, room.y / level->height);
    const Vec2 corner =
        vec2_sub(box_centre(box), vec2_scale(vec2(level->width, level->height), scale / 2));
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            const int start = x;
            while (is_open(level, x, y)) {
                x++;
            }
            if (x > start) {
                const Box run = {vec2_scale(vec2(start, y), scale),
                                 vec2_scale(vec2(x, y + 1), scale)};
                ui_fill(ui, box_moved(run, corner), colour, colour);
            }
        }
    }
}

static void draw_card(Ui *ui, const Room *room, RoomRecord record, Box box, bool has_focus)
{
    const double left = box.min.x + 0.25;
    const double foot = box.max.y - 0.42;
    const Box plan = {{left, box.min.y + 0.15}, {box.max.x - 0.25, box.max.y - 1.35}};
    TextStyle style = widget_style(TEXT_SMALL, has_focus ? INK_GOLD : INK_BRIGHT, ALIGN_LEFT, 1);
    style.max_width = plan.max.x - left;
    widget_plate(ui, box, has_focus);
    draw_plan(ui, &room->level, plan,
              colour_faded(colour_hex(CHAPTERS[room->level.chapter - 1].ink),
                           record.done || has_focus ? 0.85 : 0.3));
    ui_text(ui, vec2(left, foot - 0.55), style, campaign_room_name(room));
    style.colour = colour_hex(record.done ? INK_PLAIN : INK_QUIET);
    if (record.is_other_course) {
        style.colour = colour_hex(INK_QUIET);
        ui_text(ui, vec2(left, foot), style,
                widget_format("Old: %s", widget_time_text(record.best.ticks).chars).chars);
    } else if (record.best.ticks > 0) {
        widget_time(ui, vec2(left, foot), style, record.best.ticks, record.best.assisted);
    } else {
        ui_text(ui, vec2(left, foot), style, "No time yet");
    }
    if (campaign_level_has(&room->level, &ENTITY_EMBER)) {
        icon_draw_ember(ui->canvas, vec2(box.max.x - 0.45, foot), 0.5, record.ember, 1);
    }
}

static void draw_totals(Ui *ui, Totals totals)
{
    const double y = 6.95;
    const double side = ROW_WIDTH / 2;
    icon_draw_ember(ui->canvas, vec2(0.25 - side, y), 0.6, totals.embers_taken > 0, 1);
    ui_text(ui, vec2(0.75 - side, y), widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_LEFT, 1),
            widget_format("%d of %d embers", totals.embers_taken, totals.embers).chars);
    if (totals.assisted) {
        const char *legend = "With an assist";
        const double width = ui_text_width(ui, TEXT_SMALL, legend);
        icon_draw_assist(ui->canvas, vec2(side - width - 0.35, y), 0.36, 1);
        ui_text(ui, vec2(side, y), widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_RIGHT, 1), legend);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Progress *progress = &app->storage.progress;
    widget_page(ui, "Rooms", -7.8);
    for (int i = 0; i < LEVEL_CHAPTERS; i++) {
        ui_text(ui, vec2(-ROW_WIDTH / 2, FIRST_ROW_TOP + ROW_PITCH * i - 0.43),
                widget_style(TEXT_SMALL, CHAPTERS[i].ink, ALIGN_LEFT, 1),
                widget_format("Chapter %d  ·  %s", i + 1, CHAPTERS[i].name).chars);
    }
    for (int i = 0; i < app->menu.count && app->menu.items[i].id != PICK_BACK; i++) {
        const Room *room = &app->campaign.rooms.items[i];
        draw_card(ui, room, campaign_room_record(room, progress), app->menu.items[i].box,
                  i == app->menu.focus);
    }
    draw_totals(ui, campaign_totals(&app->campaign, progress));
    widget_usual_prompts(ui, app->devices);
}

const Screen ROOMS_SCREEN = {.list = list, .pick = pick, .draw = draw};
