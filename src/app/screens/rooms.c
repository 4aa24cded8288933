// The room select: pages of cards, to play or to edit. An item's id is its room's index.
#include "app/editor/editor.h"
#include "app/screens/screens.h"
#include "app/ui/error_panel.h"
#include "game/entities/ember.h"
#include "render/palette.h"
#include "render/ui/icons.h"

enum {
    COLUMNS = 5,
    ROWS = 3,
    MAX_PLAN_CELLS = 160, ///< A side. The plan of a larger room skips tiles.
};

static const double ROW_WIDTH = 22.6;
static const double ROW_PITCH = 4.15;
static const double FIRST_ROW_TOP = -5.55;
static const double CARD_HEIGHT = 3.2;
static const double CARD_GAP = 0.3;

static const uint32_t CHAPTER_INKS[LEVEL_CHAPTERS] = {0x5fc4cf, 0xe0a263, 0xb79af0};

/// Where a room's card is, counting rows through all pages.
typedef struct Slot {
    int row, column;
    const char *chapter; ///< The name of the row's, or NULL.
} Slot;

/// The cards run in the order of play, and a chapter with a name starts a new row.
static Slot slot_of(const Campaign *campaign, int index)
{
    Slot slot = {.column = -1};
    for (int i = 0; i <= index; i++) {
        const Room *room = &campaign->rooms.items[i];
        const char *chapter =
            campaign_room_is_damaged(room) ? slot.chapter : campaign_chapter_name(campaign, room);
        if (++slot.column == COLUMNS || (chapter != slot.chapter && slot.column > 0)) {
            slot = (Slot){.row = slot.row + 1};
        }
        slot.chapter = chapter;
    }
    return slot;
}

static int count_pages(const Campaign *campaign)
{
    return slot_of(campaign, campaign->rooms.count - 1).row / ROWS + 1;
}

void rooms_open(App *app)
{
    const Campaign *campaign = &app->campaign;
    app_push(app, SCREEN_ROOMS);
    const Room *room = campaign_resume_room(campaign);
    const int index = room != NULL ? (int)(room - campaign->rooms.items) : -1;
    pages_turn_to(app, slot_of(campaign, index).row / ROWS, room != NULL ? index : PICK_NEW);
}

/// The editor may have changed any room, or added one.
static void enter(App *app)
{
    Campaign *campaign = &app->campaign;
    if (app->picks_to_edit) {
        app_load_pack(app, campaign->pack->folder);
    } else {
        campaign_take_stock(campaign);
    }
    app->screens[app->screen_count - 1].page = int_min(app_page(app), count_pages(campaign) - 1);
}

static void list(const App *app, Menu *menu)
{
    const double pitch = (ROW_WIDTH + CARD_GAP) / COLUMNS;
    for (int i = 0; i < app->campaign.rooms.count; i++) {
        const Slot slot = slot_of(&app->campaign, i);
        const Vec2 corner = vec2(pitch * slot.column - ROW_WIDTH / 2,
                                 FIRST_ROW_TOP + ROW_PITCH * (slot.row % ROWS));
        const Box box = {corner, vec2_add(corner, vec2(pitch - CARD_GAP, CARD_HEIGHT))};
        if (slot.row / ROWS == app_page(app)) {
            menu_add(menu, (MenuItem){.id = i, .kind = ITEM_CELL, .box = box});
        }
    }
    pages_list_foot(app, menu, count_pages(&app->campaign), app->picks_to_edit ? "New room" : NULL);
}

static void pick_room(App *app, int index)
{
    const Room *room = &app->campaign.rooms.items[index];
    campaign_load_rooms(&app->campaign);
    if (app->picks_to_edit) {
        editor_open_room(app, app->campaign.pack, index);
    } else if (campaign_room_is_damaged(room)) {
        app_notify(app, "This room cannot be played until its file is mended");
    } else {
        app_play_room(app, room);
    }
}

