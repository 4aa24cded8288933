// The tour of the algorithms, over a game that stands still. Its steps come from
// render/tour/tour.h. This screen adds the topics above the diagram and the sentence below it.
#include <stdlib.h>

#include "render/gl/draw.h"
#include "render/tour/tour.h"
#include "screens/screens.h"

static const char PLAYGROUND[] = "maps/playground.json";

/// In the air under the letters, where the fan falls on two of them and through the gaps.
static const Viewpoint PLAYGROUND_VIEWPOINT = {{13.3, 8.6}, .aim = 262, .spread = 130};

// In units of the page.
static const double HEAD_HEIGHT = 1.2;
static const double FOOT_HEIGHT = 4.3;
static const double MARGIN = 0.35;
static const double BUTTON_WIDTH = 1.5;

typedef struct Layout {
    Box head, diagram, foot;
    Box previous, next; ///< Buttons at the foot's two ends.
    Box sentence;
    Box track; ///< It has a notch for each step.
} Layout;

static Layout layout_of(const App *app)
{
    const Box all = app_bounds(app);
    const double top = all.min.y + HEAD_HEIGHT;
    const double foot = all.max.y - FOOT_HEIGHT;
    const double left = all.min.x + BUTTON_WIDTH;
    const double right = all.max.x - BUTTON_WIDTH;
    return (Layout){
        .head = {all.min, {all.max.x, top}},
        .diagram = box_grown((Box){{all.min.x, top}, {all.max.x, foot}}, -MARGIN),
        .foot = {{all.min.x, foot}, all.max},
        .previous = {{all.min.x, foot}, {left, all.max.y}},
        .next = {{right, foot}, all.max},
        .sentence = {{left, foot + 0.9}, {right, all.max.y - 1.1}},
        .track = {{left, foot}, {right, foot + 0.9}},
    };
}

/// One of `count` equal columns of `box`.
static Box column_of(Box box, int index, int count)
{
    const double width = (box.max.x - box.min.x) / count;
    return (Box){{box.min.x + index * width, box.min.y},
                 {box.min.x + (index + 1) * width, box.max.y}};
}

static int column_at(Box box, Vec2 point, int count)
{
    return real_floor(count * (point.x - box.min.x) / (box.max.x - box.min.x));
}

static void open_at(App *app, Viewpoint viewpoint)
{
    app->tour = memory_alloc(1, sizeof *app->tour);
    *app->tour = tour_create(app->stage.run.game, viewpoint);
    app_push(app, &TOUR_SCREEN);
}

void tour_toggle(App *app)
{
    if (app->tour != NULL) {
        app_pop(app);
        return;
    }
    if (app_top(app) == &TITLE_SCREEN) {
        tour_open_playground(app);
        return;
    }
    // A thumb slips too easily in play, so a pad opens the tour only from the pause menu.
    const bool is_by_key = devices_used_last(app->devices) == DEVICE_KEYBOARD;
    if (!(app_top(app)->is_play && is_by_key) && app_top(app) != &PAUSE_SCREEN) {
        return;
    }
    open_at(app, tour_viewpoint(app->stage.run.game));
    // The diagram starts right over the game's picture, so that the eye can follow the room.
    const View game = renderer_view(app->display.renderer);
    if (game.scale > 0) {
        const View page = ui_view(game.size);
        const Box area = layout_of(app).diagram;
        app->tour->shown = (Box){view_from_pixels(&game, view_to_pixels(&page, area.min)),
                                 view_from_pixels(&game, view_to_pixels(&page, area.max))};
    }
}

void tour_open_playground(App *app)
{
    Report report = {0};
    char *path = data_path(PLAYGROUND, &report);
    if (path != NULL) {
        play_dropped(app, path);
    }
    if (app_top(app) == &PLAY_SCREEN) {
        open_at(app, PLAYGROUND_VIEWPOINT);
    }
    free(path);
    report_flush(&report);
}

static void leave(App *app)
{
    tour_destroy(app->tour);
    free(app->tour);
    app->tour = NULL;
}

static void turn_topic(Tour *tour, int way)
{
    tour_go(tour, (Topic)(((int)tour->topic + TOPIC_COUNT + way) % TOPIC_COUNT), 0);
}

/// The track can be dragged along. The rest takes only clicks, and most of the window goes on.
static void point(App *app, bool clicks)
{
    Tour *tour = app->tour;
    const Layout layout = layout_of(app);
    const Pointer pointer = app_pointer(app);
    if (box_holds(layout.track, pointer.position) && (clicks || pointer.is_down)) {
        tour_go(tour, tour->topic, column_at(layout.track, pointer.position, tour->step_count));
    } else if (clicks && box_holds(layout.head, pointer.position)) {
        tour_go(tour, (Topic)column_at(layout.head, pointer.position, TOPIC_COUNT), 0);
    } else if (clicks && box_holds(layout.previous, pointer.position)) {
        tour_turn(tour, -1);
    } else if (clicks && !tour_turn(tour, 1)) {
        app_pop(app);
    }
}

