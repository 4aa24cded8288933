// Box2D 2.4, set up as its manual advises: one static body of one-sided edges with ghost vertices,
// a box with fixed rotation and no friction, and the recommended solver iterations.
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include <box2d/box2d.h>

#include "bench/peers.h"

namespace
{

b2Vec2 to_box2d(PeerPoint point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

struct Scene {
    b2World world{{0, 0}};
    b2Body *box = nullptr;
    PeerBody settings{};
    std::array<b2Vec2, 360> directions{};
    float longest;

    explicit Scene(const PeerMap &map)
        : longest(static_cast<float>(std::hypot(map.width, map.height)))
    {
        std::map<std::pair<double, double>, PeerPoint> before;
        std::map<std::pair<double, double>, PeerPoint> after;
        for (int i = 0; i < map.edge_count; i++) {
            const PeerEdge &edge = map.edges[i];
            before[{edge.to.x, edge.to.y}] = edge.from;
            after[{edge.from.x, edge.from.y}] = edge.to;
        }
        const b2BodyDef fixed;
        b2Body *ground = world.CreateBody(&fixed);
        for (int i = 0; i < map.edge_count; i++) {
            const PeerEdge &edge = map.edges[i];
            // An edge that ends against the middle of another has no neighbour there.
            const auto previous = before.try_emplace({edge.from.x, edge.from.y}, edge.to).first;
            const auto next = after.try_emplace({edge.to.x, edge.to.y}, edge.from).first;
            b2EdgeShape shape;
            shape.SetOneSided(to_box2d(previous->second), to_box2d(edge.from), to_box2d(edge.to),
                              to_box2d(next->second));
            ground->CreateFixture(&shape, 0);
        }
        for (size_t degrees = 0; degrees < directions.size(); degrees++) {
            const double radians = static_cast<double>(degrees) * M_PI / 180;
            directions[degrees] = to_box2d({std::cos(radians), std::sin(radians)});
        }
    }
};

struct Nearest : b2RayCastCallback {
    float fraction = 1;

    float ReportFixture(b2Fixture * /*fixture*/, const b2Vec2 & /*point*/,
                        const b2Vec2 & /*normal*/, float found) override
    {
        fraction = found;
        return found;
    }
};

void *create_for_rays(const PeerMap *map)
{
    return new Scene(*map);
}

void cast(void *peer, const PeerFan *fan, float *lengths)
{
    const Scene &scene = *static_cast<Scene *>(peer);
    const b2Vec2 origin = to_box2d(fan->origin);
    const float range = std::fmin(static_cast<float>(fan->range), scene.longest);
    for (int i = 0; i <= fan->spread; i++) {
        Nearest nearest;
        const b2Vec2 direction = scene.directions[(fan->aim - fan->spread / 2 + i + 360) % 360];
        scene.world.RayCast(&nearest, origin, origin + range * direction);
        lengths[i] = nearest.fraction * range;
    }
}

void *create_with_box(const PeerMap *map, const PeerBody *body)
{
    auto *scene = new Scene(*map);
    scene->settings = *body;
    scene->world.SetGravity(to_box2d({0, body->gravity}));
    scene->world.SetAutoClearForces(false);
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    moving.allowSleep = false;
    scene->box = scene->world.CreateBody(&moving);
    b2PolygonShape shape;
    shape.SetAsBox(static_cast<float>(body->half_size.x), static_cast<float>(body->half_size.y));
    scene->box->CreateFixture(&shape, 1)->SetFriction(0);
    return scene;
}

void place(void *peer, PeerPoint centre)
{
    b2Body *box = static_cast<Scene *>(peer)->box;
    box->SetTransform(to_box2d(centre), 0);
    box->SetLinearVelocity({0, 0});
}

bool is_grounded(const b2Body &box)
{
    for (const b2ContactEdge *link = box.GetContactList(); link != nullptr; link = link->next) {
        if (link->contact->IsTouching()) {
            b2WorldManifold manifold;
            link->contact->GetWorldManifold(&manifold);
            if (manifold.normal.y < -0.64F) {
                return true;
            }
        }
    }
    return false;
}

PeerPoint step(void *peer, double run, bool jump)
{
    Scene &scene = *static_cast<Scene *>(peer);
    const double fall = std::fmin(scene.box->GetLinearVelocity().y, scene.settings.max_fall_speed);
    const bool jumps = jump && is_grounded(*scene.box);
    scene.box->SetLinearVelocity(to_box2d({run, jumps ? -scene.settings.jump_speed : fall}));
    scene.world.Step(1.0F / 60, 8, 3);
    return {scene.box->GetPosition().x, scene.box->GetPosition().y};
}

void destroy(void *peer)
{
    delete static_cast<Scene *>(peer);
}

} // namespace

const RayPeer BOX2D_RAYS = {create_for_rays, cast, destroy};
const BodyPeer BOX2D_BODY = {create_with_box, place, step, destroy};
