#include "ground/mesh_point.hpp"

namespace polku::detail {
namespace {

/// A ray that passes this near a vertex, in map units, goes through it.
constexpr double kGraze = 1e-7;

/// The cheapest polygon at the mesh point that a line towards the target enters, or kNone.
int polygonTowards(const MeshPoint& from, Point to) {
  const CostField& field = *from.field;
  const Mesh& mesh = field.mesh;
  int best = kNone;
  for (int polygon : from.polygons) {
    bool leadsIn = true;
    for (int edge = mesh.firstEdge[polygon]; leadsIn && edge < mesh.firstEdge[polygon + 1]; edge++) {
      const Point a = mesh.startOf(edge), b = mesh.endOf(edge);
      leadsIn = turn(a, b, from.at) > kCollinear || turn(a, b, to) >= -kCollinear;
    }
    if (leadsIn && (best == kNone || field.rate[polygon] < field.rate[best])) best = polygon;
  }
  return best;
}

struct Exit {
  int edge = kNone;
  /// From the ray's origin.
  double along = kInfinity;
  /// Through the point where the edge starts.
  bool isAtVertex = false;
};

Exit exitFrom(const Mesh& mesh, int polygon, Point origin, Point direction, double travelled) {
  Exit best;
  for (int edge = mesh.firstEdge[polygon]; edge < mesh.firstEdge[polygon + 1]; edge++) {
    const Point a = mesh.startOf(edge), b = mesh.endOf(edge);
    const double side = cross(direction, a - origin), endSide = cross(direction, b - origin);
    const bool isAtVertex = std::abs(side) <= kGraze;
    if (!isAtVertex && !(side < 0 && endSide > kGraze)) continue;
    double along = dot(direction, a - origin);
    if (!isAtVertex) along += dot(direction, b - a) * side / (side - endSide);
    if (along < best.along && (!isAtVertex || along > travelled + kGraze)) {
      best = {edge, std::max(along, travelled), isAtVertex};
    }
  }
  return best;
}

}  // namespace

double straightCost(const MeshPoint& from, Point to) {
  const CostField& field = *from.field;
  const Mesh& mesh = field.mesh;
  const double length = distance(from.at, to);
  if (length == 0) return 0;
  const Point direction = (to - from.at) / length;
  double travelled = 0, cost = 0;
  int polygon = polygonTowards(from, to);
  // No ray enters a polygon twice, so the count only guards against a mesh that is damaged.
  for (int steps = mesh.polygonCount(); polygon != kNone && steps >= 0; steps--) {
    const Exit out = exitFrom(mesh, polygon, from.at, direction, travelled);
    const bool stops = out.edge == kNone || (!out.isAtVertex && field.isWall(out.edge));
    // A target on a wall counts as reached, however shallow the angle.
    if ((out.edge != kNone && out.along >= length - kGraze) || (stops && mesh.polygonContains(polygon, to))) {
      return cost + (length - travelled) * field.rate[polygon];
    }
    if (stops) break;
    cost += (out.along - travelled) * field.rate[polygon];
    travelled = out.along;
    polygon = out.isAtVertex ? polygonTowards(meshPointAtVertex(field, out.edge), to)
                             : mesh.edges[mesh.edges[out.edge].twin].polygon;
  }
  return kInfinity;
}

}  // namespace polku::detail
