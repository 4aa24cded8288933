// The room select: pages of cards, to play or to edit. An item's id is its room's index.
#include "editor/editor.h"
#include "game/entity.h"
#include "render/palette.h"
#include "render/ui/icons.h"
#include "screens/screens.h"

enum {
    MAX_PLAN_CELLS = 160, ///< Along each side. The plan of a larger room skips tiles.
};

static const double ROW_WIDTH = 22.6;
static const double CARD_GAP = 0.3;
static const double ICON_PITCH = 0.48;

static const uint32_t CHAPTER_INKS[LEVEL_CHAPTERS] = {0x5fc4cf, 0xe0a263, 0xb79af0};

typedef struct Grid {
    int columns, rows;
    double max_width; ///< In a window that is wider than the page.
    double top, row_pitch, card_height;
} Grid;

static const Grid LOOSE_GRID = {5, 3, 22.6, -5.55, 4.15, 3.2};
static const Grid TIGHT_GRID = {6, 4, 27, -6.15, 3.27, 2.62};

/// Where a room's card is, counting rows through all pages.
typedef struct Slot {
    int row, column;
    const char *chapter; ///< The name of the row's, or NULL.
} Slot;

/// The cards run in the pack's order. A chapter with a name starts a new row, but extra rooms stay
/// together, whatever their chapters.
static Slot slot_of(const Campaign *campaign, const Grid *grid, int index)
{
    Slot slot = {.column = -1};
    for (int i = 0; i <= index; i++) {
        const Room *room = &campaign->rooms.items[i];
        const bool follows =
            campaign_room_is_damaged(room) || campaign_embers_to_open(campaign, room) > 0;
        const char *chapter = follows ? slot.chapter : campaign_chapter_name(campaign, room);
        if (++slot.column == grid->columns || (chapter != slot.chapter && slot.column > 0)) {
            slot = (Slot){.row = slot.row + 1};
        }
        slot.chapter = chapter;
    }
    return slot;
}

/// The larger cards are for a pack that fits one page of them.
static const Grid *grid_of(const Campaign *campaign)
{
    const Slot last = slot_of(campaign, &LOOSE_GRID, campaign->rooms.count - 1);
    return last.row < LOOSE_GRID.rows ? &LOOSE_GRID : &TIGHT_GRID;
}

static int page_of(const Campaign *campaign, int index)
{
    const Grid *grid = grid_of(campaign);
    return slot_of(campaign, grid, index).row / grid->rows;
}

static int count_pages(const Campaign *campaign)
{
    return page_of(campaign, campaign->rooms.count - 1) + 1;
}

static double row_width(const App *app)
{
    return real_clamp(2 * app_bounds(app).max.x - 1.4, ROW_WIDTH,
                      grid_of(&app->campaign)->max_width);
}

/// How many embers the room waits for, or 0 if it is open. The editor's lists know no locks.
static int lock_of(const App *app, const Room *room, int held)
{
    const int needed = campaign_embers_to_open(&app->campaign, room);
    return needed > held && !app->picks_to_edit ? needed : 0;
}

void rooms_open(App *app)
{
    const Campaign *campaign = &app->campaign;
    app_push(app, &ROOMS_SCREEN);
    const Room *room = campaign_resume_room(campaign);
    const int index = room != NULL ? (int)(room - campaign->rooms.items) : -1;
    pages_turn_to(app, page_of(campaign, index), room != NULL ? index : PICK_NEW);
}

/// The editor may have changed any room, or added one.
static void enter(App *app)
{
    Campaign *campaign = &app->campaign;
    if (app->picks_to_edit) {
        app_load_pack(app, campaign->pack->folder);
    } else {
        campaign_refresh(campaign);
    }
    app->screens[app->screen_count - 1].page = int_min(app_page(app), count_pages(campaign) - 1);
}

static void list(const App *app, Menu *menu)
{
    const Grid *grid = grid_of(&app->campaign);
    const double width = row_width(app);
    const double pitch = (width + CARD_GAP) / grid->columns;
    for (int i = 0; i < app->campaign.rooms.count; i++) {
        const Slot slot = slot_of(&app->campaign, grid, i);
        const Vec2 corner = vec2(pitch * slot.column - width / 2,
                                 grid->top + grid->row_pitch * (slot.row % grid->rows));
        const Box box = {corner, vec2_add(corner, vec2(pitch - CARD_GAP, grid->card_height))};
        if (slot.row / grid->rows == app_page(app)) {
            menu_add(menu, (MenuItem){.id = i, .kind = ITEM_CELL, .box = box});
        }
    }
    pages_list_foot(app, menu, count_pages(&app->campaign), app->picks_to_edit ? "New room" : NULL);
}

