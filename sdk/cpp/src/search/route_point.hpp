#pragma once

#include "walkable_space/walkable_space.hpp"

namespace polku::detail {

/// A point of a route, before the route is turned into a `Path`.
struct RoutePoint {
  MeshPoint meshPoint;
  /// The border edge along which it may slide.
  int border = kNone;
  /// The link that leads from here to the next point.
  const DirectedLink* link = nullptr;
};

using RoutePoints = std::vector<RoutePoint>;

/// Slides each crossing point along its border and removes unnecessary points. Each change is checked with raycasts, so
/// none passes through a wall or expensive ground. Returns the route's cost.
double straighten(RoutePoints& routePoints);

}  // namespace polku::detail
