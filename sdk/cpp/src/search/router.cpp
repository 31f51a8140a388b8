#include "search/router.hpp"

namespace polku::detail {
namespace {

/// A route within this fraction of the lower bound is accepted without more searching.
constexpr double kCloseEnoughUniform = 1e-9, kCloseEnoughWeighted = 2e-3;
/// With area costs, a route is searched again with portals a quarter as long, until it is this many portals long.
constexpr double kPortalsPerRoute = 24;
constexpr double kMinPortalLength = 1.0 / 16;

double walkedLength(const RoutePoints& routePoints) {
  double length = 0;
  for (std::size_t i = 1; i < routePoints.size(); i++) {
    if (!routePoints[i - 1].link) length += distance(routePoints[i - 1].meshPoint.at, routePoints[i].meshPoint.at);
  }
  return length;
}

double uniformCost(const RoutePoints& routePoints, double rate) {
  double cost = rate * walkedLength(routePoints);
  for (const RoutePoint& routePoint : routePoints) cost += routePoint.link ? routePoint.link->cost : 0;
  return cost;
}

bool isPassedStraight(const RoutePoints& routePoints, std::size_t i) {
  if (i == 0 || i + 1 == routePoints.size() || routePoints[i - 1].link || routePoints[i].link) return false;
  const Point from = routePoints[i - 1].meshPoint.at, via = routePoints[i].meshPoint.at,
              to = routePoints[i + 1].meshPoint.at;
  return dot(via - from, to - via) > 0 && std::abs(turn(from, via, to)) <= kCollinear * kCollinear;
}

std::vector<PathPoint> pointsOf(const RoutePoints& routePoints) {
  std::vector<PathPoint> points;
  for (std::size_t i = 0; i < routePoints.size(); i++) {
    const RoutePoint& routePoint = routePoints[i];
    if (!points.empty() && !points.back().link && routePoint.meshPoint.at == Point{points.back().x, points.back().y}) {
      points.pop_back();
    } else if (isPassedStraight(routePoints, i)) {
      continue;
    }
    points.push_back({routePoint.meshPoint.place(), routePoint.link ? routePoint.link->source : nullptr});
    if (!routePoint.link) continue;
    for (Point bend : routePoint.link->bends) {
      points.push_back({{bend.x, bend.y, points.back().surface}, routePoint.link->source});
    }
  }
  return points;
}

template <typename Test>
std::vector<MeshPoint> meshPointsWhere(const std::vector<MeshPoint>& meshPoints, Test test) {
  std::vector<MeshPoint> kept;
  for (const MeshPoint& meshPoint : meshPoints) {
    if (test(meshPoint)) kept.push_back(meshPoint);
  }
  return kept;
}

Path noPath(Status status) { return {status, {}, 0, 0}; }

}  // namespace

Router::Router(const NavScene& navScene, const QueryFilter& filter)
    : space_(navScene, filter),
      maxPortalLength_(std::min(navScene.scene.tileSize.width, navScene.scene.tileSize.height)) {}

Path Router::findPath(Place from, Place to, bool partial) {
  const std::vector<MeshPoint> origins = space_.snap(from), ends = space_.snap(to);
  const std::vector<MeshPoint> starts =
      meshPointsWhere(origins, [](const MeshPoint& meshPoint) { return meshPoint.isOpen(); });
  const auto isReached = [&](const CostField& field, int region) { return space_.connects(starts, field, region); };
  std::vector<MeshPoint> goals =
      meshPointsWhere(ends, [&](const MeshPoint& end) { return isReached(*end.field, end.region()); });
  const Status status = goals.empty() ? Status::Partial : Status::Complete;
  if (goals.empty()) {
    if (!partial || starts.empty())
      return noPath(origins.empty() || ends.empty() ? Status::OffMesh : Status::Unreachable);
    goals = nearestMeshPoints(space_.fieldsOn(0), {to.x, to.y}, isReached);
  }
  const Route route = cheapestRoute(starts, goals);
  if (route.routePoints.empty()) return noPath(Status::Unreachable);
  return {status, pointsOf(route.routePoints), walkedLength(route.routePoints), route.cost};
}

Router::Route Router::cheapestRoute(const std::vector<MeshPoint>& starts, const std::vector<MeshPoint>& goals) {
  const bool isUniform = space_.isUniform();
  const Heuristic heuristic(space_, goals);
  Route best;
  double bound = kInfinity;
  for (const MeshPoint& start : starts) {
    bound = std::min(bound, heuristic.from(start.at));
    for (const MeshPoint& goal : goals) {
      const double cost = goal.field == start.field ? straightCost(start, goal.at) : kInfinity;
      if (cost < best.cost) best = {{{start}, {goal}}, cost};
    }
  }
  const double goodEnough = bound * (1 + (isUniform ? kCloseEnoughUniform : kCloseEnoughWeighted));
  for (double portalLength = maxPortalLength_; best.cost > goodEnough;) {
    AStar& search = searches_.try_emplace(portalLength, space_, portalLength).first->second;
    if (RoutePoints routePoints = search.search(starts, goals, heuristic, best.cost); !routePoints.empty()) {
      const double cost = isUniform ? uniformCost(routePoints, space_.minRate()) : straighten(routePoints);
      if (cost < best.cost) best = {std::move(routePoints), cost};
    }
    const double wanted = std::max(kMinPortalLength, walkedLength(best.routePoints) / kPortalsPerRoute);
    if (isUniform || best.routePoints.empty() || portalLength <= wanted) break;
    while (portalLength > wanted) portalLength /= 4;
  }
  return best;
}

}  // namespace polku::detail
