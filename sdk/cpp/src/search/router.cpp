#include "search/router.hpp"

namespace polku::detail {
namespace {

/// A route this near the estimate, as a share, cannot be bettered by enough to matter.
constexpr double kCloseEnoughUniform = 1e-9, kCloseEnoughPriced = 2e-3;
/// A priced route is searched again with gates a quarter as long, until it is this many gates long.
constexpr double kGatesInRoute = 24;
constexpr double kShortestGate = 1.0 / 16;

double walkedLength(const Stops& stops) {
  double length = 0;
  for (std::size_t i = 1; i < stops.size(); i++) {
    if (!stops[i - 1].hop) length += distance(stops[i - 1].spot.at, stops[i].spot.at);
  }
  return length;
}

double uniformCost(const Stops& stops, double rate) {
  double cost = rate * walkedLength(stops);
  for (const Stop& stop : stops) cost += stop.hop ? stop.hop->cost : 0;
  return cost;
}

bool isPassedStraight(const Stops& stops, std::size_t i) {
  if (i == 0 || i + 1 == stops.size() || stops[i - 1].hop || stops[i].hop) return false;
  const Point from = stops[i - 1].spot.at, via = stops[i].spot.at, to = stops[i + 1].spot.at;
  return dot(via - from, to - via) > 0 && std::abs(turn(from, via, to)) <= kInLine * kInLine;
}

std::vector<PathPoint> pointsOf(const Stops& stops) {
  std::vector<PathPoint> points;
  for (std::size_t i = 0; i < stops.size(); i++) {
    const Stop& stop = stops[i];
    if (!points.empty() && !points.back().link && stop.spot.at == Point{points.back().x, points.back().y}) {
      points.pop_back();
    } else if (isPassedStraight(stops, i)) {
      continue;
    }
    points.push_back({stop.spot.place(), stop.hop ? stop.hop->link : nullptr});
  }
  return points;
}

template <typename Test>
std::vector<Spot> spotsWhere(const std::vector<Spot>& spots, Test test) {
  std::vector<Spot> kept;
  for (const Spot& spot : spots) {
    if (test(spot)) kept.push_back(spot);
  }
  return kept;
}

Path noPath(Status status) { return {status, {}, 0, 0}; }

}  // namespace

Router::Router(const World& world, const Rules& rules)
    : territory_(world, rules), longestGate_(std::min(world.scene.tileSize.width, world.scene.tileSize.height)) {}

Path Router::findPath(Place from, Place to, bool partial) {
  const std::vector<Spot> origins = territory_.place(from), ends = territory_.place(to);
  const std::vector<Spot> starts = spotsWhere(origins, [](const Spot& spot) { return spot.isOpen(); });
  const auto isReached = [&](const Field& field, int region) { return territory_.connects(starts, field, region); };
  std::vector<Spot> goals = spotsWhere(ends, [&](const Spot& end) { return isReached(*end.field, end.region()); });
  const Status status = goals.empty() ? Status::Partial : Status::Complete;
  if (goals.empty()) {
    if (!partial || starts.empty())
      return noPath(origins.empty() || ends.empty() ? Status::OffMesh : Status::Unreachable);
    goals = nearestSpots(territory_.fieldsOn(0), {to.x, to.y}, isReached);
  }
  const Route route = cheapestRoute(starts, goals);
  if (route.stops.empty()) return noPath(Status::Unreachable);
  return {status, pointsOf(route.stops), walkedLength(route.stops), route.cost};
}

Router::Route Router::cheapestRoute(const std::vector<Spot>& starts, const std::vector<Spot>& goals) {
  const bool isUniform = territory_.isUniform();
  const Estimate estimate(territory_, goals);
  Route best;
  double bound = kInfinity;
  for (const Spot& start : starts) {
    bound = std::min(bound, estimate.from(start.at));
    for (const Spot& goal : goals) {
      const double cost = goal.field == start.field ? straightCost(start, goal.at) : kInfinity;
      if (cost < best.cost) best = {{{start}, {goal}}, cost};
    }
  }
  const double goodEnough = bound * (1 + (isUniform ? kCloseEnoughUniform : kCloseEnoughPriced));
  for (double gateLength = longestGate_; best.cost > goodEnough;) {
    AStar& search = searches_.try_emplace(gateLength, territory_, gateLength).first->second;
    if (Stops stops = search.search(starts, goals, estimate, best.cost); !stops.empty()) {
      const double cost = isUniform ? uniformCost(stops, territory_.leastRate()) : straighten(stops);
      if (cost < best.cost) best = {std::move(stops), cost};
    }
    const double wanted = std::max(kShortestGate, walkedLength(best.stops) / kGatesInRoute);
    if (isUniform || best.stops.empty() || gateLength <= wanted) break;
    while (gateLength > wanted) gateLength /= 4;
  }
  return best;
}

}  // namespace polku::detail
