#pragma once

#include "search/territory.hpp"

namespace polku::detail {

/// A point of a route while it is being worked on.
struct Stop {
  Spot spot;
  /// The border edge along which it may slide.
  int border = kNone;
  /// The link that leads from here to the next stop.
  const Hop* hop = nullptr;
};

using Stops = std::vector<Stop>;

/// Slides each crossing along its border and drops needless stops. Every change is priced by rays, so none cuts
/// through a wall or dear ground. Returns the route's cost.
double straighten(Stops& stops);

}  // namespace polku::detail