static void act(App *app, Action action)
{
    Tour *tour = app->tour;
    switch (action) {
    case ACTION_LEFT:
    case ACTION_RIGHT: // A held key stops at the end, where a press of the next one leaves.
        tour_turn(tour, action == ACTION_LEFT ? -1 : 1);
        break;
    case ACTION_CONFIRM:
        if (!tour_turn(tour, 1)) {
            app_pop(app);
        }
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        turn_topic(tour, action == ACTION_UP ? -1 : 1);
        break;
    case ACTION_POINT:
    case ACTION_CLICK:
        point(app, action == ACTION_CLICK);
        break;
    case ACTION_BACK:
    case ACTION_PAUSE:
        app_pop(app);
        break;
    default:
        break;
    }
}

static bool handle(App *app, const SDL_Event *event)
{
    const bool turns = event->type == SDL_MOUSEWHEEL && event->wheel.y != 0;
    if (turns) {
        tour_turn(app->tour, event->wheel.y > 0 ? -1 : 1);
    }
    return turns;
}

static void update(App *app, double seconds)
{
    tour_glide(app->tour, seconds);
}

static bool draw_stage(const App *app, Report *report)
{
    (void)report;
    renderer_skip_world(app->display.renderer, window_size(&app->display.window));
    return true;
}

static void draw_topics(const Tour *tour, Ui *ui, Box head)
{
    ui_fill(ui, head, colour_hex(INK_SHADOW), colour_hex(INK_SHADOW));
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        const Box tab = column_of(head, (int)topic, TOPIC_COUNT);
        const bool is_shown = topic == tour->topic;
        if (is_shown) {
            draw_rounded_box(ui->canvas, box_grown(tab, -0.17), 0.2, colour_hex(INK_GOLD));
        }
        ui_text(ui, box_centre(tab),
                widget_style(TEXT_SMALL, is_shown ? INK_SHADOW : INK_PLAIN, ALIGN_CENTRE, 1),
                tour_topic_name(topic));
    }
}

static void draw_button(Ui *ui, Box box, int way, bool is_pointed_at)
{
    const Vec2 centre = vec2(box_centre(box).x, box_centre(box).y - 0.1);
    const Vec2 tip = vec2(centre.x + 0.15 * way, centre.y);
    for (int side = -1; side <= 1; side += 2) {
        draw_line(ui->canvas, (Segment){tip, vec2_add(centre, vec2(-0.15 * way, 0.35 * side))}, 0.1,
                  colour_hex(is_pointed_at ? INK_GOLD : INK_QUIET));
    }
}

static void draw_track(const Tour *tour, Ui *ui, Box track)
{
    for (int step = 0; step < tour->step_count; step++) {
        const Box column = column_of(track, step, tour->step_count);
        const Vec2 half = {0.9 * box_half_size(column).x, step == tour->step ? 0.12 : 0.05};
        const Colour colour =
            step <= tour->step ? colour_hex(INK_GOLD) : colour_faded(colour_hex(INK_QUIET), 0.4);
        draw_rounded_box(ui->canvas, box_around(box_centre(column), half), 0.05, colour);
    }
}

/// The sentence is centred in its box, in smaller type if that is what it takes to fit.
static void draw_sentence(const Tour *tour, Ui *ui, Box box)
{
    TextStyle style = {TEXT_BODY, .align = ALIGN_CENTRE, .max_width = box.max.x - box.min.x - 0.4};
    if (ui_paragraph(ui, box.min, style, tour->sentence) > box.max.y - box.min.y + 0.1) {
        style.size = TEXT_SMALL;
    }
    const double line = ui_paragraph(ui, box.min, style, "A");
    const double height = ui_paragraph(ui, box.min, style, tour->sentence);
    style.colour = colour_hex(INK_BRIGHT);
    ui_paragraph(ui, vec2_sub(box_centre(box), vec2(0, (height - line) / 2 + 0.1)), style,
                 tour->sentence);
}

static void draw(const App *app, Ui *ui)
{
    const Tour *tour = app->tour;
    const Layout layout = layout_of(app);
    const Vec2 pointer = app_pointer(app).position;
    tour_draw(tour, ui, renderer_fan_painter(app->display.renderer), layout.diagram);
    draw_topics(tour, ui, layout.head);
    ui_fill(ui, layout.foot, colour_hex(INK_SHADOW), colour_hex(INK_SHADOW));
    draw_track(tour, ui, layout.track);
    draw_sentence(tour, ui, layout.sentence);
    draw_button(ui, layout.previous, -1, box_holds(layout.previous, pointer));
    draw_button(ui, layout.next, 1, box_holds(layout.next, pointer));

    const double y = layout.foot.max.y - 0.7;
    ui_text(ui, vec2(layout.sentence.min.x, y), widget_style(TEXT_SMALL, INK_GOLD, ALIGN_LEFT, 1),
            widget_format("Step %d of %d", tour->step + 1, tour->step_count).chars);
    ui_text(ui, vec2(layout.sentence.max.x, y), widget_style(TEXT_SMALL, INK_QUIET, ALIGN_RIGHT, 1),
            tour_topic_source(tour->topic));
    const bool resumes = app->screens[app->screen_count - 2].screen->is_play;
    widget_prompts(ui, app->devices,
                   (const Prompt[]){{ACTION_RIGHT, "Step"},
                                    {ACTION_DOWN, "Topic"},
                                    {ACTION_BACK, resumes ? "Play" : "Back"},
                                    {0}});
}

const Screen TOUR_SCREEN = {
    .leave = leave,
    .handle = handle,
    .act = act,
    .update = update,
    .draw_stage = draw_stage,
    .draw = draw,
};
