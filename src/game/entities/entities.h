// Each type of entity that affects play: an enum that indexes its settings, a struct for its state,
// and what others may ask of it. Its behaviour is in the file of its name, in this folder.
#pragma once

#include "fan/fan.h"
#include "game/level.h"
#include "physics/body.h"

// A sentry watches through a clipped fan, warns, and fires. It may sweep, patrol, or both.

#define SENTRY_RADIUS 0.4

enum {
    SENTRY_AIM,
    SENTRY_SPREAD,
    SENTRY_RANGE,
    SENTRY_SWEEP,
    SENTRY_PERIOD,
    SENTRY_OFFSET,
    SENTRY_PATROL,
    SENTRY_SPEED,
    SENTRY_WARN,
    SENTRY_RELOAD,
    SENTRY_BULLET_SPEED,
};

typedef enum SentryPhase {
    SENTRY_WATCHING,
    SENTRY_WARNING,
    SENTRY_RELOADING,
    SENTRY_DAZZLED,
} SentryPhase;

typedef struct Sentry {
    Body body;
    double aim;  ///< Where it looks.
    Vec2 target; ///< What it will fire at, which may lie behind a mirror.
    SentryPhase phase;
    int phase_ticks; ///< Until the phase ends.
    int sweep_ticks; ///< How long it has swept, which it does only while it watches.
    int turn_ticks;  ///< Until a patrol has gone far enough to turn again.
    int pause_ticks; ///< Until it stops standing, where it has no room to walk.
    int wary_ticks;  ///< Until a shot can dazzle it again.
    bool is_gone;
} Sentry;

/// What a sentry at `position` sees when it looks along `aim`.
FanQuery sentry_query(const EntitySpec *spec, Vec2 position, double aim);

// A lamp burns for a while when a shot or a beacon lights it. Once its whole group burns at the
// same time, they burn for good, and the group's doors open.

#define LAMP_RADIUS 0.3

enum {
    LAMP_GROUP,
    LAMP_BURN,
};

typedef struct Lamp {
    int burn_ticks; ///< Until it goes out.
    bool burns_for_good;
} Lamp;

static inline bool lamp_burns(const Lamp *lamp)
{
    return lamp->burns_for_good || lamp->burn_ticks > 0;
}

static inline bool lamp_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_LAMP && spec->settings[LAMP_GROUP] == group;
}

// A door blocks bodies, bullets and light until its lamps all burn, or an Eye is wounded. Then it
// slides open for good: upward, or to the left if it is wider than it is tall.

enum {
    DOOR_GROUP,
    DOOR_WIDTH,
    DOOR_HEIGHT,
};

typedef struct Door {
    bool is_unlocked;
    bool has_let_go;    ///< The rock that lay on it has been loosened.
    double slide_ticks; ///< How long it has been sliding. Whole, unless it is interpolated.
} Door;

/// Whether `opener` is a lamp of the door's group, or an Eye whose wound unlocks that.
bool door_is_opened_by(const EntitySpec *door, const EntitySpec *opener);

void door_unlock_group(Game *game, double group);

/// From its unlocking until it is out of the way of light and rock.
bool door_is_opening(const Door *door);

/// The whole doorway.
Box door_frame(const EntitySpec *spec);

/// Of the part that still shows, which shares the doorway's top left corner.
Vec2 door_half_size(const Door *door, const EntitySpec *spec);

static inline bool door_is_in_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_DOOR && spec->settings[DOOR_GROUP] == group;
}

// A platform is a solid that glides to and fro on a straight rail.

#define PLATFORM_THICKNESS 0.5

enum {
    PLATFORM_WIDTH,
    PLATFORM_DX,
    PLATFORM_DY,
    PLATFORM_PERIOD,
    PLATFORM_OFFSET,
    PLATFORM_WAIT,
};

typedef struct Platform {
    Vec2 position, velocity; ///< Of its centre.
    int trip_ticks;          ///< Since its round trip began.
    int boarded_ticks;       ///< How long it has been stood on while it waits.
} Platform;

/// The path of its centre.
Segment platform_rail(const EntitySpec *spec);

Vec2 platform_half_size(const EntitySpec *spec);

// A pod swells and bursts when light touches it, and bursts at once under falling rock. The burst
// is a full circle of light, clipped and reflected like any fan: so a shadow is cover from it, and
// glass is not.

#define POD_BODY_RADIUS 0.4

enum {
    POD_RADIUS, ///< Of its burst.
};

enum {
    POD_SWELL_TICKS = 27,
    POD_BURSTS_KEPT = 32,
};

