#include "game/run_log.h"

#define FIRST_SPACING 0.1 ///< Tiles between the points of a path that has not been thinned.

RunLog *run_log_create(void)
{
    return memory_alloc(1, sizeof(RunLog));
}

/// Takes `count` items off the front of an array that holds `*total`.
static void drop_first(void *items, size_t item_size, int *total, int count)
{
    *total -= count;
    memmove(items, (char *)items + (size_t)count * item_size, (size_t)*total * item_size);
}

static void thin_path(RunLog *run_log)
{
    for (int i = 0; 2 * i < run_log->point_count; i++) {
        run_log->points[i] = run_log->points[(ptrdiff_t)2 * i];
    }
    run_log->point_count = (run_log->point_count + 1) / 2;
    run_log->spacing *= 2;
}

static void add_point(RunLog *run_log, const Game *game)
{
    if (run_log->point_count == RUN_LOG_MAX_POINTS) {
        thin_path(run_log);
    }
    run_log->points[run_log->point_count++] =
        (LoggedPoint){game->player.body.position, game->tick, .life = run_log->life};
}

void run_log_begin(RunLog *run_log, const Game *game)
{
    run_log->point_count = run_log->death_count = run_log->flash_count = 0;
    run_log->beam_count = run_log->slice_count = run_log->life = 0;
    run_log->spacing = FIRST_SPACING;
    run_log->kept_tick = -1;
    run_log->bursts_seen = game->bursts.count;
    add_point(run_log, game);
}

static void drop_oldest_flash(RunLog *run_log)
{
    const LoggedFlash oldest = run_log->flashes[0];
    drop_first(run_log->flashes, sizeof(LoggedFlash), &run_log->flash_count, 1);
    drop_first(run_log->beams, sizeof(Beam), &run_log->beam_count, oldest.beam_count);
    drop_first(run_log->slices, sizeof(Slice), &run_log->slice_count, oldest.slice_count);
    for (int i = 0; i < run_log->flash_count; i++) {
        run_log->flashes[i].first_beam -= oldest.beam_count;
        run_log->flashes[i].first_slice -= oldest.slice_count;
    }
}

static void add_flash(RunLog *run_log, const Game *game, const Fan *fan, bool is_burst)
{
    // One shot in a hall of mirrors must not push out all the others, so it keeps only the beams
    // that bounced least, which come first.
    enum {
        MAX_BEAMS = RUN_LOG_MAX_BEAMS / 16,
        MAX_SLICES = RUN_LOG_MAX_SLICES / 8,
    };
    LoggedFlash flash = {
        .query = fan->query, .is_burst = is_burst, .player = game->player, .tick = game->tick};
    for (; flash.beam_count < int_min(fan->beams.count, MAX_BEAMS); flash.beam_count++) {
        const Beam *beam = &fan->beams.items[flash.beam_count];
        if (beam->first_slice + beam->slice_count > MAX_SLICES) {
            break;
        }
        flash.slice_count = int_max(flash.slice_count, beam->first_slice + beam->slice_count);
    }
    if (flash.slice_count == 0) {
        return;
    }
    while (run_log->flash_count == RUN_LOG_MAX_FLASHES ||
           run_log->beam_count + flash.beam_count > RUN_LOG_MAX_BEAMS ||
           run_log->slice_count + flash.slice_count > RUN_LOG_MAX_SLICES) {
        drop_oldest_flash(run_log);
    }
    flash.first_beam = run_log->beam_count;
    flash.first_slice = run_log->slice_count;
    memcpy(&run_log->beams[flash.first_beam], fan->beams.items,
           (size_t)flash.beam_count * sizeof(Beam));
    memcpy(&run_log->slices[flash.first_slice], fan->slices.items,
           (size_t)flash.slice_count * sizeof(Slice));
    run_log->beam_count += flash.beam_count;
    run_log->slice_count += flash.slice_count;
    run_log->flashes[run_log->flash_count++] = flash;
}

static void add_death(RunLog *run_log, Vec2 position)
{
    if (run_log->death_count == RUN_LOG_MAX_DEATHS) {
        drop_first(run_log->deaths, sizeof(Vec2), &run_log->death_count, 1);
    }
    run_log->deaths[run_log->death_count++] = position;
}

static void begin_life(RunLog *run_log, const Game *game)
{
    // A restart goes back past every checkpoint.
    run_log->kept_tick = cell_equals(game->checkpoint.cell, game->start) ? -1 : run_log->kept_tick;
    for (int i = run_log->point_count - 1; i >= 0 && run_log->points[i].tick > run_log->kept_tick;
         i--) {
        run_log->points[i].is_undone = true;
    }
    for (int i = 0; i < run_log->flash_count; i++) {
        run_log->flashes[i].is_undone |= run_log->flashes[i].tick > run_log->kept_tick;
    }
    run_log->life++;
}

void run_log_tick(RunLog *run_log, const Game *game)
{
    assert(run_log->point_count > 0);
    const Vec2 position = game->player.body.position;
    const bool returns = game_count_events(game, EVENT_RESPAWN) > 0;
    const bool dies = game_count_events(game, EVENT_DEATH) > 0;
    const bool checks_in = game_count_events(game, EVENT_CHECKPOINT) > 0;
    if (returns) {
        begin_life(run_log, game);
    }
    const double gone = vec2_distance(position, run_log->points[run_log->point_count - 1].position);
    if (gone >= run_log->spacing || returns || dies || checks_in || (game->won && gone > 0)) {
        add_point(run_log, game);
    }
    if (checks_in) {
        run_log->kept_tick = game->tick;
    }
    if (dies) {
        add_death(run_log, position);
    }
    if (game_count_events(game, EVENT_SHOT) > 0) {
        add_flash(run_log, game, &game->shot, false);
    }
    run_log->bursts_seen = int_max(run_log->bursts_seen, game->bursts.count - POD_BURSTS_KEPT);
    for (; run_log->bursts_seen < game->bursts.count; run_log->bursts_seen++) {
        add_flash(run_log, game, &game->bursts.fans[run_log->bursts_seen % POD_BURSTS_KEPT], true);
    }
}

void run_log_fan(const RunLog *run_log, int index, Fan *fan)
{
    const LoggedFlash *flash = &run_log->flashes[index];
    fan_clear(fan, flash->query);
    for (int i = 0; i < flash->beam_count; i++) {
        ARRAY_PUSH(fan->beams, run_log->beams[flash->first_beam + i]);
    }
    for (int i = 0; i < flash->slice_count; i++) {
        ARRAY_PUSH(fan->slices, run_log->slices[flash->first_slice + i]);
    }
}
