// The parts of the solver, which only its own files use.
//
// The search is in the manner of Go-Explore. An archive keeps save states of the game, a few for
// each kind of situation. The solver goes back to one that is near the goal or has seldom been
// tried, lets a pilot play on from it at random, and offers the archive whatever that reaches. Once
// a route wins, it is tidied into one that a person could play.
#pragma once

#include "solver/trial.h"

// A binary heap of indexes, as a priority queue. In guide.c.

typedef struct HeapEntry {
    float key;
    int index;
} HeapEntry;

/// All zeroes is an empty heap. Release it with `free(heap.items)`.
typedef ARRAY(HeapEntry) Heap;

void heap_push(Heap *heap, HeapEntry entry);

/// Removes the entry with the least key. The heap must not be empty.
HeapEntry heap_pop(Heap *heap);

// The guide is the heuristic: a guess at how far the player is from winning. It knows the map but
// not the physics, so it only orders the search and never rules anything out. In guide.c.

/// A distance field: the cost from each tile to whatever is to be done next, at one stage of a
/// room.
typedef struct Chart {
    Hash stage;
    float *costs;     ///< Laid out like Level.tiles.
    float later_cost; ///< For all that is left to do after that.
    Vec2 target;      ///< To head straight for from tiles that the costs do not reach.
} Chart;

/// All zeroes is an empty guide.
typedef ARRAY(Chart) Guide;

void guide_destroy(Guide *guide);

/// Covers which lamps burn, which doors are open, and which embers that matter are taken.
Hash guide_stage(const Game *game, SolverRules rules);

/// Returns the chart for the trial's stage. It lasts until the next call.
const Chart *guide_chart(Guide *guide, Trial *trial);

/// Roughly in tiles of level running.
float chart_distance(const Chart *chart, const Game *game);

/// The step, of a few tiles at most, that leads onward from the player.
Vec2 chart_heading(const Chart *chart, const Game *game);

// The archive holds the moments that the search may go back to. They are sorted into niches, each
// of which keeps only a few, so that no amount of digging or waiting in one place crowds out the
// others. In archive.c.

enum {
    ARCHIVE_QUEUES = 4,
};

/// What makes two moments alike.
typedef struct Traits {
    Hash place;   ///< The tile, what the player has left, and what has been achieved.
    Hash setting; ///< What rock has fallen, and where the platforms near by are.
    Hash detail;  ///< Speed, spread, digging: all that differs within a niche.
    int cost;     ///< Of two moments that are alike, the cheaper is better.
    float distance;
} Traits;

/// All zeroes is an empty archive.
typedef struct Archive {
    ARRAY(struct Niche) niches;
    struct ArchiveSlot *slots; ///< A hash table of places and niches.
    int used_slots;
    Heap queues[ARCHIVE_QUEUES]; ///< Of niches, from the greediest order to the most curious.
    int turn;
} Archive;

void archive_destroy(Archive *archive, Trial *trial);

/// Keeps the trial's present if it is new, cheaper or fresher. Returns whether its niche is new.
bool archive_offer(Archive *archive, Trial *trial, Traits traits);

/// Puts the trial back to a moment that deserves another try. The archive must not be empty.
void archive_revisit(Archive *archive, Trial *trial);

/// Whether it has reached the limit on its memory. It must then be offered no more.
bool archive_is_full(const Archive *archive, const Trial *trial);

Traits traits_of(const Trial *trial, const Chart *chart);

/// Covers which sentries are gone, and which pods swell or have burst.
Hash traits_destroyed(const Game *game);

/// Covers roughly where fallen rock lies.
Hash traits_fallen_rock(const Game *game);

// The pilot plays at random, in moves that a person could make, and leans toward the way onward. In
// pilot.c.

/// The odds for one run of moves. They are drawn anew for each, as different obstacles suit
/// different ones.
typedef struct Pilot {
    /// Per cent, for each move.
    int turn_chance, jump_chance, dash_chance, shot_chance, slide_chance;
    double spread; ///< What it narrows or widens the fan to on the way.
} Pilot;

Pilot pilot_create(Trial *trial);

/// Makes one move. `heading` is the way that seems to lead on, and may be zero.
void pilot_move(Pilot *pilot, Trial *trial, Vec2 heading);

// A track is a known route, with a mark every few ticks of where it was then. A trial that comes
// near a mark can join the route there and follow it. In track.c.

enum {
    MARK_TICKS = 3, ///< Between one mark and the next.
    NO_MARK = -1,
};

/// As much of a game as decides whether the same buttons will do about the same.
typedef struct Mark {
    Hash world; ///< The lamps, doors, embers, sentries and pods.
    Hash fallen_rock;
    Vec2 position, velocity;
    Vec2 mover; ///< The centre of the nearest solid that is near, or zero.
    double spread;
    bool has_dash, has_recoil, is_aiming;
} Mark;

/// All zeroes is an empty track.
typedef struct Track {
    Route route;
    ARRAY(Mark) marks;
} Track;

void track_destroy(Track *track);

/// Adds one tick: `held` is about to be played on `game`.
void track_extend(Track *track, const Game *game, SolverRules rules, Buttons held);

/// The mark from `first` on that is most like the trial's present, favouring later ones.
/// Returns NO_MARK if none is much like it.
int track_match(const Track *track, const Trial *trial, int first);

/// Plays the track's buttons from one mark to the next, but for those in `left_out`. If `steers`,
/// it also corrects a drift to either side. Returns the next mark, or NO_MARK if the trial has
/// strayed.
int track_follow(const Track *track, Trial *trial, int mark, Buttons left_out, bool steers);

/// Offers the solver a route that wins from somewhere like the start. It must outlive the solver.
void solver_hint(Solver *solver, const Track *track);

// Tidying makes a winning route shorter and plainer. In tidy.c.

typedef struct Tidy Tidy;

Tidy *tidy_create(const Trial *trial);
void tidy_destroy(Tidy *tidy, Trial *trial);

/// Works a little on the route of `best`, which leads from `start` to a win, and replaces it with
/// any cheaper win. Returns false once there is no more to try.
bool tidy_step(Tidy *tidy, Trial *trial, const Moment *start, Moment *best);