static void pick_room(App *app, int index)
{
    const Room *room = &app->campaign.rooms.items[index];
    campaign_load_rooms(&app->campaign);
    const int held = campaign_totals(&app->campaign).embers_taken;
    const int lock = lock_of(app, room, held);
    if (app->picks_to_edit) {
        editor_open_room(app, app->campaign.pack, index);
    } else if (campaign_room_is_damaged(room)) {
        app_notify(app, "This room cannot be played until its file is mended");
    } else if (lock > 0) {
        app_notify(app, "This room opens with %d ember%s, and you hold %d", lock,
                   lock == 1 ? "" : "s", held);
    } else {
        app->notice = (AppNotice){0}; // What was said of another room must not hang over this one.
        play_room(app, room);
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

/// The room's time and prizes, along a level line.
static void draw_record(Ui *ui, const Level *level, RoomRecord record, Segment line)
{
    Vec2 icon = vec2(line.to.x - 0.17, line.to.y);
    if (level_count_entities(level, &ENTITY_EMBER) > 0) {
        icon_draw_ember(ui->canvas, icon, 0.5, record.ember, 1);
        icon.x -= ICON_PITCH;
    }
    if (record.is_other_course) {
        widget_label(ui, line.from, INK_QUIET, ALIGN_LEFT,
                     widget_format("Old: %s", widget_time_text(record.best.ticks).chars).chars);
    } else if (record.best.ticks == 0) {
        widget_label(ui, line.from, INK_QUIET, ALIGN_LEFT, "No time yet");
    } else {
        const Medals medals = campaign_medals(level, record.best);
        widget_time(ui, line.from, widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_LEFT, 1),
                    campaign_judged_ticks(level, record.best), record.best.assisted);
        if (medals.shots != MEDAL_NONE) {
            icon_draw_shots_medal(ui->canvas, icon, 0.42, medals.shots == MEDAL_WON);
            icon.x -= ICON_PITCH;
        }
        if (medals.time != MEDAL_NONE) {
            icon_draw_time_medal(ui->canvas, icon, 0.42, medals.time == MEDAL_WON);
        }
    }
}

static void draw_card(const App *app, Ui *ui, const Room *room, Box box, bool has_focus, int held)
{
    const RoomRecord record = campaign_room_record(&app->campaign, room);
    const int lock = lock_of(app, room, held);
    const Vec2 foot = vec2(box.min.x + 0.2, box.max.y - 0.35);
    const Box plan = {{foot.x, box.min.y + 0.13}, {box.max.x - 0.2, box.max.y - 1.17}};
    const double width = plan.max.x - foot.x;
    const uint32_t unfocused = lock > 0 ? INK_QUIET : INK_BRIGHT;
    widget_plate(ui, box, has_focus);
    widget_label_within(ui, vec2(foot.x, foot.y - 0.52), width, has_focus ? INK_GOLD : unfocused,
                        ALIGN_LEFT, campaign_room_name(room));
    if (campaign_room_is_damaged(room)) {
        widget_label_within(ui, foot, width, PALETTE_DANGER, ALIGN_LEFT, "Cannot be played");
        return;
    }
    const Colour ink = colour_hex(CHAPTER_INKS[room->level.chapter - 1]);
    if (lock > 0) {
        icon_draw_lock(ui->canvas, box_centre(plan), 1,
                       colour_mix(colour_hex(INK_PLATE), ink, 0.6));
        icon_draw_ember(ui->canvas, vec2(foot.x + 0.17, foot.y), 0.5, true, 1);
        widget_label(ui, vec2(foot.x + 0.55, foot.y), INK_PLAIN, ALIGN_LEFT,
                     widget_format("%d / %d", held, lock).chars);
        return;
    }
    // The plan of a room with an Eye would give away the open sky that waits behind it.
    if (level_count_entities(&room->level, &ENTITY_EYE) > 0 && !record.done &&
        !app->picks_to_edit) {
        icon_draw_eye(ui->canvas, box_centre(plan), 1, ink);
    } else {
        draw_plan(ui, &room->level, plan, colour_faded(ink, record.done || has_focus ? 0.85 : 0.3));
    }
    draw_record(ui, &room->level, record, (Segment){foot, {plan.max.x, foot.y}});
}

static void draw_totals(Ui *ui, Totals totals, double side)
{
    const TextStyle style = widget_style(TEXT_SMALL, INK_PLAIN, ALIGN_LEFT, 1);
    Vec2 at = vec2(0.25 - side, totals.embers > 0 && totals.medals > 0 ? -8.2 : -7.7);
    if (totals.embers > 0) {
        icon_draw_ember(ui->canvas, at, 0.6, totals.embers_taken > 0, 1);
        ui_text(ui, vec2(at.x + 0.5, at.y), style,
                widget_format("%d of %d embers", totals.embers_taken, totals.embers).chars);
        at.y += 0.75;
    }
    if (totals.medals > 0) {
        icon_draw_time_medal(ui->canvas, at, 0.5, totals.medals_won > 0);
        ui_text(ui, vec2(at.x + 0.5, at.y), style,
                widget_format("%d of %d medals", totals.medals_won, totals.medals).chars);
    }
    if (totals.assisted) {
        const char *legend = "With an assist";
        const Vec2 left = vec2(side - ui_text_width(ui, TEXT_SMALL, legend), -7.7);
        icon_draw_assist(ui->canvas, vec2(left.x - 0.35, left.y), 0.36, 1);
        ui_text(ui, left, style, legend);
    }
}

/// Heads each chapter, and the extra rooms unless a chapter's name has taken their row.
static void draw_headings(const App *app, Ui *ui)
{
    const Campaign *campaign = &app->campaign;
    const char *const extras = "Extra rooms";
    const char *last = NULL;
    double taken_y = -HUGE_VAL;
    for (int i = 0; i < app->menu.count && app->menu.items[i].id >= 0; i++) {
        const Room *room = &campaign->rooms.items[app->menu.items[i].id];
        const Vec2 at = vec2_add(app->menu.items[i].box.min, vec2(0, -0.33));
        const bool is_extra = campaign_embers_to_open(campaign, room) > 0;
        const char *name = is_extra ? extras : campaign_chapter_name(campaign, room);
        if (name == NULL || name == last || at.y == taken_y) {
            continue;
        }
        char line[256];
        snprintf(line, sizeof line, "Chapter %d  ·  %s", room->level.chapter, name);
        const uint32_t ink = is_extra ? INK_GOLD : CHAPTER_INKS[room->level.chapter - 1];
        widget_label_within(ui, at, ROW_WIDTH, ink, ALIGN_LEFT, is_extra ? name : line);
        last = name;
        taken_y = at.y;
    }
}

/// A card has room for neither a long name nor an error.
static void draw_details(Ui *ui, const Room *room, const MenuItem *card, double left)
{
    char line[256];
    snprintf(line, sizeof line, "%d  ·  %s", card->id + 1, campaign_room_name(room));
    widget_label_within(ui, vec2(left, PAGE_FOOTNOTE_Y), 7.2, INK_GOLD, ALIGN_LEFT, line);
    if (campaign_room_is_damaged(room)) {
        const double top = card->box.max.y < 0 ? card->box.max.y + 0.3 : LOOSE_GRID.top - 1;
        widget_errors(ui, top, "The other rooms still play", &room->problems, 2);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Campaign *campaign = &app->campaign;
    const Menu *menu = &app->menu;
    const Totals totals = campaign_totals(campaign);
    widget_page(ui, packs_name(campaign->pack, app->packs.own_folder), PAGE_HEADING_Y);
    draw_headings(app, ui);
    for (int i = 0; i < menu->count && menu->items[i].id >= 0; i++) {
        draw_card(app, ui, &campaign->rooms.items[menu->items[i].id], menu->items[i].box,
                  i == menu->focus, totals.embers_taken);
    }
    if (campaign->rooms.count == 0) {
        ui_text(ui, vec2(0, 0), widget_style(TEXT_BODY, INK_QUIET, ALIGN_CENTRE, 1),
                "No rooms yet");
    }
    draw_totals(ui, totals, row_width(app) / 2);
    pages_draw_number(app, ui, count_pages(campaign));
    const MenuItem *focused = &menu->items[int_min(menu->focus, menu->count - 1)];
    const char *verb = focused->id < 0 ? "Select" : app->picks_to_edit ? "Edit" : "Play";
    widget_prompts(ui, app->devices,
                   (const Prompt[]){{ACTION_CONFIRM, verb}, {ACTION_BACK, "Back"}, {0}});
    if (focused->id >= 0) {
        draw_details(ui, &campaign->rooms.items[focused->id], focused, -row_width(app) / 2);
    }
}

const Screen ROOMS_SCREEN = {
    .enter = enter, .handle = pages_handle, .list = list, .pick = pick, .draw = draw};
