#include "app/captions.h"

#include <SDL_keyboard.h>
#include <string.h>

#include "base/scalar.h"
#include "game/entities/hint.h"

static const uint32_t WARM = 0xffd98a;
static const uint32_t PALE = 0xdde3ee;
static const double NAME_SECONDS = 3;
static const double HINT_SECONDS = 12;
static const double FADE_SECONDS = 0.5;

typedef struct Caption {
    char bytes[400];
} Caption;

/// A key, named as the player's layout has it, and the words after it.
typedef struct KeyHint {
    SDL_Scancode key;
    const char *words;
} KeyHint;

static const KeyHint CONTROLS[] = {
    {SDL_SCANCODE_UNKNOWN, "Arrows: move     "},
    {SDL_SCANCODE_SPACE, ": jump     "},
    {SDL_SCANCODE_X, ": dash     "},
    {SDL_SCANCODE_C, ": fire, or hold to aim     "},
    {SDL_SCANCODE_Q, ", "},
    {SDL_SCANCODE_E, ": narrow, widen     "},
    {SDL_SCANCODE_R, ": retry     Esc: pause"},
};

static void append(Caption *text, SDL_Scancode key, const char *words)
{
    const size_t used = strlen(text->bytes);
    snprintf(text->bytes + used, sizeof text->bytes - used, "%s%s",
             SDL_GetKeyName(SDL_GetKeyFromScancode(key)), words);
}

static double opacity_after(double seconds)
{
    return real_clamp(seconds / FADE_SECONDS, 0, 1);
}

/// `line` is the distance from the anchor, in lines of this text.
static void draw(Renderer *renderer, const char *text, TextSize size, double anchor, double line,
                 double opacity)
{
    if (opacity > 0) {
        const Colour colour = colour_hex(size == TEXT_TITLE ? WARM : PALE);
        renderer_label(renderer, (Label){.text = text,
                                         .size = size,
                                         .anchor = vec2(0.5, anchor),
                                         .offset = vec2(0, line),
                                         .colour = colour_faded(colour, opacity),
                                         .has_panel = true});
    }
}

/// It stands above the middle, where the camera keeps the player.
static void draw_notice(Renderer *renderer, const char *title, const char *body, double opacity)
{
    draw(renderer, title, TEXT_TITLE, 0.2, -1.3, opacity);
    draw(renderer, body, TEXT_BODY, 0.2, 0.8, opacity);
}

static void draw_controls(Renderer *renderer, double opacity)
{
    Caption text = {0};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        append(&text, CONTROLS[i].key, CONTROLS[i].words);
    }
    draw(renderer, text.bytes, TEXT_SMALL, 1, -0.7, opacity);
}

static void draw_pause(Renderer *renderer, const Stage *stage)
{
    Caption text = {"Esc: resume\nF1: debug view\nF11: fullscreen\n"};
    if (stage->sequel == SEQUEL_NEXT_MAP) {
        append(&text, SDL_SCANCODE_N, ": next map\n");
    }
    append(&text, SDL_SCANCODE_Q, ": quit");
    draw_notice(renderer, "Paused", text.bytes, 1);
    draw_controls(renderer, 1);
}

static bool has_hints(const Level *level)
{
    for (int i = 0; i < level->entities.count; i++) {
        if (level->entities.items[i].type == &ENTITY_HINT) {
            return true;
        }
    }
    return false;
}

static void draw_opening(Renderer *renderer, const Stage *stage)
{
    const char *name = stage->run->game->level->name;
    if (name && *name) {
        draw(renderer, name, TEXT_BODY, 0, 1, opacity_after(NAME_SECONDS - stage->seconds));
    }
    if (run_is_watched(stage->run)) {
        draw(renderer, "Watching a replay     Esc: pause", TEXT_SMALL, 1, -0.7, 1);
    } else if (!has_hints(stage->run->game->level)) {
        draw_controls(renderer, opacity_after(HINT_SECONDS - stage->seconds));
    }
}

static void draw_ending(Renderer *renderer, const Stage *stage)
{
    static const char *const TITLES[] = {
        [RUN_WON] = "Goal reached",
        [RUN_ENDED] = "End of the replay",
        [RUN_DIVERGED] = "The replay no longer matches",
    };
    static const char *const PROMPTS[] = {
        [SEQUEL_NONE] = "\nEnter: save the recording and quit",
        [SEQUEL_AGAIN] = "\nEnter: play again",
        [SEQUEL_NEXT_MAP] = "\nEnter: next map",
    };
    const Run *run = stage->run;
    Caption text;
    snprintf(text.bytes, sizeof text.bytes, "Time %.2f s     Deaths %d     Tiles broken %d%s",
             (double)run->game->tick / TICKS_PER_SECOND, run->game->deaths, run->game->broken,
             run_is_watched(run) ? "" : PROMPTS[stage->sequel]);
    draw_notice(renderer, TITLES[run->state], text.bytes, opacity_after(stage->seconds_over));
}

void captions_draw(Renderer *renderer, const Stage *stage)
{
    if (stage->paused) {
        draw_pause(renderer, stage);
    } else if (stage->run->state == RUN_GOING) {
        draw_opening(renderer, stage);
    } else {
        draw_ending(renderer, stage);
    }
}
