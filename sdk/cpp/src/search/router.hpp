#pragma once

#include "search/a_star.hpp"

namespace polku::detail {

/// Finds paths in one territory, and keeps the graphs that it has searched.
class Router {
 public:
  Router(const World& world, const Rules& rules);

  Territory& territory() { return territory_; }
  Path findPath(Place from, Place to, bool partial);

 private:
  struct Route {
    Stops stops;
    double cost = kInfinity;
  };

  Route cheapestRoute(const std::vector<Spot>& starts, const std::vector<Spot>& goals);

  Territory territory_;
  const double longestGate_;
  /// By the length of their graph's gates.
  std::map<double, AStar> searches_;
};

}  // namespace polku::detail
