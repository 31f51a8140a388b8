#pragma once

#include "ground/field.hpp"

namespace polku::detail {

/// Directions from `low` clockwise to `high`, less than half a turn, as vectors of any length.
struct Cone {
  Point low, high;

  bool holds(Point direction) const { return cross(low, direction) >= -kInLine && cross(direction, high) >= -kInLine; }
  bool hasWidth() const { return cross(low, high) > kInLine; }
};

/// Finds all that can be seen from a spot across ground of one rate, by narrowing cones from polygon to polygon.
/// It tells the onlooker, of some things twice, where a cone of null is every direction:
///
///     seePolygon(int polygon, const Cone*)
///     seeVertex(int edge)                    the point where the edge starts
///     seeBorder(int edge, const Cone*)       an edge with open ground of another rate behind it
template <typename Onlooker>
class Sweep {
 public:
  Sweep(const Spot& from, double rate, Onlooker& onlooker)
      : from_(from), field_(*from.field), mesh_(field_.mesh), rate_(rate), onlooker_(onlooker) {}

  /// With any limits, it looks past the spot's own polygons only in those directions.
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

  /// Cones of no width are dropped, so nothing is seen through a mere point. None enters a polygon twice, so the count
  /// only guards against a mesh that is damaged.
  void passOver(int edge, const Cone& cone, int polygonsCrossed) {
    if (!cone.hasWidth() || polygonsCrossed > mesh_.polygonCount()) return;
    pending_.push_back({cone, mesh_.edges[edge].twin, polygonsCrossed});
  }

  /// Whether the sweep stops at the edge.
  bool meetsBoundary(int edge, const Cone* cone) {
    const double beyond = field_.rateAcross(edge);
    if (beyond != rate_ && beyond != kInfinity) onlooker_.seeBorder(edge, cone);
    return beyond != rate_;
  }

  void begin(int polygon, const std::vector<Cone>& limits) {
    onlooker_.seePolygon(polygon, nullptr);
    for (int edge = mesh_.firstEdge[polygon]; edge < mesh_.firstEdge[polygon + 1]; edge++) {
      onlooker_.seeVertex(edge);
      const Cone cone{mesh_.startOf(edge) - from_.at, mesh_.endOf(edge) - from_.at};
      if (meetsBoundary(edge, nullptr) || !cone.hasWidth()) continue;
      if (limits.empty()) passOver(edge, cone, 1);
      for (const Cone& limit : limits) {
        const bool startsInside = limit.holds(cone.low);
        if (!startsInside && !cone.holds(limit.low)) continue;
        passOver(edge, {startsInside ? cone.low : limit.low, cross(cone.high, limit.high) > 0 ? cone.high : limit.high},
                 1);
      }
    }
  }

  void follow(const Beam& beam) {
    const auto& edges = mesh_.edges;
    const Cone& cone = beam.cone;
    onlooker_.seePolygon(edges[beam.entry].polygon, &cone);
    Point low = cone.low;
    for (int edge = edges[beam.entry].next; edge != beam.entry; edge = edges[edge].next) {
      const int end = edges[edge].next;
      const Point toEnd = edges[end].start - from_.at;
      const double pastLow = cross(cone.low, toEnd), shortOfHigh = cross(toEnd, cone.high);
      if (pastLow < -kInLine) continue;
      if (shortOfHigh >= -kInLine && end != beam.entry) onlooker_.seeVertex(end);
      if (!meetsBoundary(edge, &cone))
        passOver(edge, {low, shortOfHigh > 0 ? toEnd : cone.high}, beam.polygonsCrossed + 1);
      if (shortOfHigh < -kInLine) break;
      // It never turns back, so that cones cannot overlap and multiply, even in a polygon that damage has dented.
      if (cross(low, toEnd) > 0) low = toEnd;
    }
  }

  const Spot& from_;
  const Field& field_;
  const Mesh& mesh_;
  const double rate_;
  Onlooker& onlooker_;
  std::vector<Beam> pending_;
};

}  // namespace polku::detail
