#include "render/hero/hero.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define HALO_RADIUS 1.5
#define SPENT_RING_RADIUS 0.68
#define METER_HEIGHT 1.2 // Clear of a raised lantern.
#define LOW_FOCUS 0.3
#define ECHO_TICKS 18.0
#define GHOST_OPACITY 0.48

enum {
    SCARF_READY = 0xff5f3c,
    SCARF_SPENT = 0x45b4ff,
    GHOST = 0x9fdcff,
    ECHO_INTERVAL = 2,
};

static HeroSprite sprite_of(const Player *player, Vec2 position, Stance stance)
{
    return (HeroSprite){hero_sprite_frame_of(player, &stance), position, stance, 1};
}

/// Against a wall the scarf has no room behind, and streams upward.
static Vec2 breeze_of(const Player *player, int facing)
{
    return player->state == PLAYER_HANG ? vec2(-0.1 * player->wall, -1) : vec2(-facing, 0.35);
}

Hero hero_create(const Game *game)
{
    const Player *player = &game->player;
    const Stance stance = stance_create(game);
    const HeroSprite sprite = sprite_of(player, player->body.position, stance);
    return (Hero){
        .previous_stance = stance,
        .stance = stance,
        .scarf = scarf_create(hero_sprite_neck(&sprite), breeze_of(player, stance.facing)),
    };
}

void hero_tick(Hero *hero, const Game *game, int tick)
{
    if (pose_has_returned(game)) {
        *hero = hero_create(game);
    }
    const Player *player = &game->player;
    hero->previous_stance = hero->stance;
    hero->stance = stance_next(hero->stance, game);

    const HeroSprite sprite = sprite_of(player, player->body.position, hero->stance);
    scarf_tick(&hero->scarf, hero_sprite_neck(&sprite), breeze_of(player, hero->stance.facing),
               tick);
    if (player->state == PLAYER_DASH && player->state_ticks % ECHO_INTERVAL == 1 &&
        game_is_in_play(game)) {
        hero->echoes[hero->echo_count++ % HERO_ECHOES] = (Echo){sprite, tick + 1};
    }
}

/// A cold, broken ring stands in for the warm halo while the recoil is spent.
static void draw_halo(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double presence = scene->pose.presence;
    if (scene->game->player.has_recoil) {
        draw_glow(canvas, centre, HALO_RADIUS,
                  colour_glow(colour_hex(PALETTE_LANTERN), 0.2 * presence));
        return;
    }
    for (int i = 0; i < 6; i++) {
        draw_arc(canvas, (Arc){centre, SPENT_RING_RADIUS, 2 * scene->ticks + 60 * i, 30}, 0.05,
                 colour_faded(colour_hex(PALETTE_SPENT), 0.8 * presence));
    }
}

static void draw_focus(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double focus = lantern_focus(&scene->game->lantern, &scene->game->tuning);
    if (scene->game->lantern.focus_spent == 0) {
        return;
    }
    const double opacity = scene->pose.presence * real_clamp(20 * (1 - focus), 0, 1);
    const Box meter = box_around(vec2(centre.x, centre.y - METER_HEIGHT), vec2(0.45, 0.05));
    const Colour colour = colour_hex(focus > LOW_FOCUS ? PALETTE_FLASH : PALETTE_EMBER);
    draw_rounded_box(canvas, box_grown(meter, 0.075), 0.12, colour_faded(colour, 0.7 * opacity));
    draw_rounded_box(canvas, box_grown(meter, 0.04), 0.09,
                     colour_faded(colour_hex(PALETTE_PANEL), opacity));
    if (focus > 0) {
        const Box full = {meter.min, {real_lerp(meter.min.x, meter.max.x, focus), meter.max.y}};
        draw_rounded_box(canvas, full, 0.04, colour_faded(colour, opacity));
    }
}

/// Half paint and half light, which shows on the dark and in the lantern's glow alike.
static Colour spectral(uint32_t rgb, double strength)
{
    const Colour colour = colour_hex(rgb);
    return colour_mix(colour_faded(colour, strength), colour_glow(colour, strength), 0.35);
}

static void draw_echoes(const Hero *hero, Canvas *canvas, const Sheet *sheet, double ticks)
{
    for (int i = 0; i < int_min(hero->echo_count, HERO_ECHOES); i++) {
        const double left = 1 - (ticks - hero->echoes[i].tick) / ECHO_TICKS;
        if (left > 0 && left <= 1) {
            const Colour tint = spectral(SCARF_SPENT, 0.7 * left);
            hero_sprite_draw(&hero->echoes[i].sprite, canvas, sheet, tint, tint);
        }
    }
}

/// The figure collapses at a death, is drawn up into the goal, and pops back at the checkpoint.
static void follow_presence(HeroSprite *sprite, const Scene *scene)
{
    const double presence = scene->pose.presence;
    if (scene->game->dead_ticks > 0) {
        sprite->size = real_clamp(3 * (presence - 0.5), 0, 1.2);
        return;
    }
    sprite->size = presence * (1 + 1.8 * presence * (1 - presence));
    sprite->stance.stretch.value += 0.8 * (1 - presence);
}

void hero_draw(const Hero *hero, Canvas *canvas, const Sheet *sheet, const Scene *scene,
               double tick_fraction)
{
    draw_echoes(hero, canvas, sheet, scene->ticks);
    const Stance stance = stance_between(hero->previous_stance, hero->stance, tick_fraction);
    HeroSprite sprite = sprite_of(&scene->game->player, scene->pose.position, stance);
    follow_presence(&sprite, scene);
    if (sprite.size <= 0) {
        return;
    }
    const Vec2 centre = vec2(sprite.position.x, sprite.position.y + stance.sink);
    const Colour cloth = colour_hex(scene->game->player.has_dash ? SCARF_READY : SCARF_SPENT);
    const Colour white = colour_hex(0xffffff);
    draw_halo(canvas, scene, centre);
    draw_focus(canvas, scene, centre);
    scarf_draw(&hero->scarf, canvas, tick_fraction, hero_sprite_neck(&sprite), sprite.size, cloth);
    hero_sprite_draw_with_lantern(&sprite, canvas, sheet, white, cloth);
}

void hero_draw_ghost(const GhostPose *ghost, Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    if (!ghost->shown || !scene_shows(scene, box_around(ghost->position, vec2(1, 1)))) {
        return;
    }
    const HeroSprite sprite = {
        .frame = hero_sprite_frame(ghost->state, ghost->state_ticks),
        .position = ghost->position,
        .stance = stance_guess(scene->game, ghost->position, ghost->state, ghost->facing),
        .size = 1,
    };
    const Colour tint = spectral(GHOST, GHOST_OPACITY);
    hero_sprite_draw_with_lantern(&sprite, canvas, sheet, tint, tint);
}
