#pragma once

#include "walkable_space/walkable_space.hpp"

namespace polku::detail {

/// A lower bound on the cost from any point to the nearest goal.
class Heuristic {
 public:
  Heuristic(const WalkableSpace& space, const std::vector<MeshPoint>& goals);

  /// The most that the bound can change in one map unit.
  double rate() const { return rate_; }

  double from(Point point) const {
    double least = kInfinity;
    for (const Anchor& anchor : anchors_) least = std::min(least, anchor.bound + rate_ * distance(anchor.at, point));
    return least;
  }

 private:
  /// A point with a known bound: a goal, or the start of a link that is cheaper than walking.
  struct Anchor {
    Point at;
    double bound;
  };

  double rate_;
  std::vector<Anchor> anchors_;
};

}  // namespace polku::detail
