// What happened in one tick, for the picture and the sound. The rules never read it.
#pragma once

#include "game/tile.h"

enum {
    EVENTS_MAX = 128, ///< In one tick.
};

typedef enum EventKind {
    EVENT_JUMP,
    EVENT_WALL_JUMP,
    EVENT_LAND, ///< `vector` is the velocity before landing.
    EVENT_DASH,
    EVENT_SHOT,  ///< Game.shot holds its fan.
    EVENT_BREAK, ///< `tile` is what broke.
    EVENT_CRYSTAL,
    EVENT_CHECKPOINT,
    EVENT_DEATH,
    EVENT_RESPAWN,
    EVENT_WIN,
    EVENT_RECOIL,
    EVENT_ALERT,      ///< A sentry or an Eye has seen the player.
    EVENT_FIRE,       ///< A sentry fires along `vector`.
    EVENT_BULLET_HIT, ///< A wall stops a bullet.
    EVENT_BULLET_WIPED,
    EVENT_RICOCHET, ///< A mirror sends a bullet on along `vector`.
    EVENT_LAMP,
    EVENT_DOOR,
    EVENT_EMBER,
    EVENT_ROCK_LOOSE,
    EVENT_ROCK_LAND, ///< One for each tile that meets the ground.
    EVENT_CRUSH,     ///< A sentry is crushed.
    EVENT_DAZZLE,    ///< A shot dazzles a sentry.
    EVENT_BURN,      ///< A burst or a beacon destroys a sentry.
    EVENT_SWELL,     ///< A pod is set off.
    EVENT_BURST,     ///< Game.bursts holds its fan.
    EVENT_WOUND,     ///< Beacons wound an Eye.
    EVENT_SHUTTER,   ///< A shutter of the great window slams.
    EVENT_KIND_COUNT,
} EventKind;

typedef struct Event {
    EventKind kind;
    Vec2 position;
    Vec2 vector; ///< The way that it went, where that means something.
    Tile tile;
    int mass; ///< For rock that comes loose or lands: how many tiles the whole piece has.
} Event;

typedef struct Events {
    Event items[EVENTS_MAX];
    int count;
} Events;

/// Drops the event if the list is full, which costs only a little dust.
static inline void events_add(Events *events, Event event)
{
    if (events->count < EVENTS_MAX) {
        events->items[events->count++] = event;
    }
}
