#pragma once

#include "search/a_star.hpp"

namespace polku::detail {

/// Finds paths in one walkable space, and caches the graphs that it has searched.
class Router {
 public:
  Router(const NavScene& navScene, const QueryFilter& filter);

  WalkableSpace& space() { return space_; }
  Path findPath(Place from, Place to, bool partial);

 private:
  struct Route {
    RoutePoints routePoints;
    double cost = kInfinity;
  };

  Route cheapestRoute(const std::vector<MeshPoint>& starts, const std::vector<MeshPoint>& goals);

  WalkableSpace space_;
  const double maxPortalLength_;
  /// By the length of their graph's portals.
  std::map<double, AStar> searches_;
};

}  // namespace polku::detail
