#include "app/menu.h"

#include "base/scalar.h"

enum {
    SLIDER_MOST = 100,
    SLIDER_STEP = 10,
};

/// Longer than any page, so that what lies behind ranks after all that lies ahead.
static const double WRAP_LENGTH = 100;
static const double LEVEL_TOLERANCE = 0.01;
static const double TRACK_GRIP = 0.4;

void menu_add(Menu *menu, MenuItem item)
{
    if (menu->count < MENU_MAX_ITEMS) {
        menu->items[menu->count++] = item;
    }
}

void menu_add_to_column(Menu *menu, double top, int id, const char *label)
{
    const Box box = box_around(vec2(0, top + 1.15 * menu->count), vec2(4, 0.52));
    menu_add(menu, (MenuItem){.id = id, .label = label, .box = box});
}

void menu_add_to_foot(Menu *menu, double x, int id, const char *label)
{
    const Box box = box_around(vec2(x, 6.95), vec2(2.9, 0.47));
    menu_add(menu, (MenuItem){.id = id, .label = label, .box = box});
}

Segment menu_slider_track(const MenuItem *slider)
{
    const double y = box_centre(slider->box).y;
    return (Segment){{slider->box.max.x - 6.6, y}, {slider->box.max.x - 2.6, y}};
}

/// An item that lies behind, or level, is reached by going round the page.
static double wrapped(double distance)
{
    return distance > LEVEL_TOLERANCE ? distance : distance + WRAP_LENGTH;
}

/// Sideways it stays in the row. Up or down it takes the next row's nearest item.
static double travel_cost(Vec2 offset, Vec2 way)
{
    const double ahead = wrapped(vec2_dot(offset, way));
    if (way.x != 0) {
        return fabs(offset.y) < LEVEL_TOLERANCE ? ahead : HUGE_VAL;
    }
    return ahead + fabs(offset.x) / WRAP_LENGTH;
}

static int neighbour(const Menu *menu, Vec2 way)
{
    const Vec2 from = box_centre(menu->items[menu->focus].box);
    int best = menu->focus;
    double least = travel_cost(vec2(0, 0), way);
    for (int i = 0; i < menu->count; i++) {
        const double cost = travel_cost(vec2_sub(box_centre(menu->items[i].box), from), way);
        if (cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

static int item_at(const Menu *menu, Vec2 point)
{
    for (int i = 0; i < menu->count; i++) {
        if (box_holds(menu->items[i].box, point)) {
            return i;
        }
    }
    return -1;
}

static Choice move_to(Menu *menu, int index)
{
    if (index < 0 || index == menu->focus) {
        return (Choice){0};
    }
    menu->focus = index;
    return (Choice){.kind = CHOICE_MOVE, .id = menu->items[index].id};
}

static Choice slide_to(const MenuItem *slider, int wanted)
{
    const int value = int_clamp(wanted, slider->least, SLIDER_MOST);
    return (Choice){value == slider->value ? CHOICE_NONE : CHOICE_PICK, slider->id, value};
}

static Choice drag(const MenuItem *slider, Vec2 point)
{
    const Segment track = menu_slider_track(slider);
    const double share = real_clamp((point.x - track.from.x) / (track.to.x - track.from.x), 0, 1);
    const double value = real_lerp(slider->least, SLIDER_MOST, share);
    return slide_to(slider, SLIDER_STEP * (int)round(value / SLIDER_STEP));
}

static Choice press(const MenuItem *item)
{
    return (Choice){item->kind == ITEM_SLIDER ? CHOICE_NONE : CHOICE_PICK, item->id, !item->value};
}

static Choice push_sideways(Menu *menu, int side)
{
    const MenuItem *item = &menu->items[menu->focus];
    if (item->kind == ITEM_SLIDER) {
        return slide_to(item, item->value + side * SLIDER_STEP);
    }
    return item->kind == ITEM_SWITCH ? press(item) : move_to(menu, neighbour(menu, vec2(side, 0)));
}

static Choice click(Menu *menu, Vec2 point)
{
    const int index = item_at(menu, point);
    if (index < 0) {
        return (Choice){0};
    }
    const MenuItem *item = &menu->items[index];
    const Segment track = menu_slider_track(item);
    menu->focus = index;
    menu->is_dragging = item->kind == ITEM_SLIDER && point.x > track.from.x - TRACK_GRIP &&
                        point.x < track.to.x + TRACK_GRIP;
    return menu->is_dragging ? drag(item, point) : press(item);
}

Choice menu_handle(Menu *menu, Action action, Pointer pointer)
{
    if (menu->count == 0) {
        return (Choice){0};
    }
    menu->focus = int_min(menu->focus, menu->count - 1);
    menu->is_dragging = menu->is_dragging && pointer.is_down && action == ACTION_POINT;
    const MenuItem *item = &menu->items[menu->focus];
    switch (action) {
    case ACTION_UP:
    case ACTION_DOWN:
        return move_to(menu, neighbour(menu, vec2(0, action == ACTION_UP ? -1 : 1)));
    case ACTION_LEFT:
    case ACTION_RIGHT:
        return push_sideways(menu, action == ACTION_LEFT ? -1 : 1);
    case ACTION_POINT:
        return menu->is_dragging ? drag(item, pointer.position)
                                 : move_to(menu, item_at(menu, pointer.position));
    case ACTION_CLICK:
        return click(menu, pointer.position);
    case ACTION_CONFIRM:
        return press(item);
    case ACTION_ERASE:
        return (Choice){.kind = CHOICE_ERASE, .id = item->id};
    case ACTION_BACK:
    case ACTION_PAUSE:
        return (Choice){.kind = CHOICE_BACK};
    default:
        return (Choice){0};
    }
}
