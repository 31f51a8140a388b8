#pragma once

#include "search/territory.hpp"

namespace polku::detail {

/// A lower bound on the cost from any point to the nearest goal.
class Estimate {
 public:
  Estimate(const Territory& territory, const std::vector<Spot>& goals);

  /// The most that the bound can change in one map unit.
  double rate() const { return rate_; }

  double from(Point point) const {
    double least = kInfinity;
    for (const Beacon& beacon : beacons_) least = std::min(least, beacon.bound + rate_ * distance(beacon.at, point));
    return least;
  }

 private:
  /// A point with a known bound: a goal, or the mouth of a link that is cheaper than walking.
  struct Beacon {
    Point at;
    double bound;
  };

  double rate_;
  std::vector<Beacon> beacons_;
};

}  // namespace polku::detail
