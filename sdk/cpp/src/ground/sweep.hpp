#pragma once

#include "ground/mesh_point.hpp"

namespace polku::detail {

/// Directions from `low` clockwise to `high`, less than half a turn, as vectors of any length.
struct Cone {
  Point low, high;

  bool contains(Point direction) const {
    return cross(low, direction) >= -kCollinear && cross(direction, high) >= -kCollinear;
  }
  bool hasWidth() const { return cross(low, high) > kCollinear; }
};

/// A visibility sweep: finds everything visible from a mesh point across ground of one rate. It narrows a cone of sight
/// from polygon to polygon, a method known as triangular expansion. It calls these methods of the visitor, possibly
/// more than once for the same thing. A null cone means every direction.
///
///     visitPolygon(int polygon, const Cone*)
///     visitVertex(int edge)                    the point where the edge starts
///     visitBorder(int edge, const Cone*)       an edge with open ground of another rate behind it
template <typename SweepVisitor>
class Sweep {
 public:
  Sweep(const MeshPoint& from, double rate, SweepVisitor& visitor)
      : from_(from), field_(*from.field), mesh_(field_.mesh), rate_(rate), visitor_(visitor) {}

  /// With any limits, it looks past the mesh point's own polygons only in those directions.
  void run(const std::vector<Cone>& limits) {
    for (int polygon : from_.polygons) {
      if (field_.rate[polygon] == rate_) begin(polygon, limits);
    }
    while (!pending_.empty()) {
      const Beam beam = pending_.back();
      pending_.pop_back();
      follow(beam);
    }
  }

 private:
  /// A cone about to enter a polygon by one of its edges.
  struct Beam {
    Cone cone;
    int entry;
    int polygonsCrossed;
  };

  /// Cones of zero width are dropped, so nothing is seen through a single point. No cone enters a polygon twice, so the
  /// count only guards against a damaged mesh.
  void passOver(int edge, const Cone& cone, int polygonsCrossed) {
    if (!cone.hasWidth() || polygonsCrossed > mesh_.polygonCount()) return;
    pending_.push_back({cone, mesh_.edges[edge].twin, polygonsCrossed});
  }

  /// Whether the sweep stops at the edge.
  bool meetsBoundary(int edge, const Cone* cone) {
    const double beyond = field_.rateAcross(edge);
    if (beyond != rate_ && beyond != kInfinity) visitor_.visitBorder(edge, cone);
    return beyond != rate_;
  }

  void begin(int polygon, const std::vector<Cone>& limits) {
    visitor_.visitPolygon(polygon, nullptr);
    for (int edge = mesh_.firstEdge[polygon]; edge < mesh_.firstEdge[polygon + 1]; edge++) {
      visitor_.visitVertex(edge);
      const Cone cone{mesh_.startOf(edge) - from_.at, mesh_.endOf(edge) - from_.at};
      if (meetsBoundary(edge, nullptr) || !cone.hasWidth()) continue;
      if (limits.empty()) passOver(edge, cone, 1);
      for (const Cone& limit : limits) {
        const bool startsInside = limit.contains(cone.low);
        if (!startsInside && !cone.contains(limit.low)) continue;
        passOver(edge, {startsInside ? cone.low : limit.low, cross(cone.high, limit.high) > 0 ? cone.high : limit.high},
                 1);
      }
    }
  }

  void follow(const Beam& beam) {
    const auto& edges = mesh_.edges;
    const Cone& cone = beam.cone;
    visitor_.visitPolygon(edges[beam.entry].polygon, &cone);
    Point low = cone.low;
    for (int edge = edges[beam.entry].next; edge != beam.entry; edge = edges[edge].next) {
      const int end = edges[edge].next;
      const Point toEnd = edges[end].start - from_.at;
      const double pastLow = cross(cone.low, toEnd), shortOfHigh = cross(toEnd, cone.high);
      if (pastLow < -kCollinear) continue;
      if (shortOfHigh >= -kCollinear && end != beam.entry) visitor_.visitVertex(end);
      if (!meetsBoundary(edge, &cone))
        passOver(edge, {low, shortOfHigh > 0 ? toEnd : cone.high}, beam.polygonsCrossed + 1);
      if (shortOfHigh < -kCollinear) break;
      // `low` never turns back, so cones cannot overlap and multiply, even in a damaged polygon that is not convex.
      if (cross(low, toEnd) > 0) low = toEnd;
    }
  }

  const MeshPoint& from_;
  const CostField& field_;
  const Mesh& mesh_;
  const double rate_;
  SweepVisitor& visitor_;
  std::vector<Beam> pending_;
};

}  // namespace polku::detail