typedef enum PodPhase {
    POD_RESTING,
    POD_SWELLING,
    POD_GONE,
} PodPhase;

typedef struct Pod {
    PodPhase phase;
    /// The Game.tick in which it bursts, or did. A count would run down a tick sooner if
    /// the pod came later in the list than what set it off.
    int burst_tick;
} Pod;

/// The latest bursts, for the picture. By then the rock that shaped them is gone.
typedef struct PodBursts {
    Fan fans[POD_BURSTS_KEPT]; ///< Burst number `n` is at `n % POD_BURSTS_KEPT`.
    int count;                 ///< Since the game was created.
} PodBursts;

/// The burst of this pod.
FanQuery pod_query(const EntitySpec *spec);

// A beacon shines a steady fan, which the player steers by carving rock and dropping mirrors. It
// keeps lamps burning, sets off pods and burns sentries away.

enum {
    BEACON_AIM,
    BEACON_SPREAD,
    BEACON_RANGE,
    BEACON_SWEEP,
    BEACON_PERIOD,
    BEACON_OFFSET,
};

typedef struct Beacon {
    double aim;
    int sweep_ticks; ///< How long it has swept.
} Beacon;

/// Its light when it points along `aim`.
FanQuery beacon_query(const EntitySpec *spec, double aim);

// The Eye is a huge watcher. Its gaze is a fan like any other, which hunts the player, kills one
// who stays in it, and eats the brittle rock that would be cover. Only beacons hurt it, and each
// wound takes one more of them at once than the last.

#define EYE_RADIUS 2.0

enum {
    EYE_AIM,
    EYE_SPREAD,
    EYE_RANGE,
    EYE_SWEEP,
    EYE_PERIOD,
    EYE_OFFSET,
    EYE_CHASE,
    EYE_WARN,
    EYE_BITE,
    EYE_LIVES,
    EYE_GROUP,
};

enum {
    EYE_SCORCH_TICKS = 40, ///< Light must stay this long to wound it, so a passing beam does not.
    EYE_WAKE_TICKS = 75,   ///< It is shut for this long at the start and after a return,
    EYE_WINCE_TICKS = 120, ///< and for this long after a wound.
};

typedef struct Eye {
    double bearing; ///< The middle of its sweep, which follows the player.
    double aim;
    int wounds;
    int beacons;      ///< How many shine on it in this tick.
    int scorch_ticks; ///< How long there have been more of those than it has wounds.
    int shut_ticks;   ///< Until it opens. After the last wound, until it has faded away.
    int sweep_ticks;  ///< How far its sweep has come. A tick counts for more with each wound.
    int stare_ticks;  ///< How long the player has been in its gaze.
    int bite_ticks;   ///< Since it last ate rock.
} Eye;

static inline bool eye_is_out(const Eye *eye, const EntitySpec *spec)
{
    return eye->wounds >= spec->settings[EYE_LIVES];
}

static inline bool eye_gazes(const Eye *eye, const EntitySpec *spec)
{
    return eye->shut_ticks == 0 && !eye_is_out(eye, spec);
}

/// It is 1 until the last wound, and then fades to 0.
static inline double eye_presence(const Eye *eye, const EntitySpec *spec)
{
    return eye_is_out(eye, spec) ? (double)eye->shut_ticks / EYE_WINCE_TICKS : 1;
}

/// Whether `spec` is an Eye, and one of its wounds opens the doors of `group`.
static inline bool eye_opens_group(const EntitySpec *spec, double group)
{
    return spec->type == &ENTITY_EYE && group >= spec->settings[EYE_GROUP] &&
           group < spec->settings[EYE_GROUP] + spec->settings[EYE_LIVES];
}

/// Its gaze when it looks along `aim`.
FanQuery eye_query(const EntitySpec *spec, double aim);

/// How much of the day the game's Eyes let in: from 0 while any lives to 1 once all have faded.
double eye_daylight(const Game *game);

// An ember is an optional prize.

typedef struct Ember {
    bool is_taken;
} Ember;

/// How many embers the player holds.
int ember_count_taken(const Game *game);

/// The state of one entity. It holds no pointers, so that a copy of its bytes saves it.
typedef struct Entity {
    int kept; ///< What its type's `keep` gave at the checkpoint, or 0. A death leaves only this.
    union {
        Beacon beacon;
        Door door;
        Ember ember;
        Eye eye;
        Lamp lamp;
        Platform platform;
        Pod pod;
        Sentry sentry;
    };
} Entity;
