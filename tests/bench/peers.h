// What the benchmark asks of each method. It is plain enough for the peers written in C++.
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct PeerPoint {
    double x, y;
} PeerPoint;

typedef struct PeerEdge {
    PeerPoint from, to;
} PeerEdge;

enum {
    PEER_ROCK = 1,
    PEER_MIRROR = 2,
    PEER_MAX_BOUNCES = 8,
};

/// A map, as both a grid and merged edges.
typedef struct PeerMap {
    int width, height;
    const unsigned char *blocked; ///< In row order: 0, PEER_ROCK or PEER_MIRROR.
    const PeerEdge *edges;
    int edge_count;
} PeerMap;

/// Aim and spread are whole degrees, and the spread is even.
typedef struct PeerFan {
    PeerPoint origin;
    int aim, spread;
    double range;
} PeerFan;

/// Casts one ray a degree, both sides included, and writes each one's length.
typedef struct RayPeer {
    void *(*create)(const PeerMap *map);
    void (*cast)(void *peer, const PeerFan *fan, float *lengths);
    void (*destroy)(void *peer);
} RayPeer;

/// Finds all that is visible from each of a list of points, which it may study beforehand.
typedef struct VisibilityPeer {
    void *(*create)(const PeerMap *map, const PeerFan *fans, int count);
    void (*query)(void *peer, int index);
    double (*area)(void *peer); ///< Of the last query.
    void (*destroy)(void *peer);
} VisibilityPeer;

typedef struct PeerBody {
    PeerPoint half_size;
    double gravity, max_fall_speed, jump_speed;
} PeerBody;

/// Moves one box.
typedef struct BodyPeer {
    void *(*create)(const PeerMap *map, const PeerBody *body);
    void (*place)(void *peer, PeerPoint centre);
    /// One tick at sideways speed `run`, with a jump if asked and on the ground.
    PeerPoint (*step)(void *peer, double run, bool jump);
    void (*destroy)(void *peer);
} BodyPeer;

extern const RayPeer GRID_RAYS;
extern const RayPeer BOUNCING_GRID_RAYS; ///< Its lengths are those of the whole paths.
extern const RayPeer BOX2D_RAYS;
extern const BodyPeer BOX2D_BODY;
extern const VisibilityPeer CGAL_VISIBILITY;

#ifdef __cplusplus
}
#endif
