#include "search/estimate.hpp"

namespace polku::detail {

Estimate::Estimate(const Territory& territory, const std::vector<Spot>& goals) : rate_(territory.leastRate()) {
  // With more shortcuts than this, a sharp estimate costs more than it saves.
  constexpr std::size_t kMostShortcuts = 48;
  for (const Spot& goal : goals) beacons_.push_back({goal.at, 0});
  std::vector<const Hop*> shortcuts;
  for (const Hop& hop : territory.hops()) {
    if (hop.cost < rate_ * distance(hop.from.at, hop.to.at)) shortcuts.push_back(&hop);
  }
  if (shortcuts.size() > kMostShortcuts) {
    for (const Hop* hop : shortcuts) rate_ = std::min(rate_, hop->cost / distance(hop->from.at, hop->to.at));
    return;
  }

  // Dijkstra's algorithm backwards from the goals, as if there were no walls.
  std::vector<double> bounds;
  for (const Hop* hop : shortcuts) bounds.push_back(hop->cost + from(hop->to.at));
  while (!shortcuts.empty()) {
    const auto best = std::min_element(bounds.begin(), bounds.end()) - bounds.begin();
    const Beacon beacon{shortcuts[best]->from.at, bounds[best]};
    shortcuts.erase(shortcuts.begin() + best);
    bounds.erase(bounds.begin() + best);
    if (beacon.bound >= from(beacon.at)) continue;
    beacons_.push_back(beacon);
    for (std::size_t i = 0; i < shortcuts.size(); i++) {
      const Hop& hop = *shortcuts[i];
      bounds[i] = std::min(bounds[i], hop.cost + beacon.bound + rate_ * distance(hop.to.at, beacon.at));
    }
  }
}

}  // namespace polku::detail
