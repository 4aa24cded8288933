// CGAL's triangular expansion, with the exact kernel that it requires. The triangulation, and the
// face that holds each origin, are found before the clock starts, and the output is left
// unregularised, which is the cheaper choice.
#include <vector>

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include "bench/peers.h"

namespace
{

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Point = Kernel::Point_2;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;

struct Scene {
    Arrangement walls;
    CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> visibility;
    std::vector<Point> origins;
    std::vector<Arrangement::Face_const_handle> faces;
    Arrangement output;
    Arrangement::Face_handle visible;
};

void *create(const PeerMap *map, const PeerFan *fans, int count)
{
    auto *scene = new Scene;
    std::vector<Kernel::Segment_2> segments;
    for (int i = 0; i < map->edge_count; i++) {
        const PeerEdge &edge = map->edges[i];
        segments.emplace_back(Point(edge.from.x, edge.from.y), Point(edge.to.x, edge.to.y));
    }
    CGAL::insert(scene->walls, segments.begin(), segments.end());
    scene->visibility.attach(scene->walls);

    const CGAL::Arr_walk_along_line_point_location<Arrangement> locator(scene->walls);
    for (int i = 0; i < count; i++) {
        scene->origins.emplace_back(fans[i].origin.x, fans[i].origin.y);
        Arrangement::Face_const_handle face;
        CGAL::assign(face, locator.locate(scene->origins.back()));
        scene->faces.push_back(face);
    }
    return scene;
}

void query(void *peer, int index)
{
    Scene &scene = *static_cast<Scene *>(peer);
    scene.visible =
        scene.visibility.compute_visibility(scene.origins[index], scene.faces[index], scene.output);
}

double area(void *peer)
{
    const auto first = static_cast<Scene *>(peer)->visible->outer_ccb();
    double doubled = 0;
    auto edge = first;
    do {
        const Point &from = edge->source()->point();
        const Point &to = edge->target()->point();
        doubled += CGAL::to_double(from.x() * to.y() - from.y() * to.x());
    } while (++edge != first);
    return doubled / 2;
}

void destroy(void *peer)
{
    delete static_cast<Scene *>(peer);
}

} // namespace

const VisibilityPeer CGAL_VISIBILITY = {create, query, area, destroy};