static void pick(App *app, Choice choice)
{
    if (choice.id == PICK_NEW) {
        editor_open_new(app, app->campaign.pack->folder);
    } else if (!pages_pick(app, choice.id)) {
        pick_room(app, choice.id);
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
    const int step = 1 + int_max(level->width, level->height) / MAX_PLAN_CELLS;
    for (int y = 0; y < level->height; y += step) {
        for (int x = 0; x < level->width; x += step) {
            const int start = x;
            while (is_open(level, x, y)) {
                x += step;
            }
            if (x > start) {
                const Box run = {vec2_scale(vec2(start, y), scale),
                                 vec2_scale(vec2(x, y + step), scale)};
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
    ui_text(ui, vec2(left, foot - 0.55), style, campaign_room_name(room));
    if (campaign_room_is_damaged(room)) {
        style.colour = colour_hex(PALETTE_DANGER);
        ui_text(ui, vec2(left, foot), style, "Cannot be played");
        return;
    }
    draw_plan(ui, &room->level, plan,
              colour_faded(colour_hex(CHAPTER_INKS[room->level.chapter - 1]),
                           record.done || has_focus ? 0.85 : 0.3));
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
    const double y = -7.7;
    const double side = ROW_WIDTH / 2;
    if (totals.embers > 0) {
        icon_draw_ember(ui->canvas, vec2(0.25 - side, y), 0.6, totals.embers_taken > 0, 1);
        ui_text(ui, vec2(0.75 - side, y), widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_LEFT, 1),
                widget_format("%d of %d", totals.embers_taken, totals.embers).chars);
    }
    if (totals.assisted) {
        const char *legend = "With an assist";
        const double width = ui_text_width(ui, TEXT_SMALL, legend);
        icon_draw_assist(ui->canvas, vec2(side - width - 0.35, y), 0.36, 1);
        ui_text(ui, vec2(side, y), widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_RIGHT, 1), legend);
    }
}

static void draw_chapter(Ui *ui, const Room *room, const char *name, Vec2 card)
{
    char line[256];
    snprintf(line, sizeof line, "Chapter %d  ·  %s", room->level.chapter, name);
    TextStyle style =
        widget_style(TEXT_SMALL, CHAPTER_INKS[room->level.chapter - 1], ALIGN_LEFT, 1);
    style.max_width = ROW_WIDTH;
    ui_text(ui, vec2(-ROW_WIDTH / 2, card.y - 0.43), style, line);
}

/// A card has room for neither a long name nor an error.
static void draw_details(Ui *ui, const Room *room, const MenuItem *card)
{
    char line[256];
    snprintf(line, sizeof line, "%d  ·  %s", card->id + 1, campaign_room_name(room));
    TextStyle style = widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, 1);
    style.max_width = 7.2;
    ui_text(ui, vec2(-ROW_WIDTH / 2, 8.25), style, line);
    if (campaign_room_is_damaged(room)) {
        const double top = card->box.max.y < 0 ? card->box.max.y + 0.3 : FIRST_ROW_TOP - 1;
        error_panel_draw(ui, top, "The other rooms still play", &room->problems, 2);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Campaign *campaign = &app->campaign;
    const Menu *menu = &app->menu;
    widget_page(ui, packs_name(campaign->pack, app->packs.own_folder), -7.8);
    const char *heading = NULL;
    for (int i = 0; i < menu->count && menu->items[i].id >= 0; i++) {
        const Room *room = &campaign->rooms.items[menu->items[i].id];
        const Box box = menu->items[i].box;
        const char *chapter = campaign_chapter_name(campaign, room);
        if (chapter != NULL && chapter != heading) {
            draw_chapter(ui, room, chapter, box.min);
            heading = chapter;
        }
        draw_card(ui, room, campaign_room_record(campaign, room), box, i == menu->focus);
    }
    if (campaign->rooms.count == 0) {
        ui_text(ui, vec2(0, 0), widget_style(TEXT_BODY, INK_QUIET, ALIGN_CENTRE, 1),
                "No rooms yet");
    }
    draw_totals(ui, campaign_totals(campaign));
    pages_draw_number(app, ui, count_pages(campaign));
    const MenuItem *focused = &menu->items[int_min(menu->focus, menu->count - 1)];
    const char *verb = focused->id < 0 ? "Select" : app->picks_to_edit ? "Edit" : "Play";
    widget_prompts(ui, app->devices,
                   (const Prompt[]){{ACTION_CONFIRM, verb}, {ACTION_BACK, "Back"}, {0}});
    if (focused->id >= 0) {
        draw_details(ui, &campaign->rooms.items[focused->id], focused);
    }
}

const Screen ROOMS_SCREEN = {
    .enter = enter, .handle = pages_handle, .list = list, .pick = pick, .draw = draw};
