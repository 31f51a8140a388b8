#include <numeric>

#include "search/refraction.hpp"
#include "search/stops.hpp"

namespace polku::detail {
namespace {

constexpr int kMostPasses = 6;
constexpr int kSlideRounds = 12;
/// A pass that saves less than this share of the cost is the last.
constexpr double kSettled = 1e-4;
/// Rounding in a sum of costs, as a share of it.
constexpr double kRounding = 1e-9;

/// Leg i runs from stop i to the next.
using LegCosts = std::vector<double>;

void slide(Stops& stops, LegCosts& legs, std::size_t i) {
  Stop& stop = stops[i];
  if (stop.border == kNone) return;
  const Field& field = *stop.spot.field;
  const Spot& from = stops[i - 1].spot;
  const Point at = stop.spot.at, to = stops[i + 1].spot.at;
  const auto meanRate = [&](double cost, Point end) { return cost > 0 ? cost / distance(at, end) : field.leastRate; };
  const Point start = field.mesh.startOf(stop.border), half = (field.mesh.endOf(stop.border) - start) / 2;
  const Point best = Refraction(start + half, half, from.at, meanRate(legs[i - 1], from.at))
                         .crossing(to, meanRate(legs[i], to), at, kSlideRounds);
  // When something is in the way, it tries going part of the way there.
  for (double share : {1.0, 0.5, 0.25}) {
    Spot moved = spotOnEdge(field, stop.border, between(at, best, share));
    const double before = straightCost(from, moved.at), after = straightCost(moved, to);
    if (!(before + after < legs[i - 1] + legs[i])) continue;
    stop.spot = std::move(moved);
    legs[i - 1] = before;
    legs[i] = after;
    return;
  }
}

void dropNeedless(Stops& stops, LegCosts& legs, bool keepsCrossings) {
  for (auto i = static_cast<std::ptrdiff_t>(stops.size()) - 2; i > 0; i--) {
    if (stops[i].hop || stops[i - 1].hop || (keepsCrossings && stops[i].border != kNone)) continue;
    const double direct = straightCost(stops[i - 1].spot, stops[i + 1].spot.at);
    if (direct > (legs[i - 1] + legs[i]) * (1 + kRounding)) continue;
    stops.erase(stops.begin() + i);
    legs.erase(legs.begin() + i);
    legs[i - 1] = direct;
  }
}

}  // namespace

double straighten(Stops& stops) {
  LegCosts legs;
  for (std::size_t i = 0; i + 1 < stops.size(); i++) {
    legs.push_back(stops[i].hop ? stops[i].hop->cost : straightCost(stops[i].spot, stops[i + 1].spot.at));
  }
  const auto total = [&] { return std::accumulate(legs.begin(), legs.end(), 0.0); };
  double before = kInfinity;
  for (int pass = 0; pass < kMostPasses && total() < before * (1 - kSettled); pass++) {
    before = total();
    for (std::size_t i = 1; i + 1 < stops.size(); i++) slide(stops, legs, i);
    dropNeedless(stops, legs, pass == 0);
  }
  dropNeedless(stops, legs, false);
  return total();
}

}  // namespace polku::detail
