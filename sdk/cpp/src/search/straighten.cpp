#include <numeric>

#include "search/refraction.hpp"
#include "search/route_point.hpp"

namespace polku::detail {
namespace {

constexpr int kMaxPasses = 6;
constexpr int kSlideRounds = 12;
/// A pass that saves less than this fraction of the cost is the last.
constexpr double kMinPassSaving = 1e-4;
/// The relative rounding error in a sum of costs.
constexpr double kRounding = 1e-9;

/// Leg i runs from point i to the next.
using LegCosts = std::vector<double>;

void slide(RoutePoints& routePoints, LegCosts& legs, std::size_t i) {
  RoutePoint& routePoint = routePoints[i];
  if (routePoint.border == kNone) return;
  const CostField& field = *routePoint.meshPoint.field;
  const MeshPoint& from = routePoints[i - 1].meshPoint;
  const Point at = routePoint.meshPoint.at, to = routePoints[i + 1].meshPoint.at;
  const auto meanRate = [&](double cost, Point end) { return cost > 0 ? cost / distance(at, end) : field.minRate; };
  const Point start = field.mesh.startOf(routePoint.border), half = (field.mesh.endOf(routePoint.border) - start) / 2;
  const Point best = Refraction(start + half, half, from.at, meanRate(legs[i - 1], from.at))
                         .crossing(to, meanRate(legs[i], to), at, kSlideRounds);
  // If the full move is blocked, a part of it is tried.
  for (double fraction : {1.0, 0.5, 0.25}) {
    MeshPoint moved = meshPointOnEdge(field, routePoint.border, between(at, best, fraction));
    const double before = straightCost(from, moved.at), after = straightCost(moved, to);
    if (!(before + after < legs[i - 1] + legs[i])) continue;
    routePoint.meshPoint = std::move(moved);
    legs[i - 1] = before;
    legs[i] = after;
    return;
  }
}

void dropRedundant(RoutePoints& routePoints, LegCosts& legs, bool keepsBorderPoints) {
  for (auto i = static_cast<std::ptrdiff_t>(routePoints.size()) - 2; i > 0; i--) {
    if (routePoints[i].link || routePoints[i - 1].link || (keepsBorderPoints && routePoints[i].border != kNone))
      continue;
    const double direct = straightCost(routePoints[i - 1].meshPoint, routePoints[i + 1].meshPoint.at);
    if (direct > (legs[i - 1] + legs[i]) * (1 + kRounding)) continue;
    routePoints.erase(routePoints.begin() + i);
    legs.erase(legs.begin() + i);
    legs[i - 1] = direct;
  }
}

}  // namespace

double straighten(RoutePoints& routePoints) {
  LegCosts legs;
  for (std::size_t i = 0; i + 1 < routePoints.size(); i++) {
    legs.push_back(routePoints[i].link ? routePoints[i].link->cost
                                       : straightCost(routePoints[i].meshPoint, routePoints[i + 1].meshPoint.at));
  }
  const auto total = [&] { return std::accumulate(legs.begin(), legs.end(), 0.0); };
  double before = kInfinity;
  for (int pass = 0; pass < kMaxPasses && total() < before * (1 - kMinPassSaving); pass++) {
    before = total();
    for (std::size_t i = 1; i + 1 < routePoints.size(); i++) slide(routePoints, legs, i);
    dropRedundant(routePoints, legs, pass == 0);
  }
  dropRedundant(routePoints, legs, false);
  return total();
}

}  // namespace polku::detail
