#include "search/heuristic.hpp"

namespace polku::detail {

Heuristic::Heuristic(const WalkableSpace& space, const std::vector<MeshPoint>& goals) : rate_(space.minRate()) {
  // With more shortcuts than this, a tight heuristic takes more time than it saves.
  constexpr std::size_t kMaxShortcuts = 48;
  for (const MeshPoint& goal : goals) anchors_.push_back({goal.at, 0});
  std::vector<const DirectedLink*> shortcuts;
  for (const DirectedLink& link : space.links()) {
    if (link.cost < rate_ * distance(link.from.at, link.to.at)) shortcuts.push_back(&link);
  }
  if (shortcuts.size() > kMaxShortcuts) {
    for (const DirectedLink* link : shortcuts)
      rate_ = std::min(rate_, link->cost / distance(link->from.at, link->to.at));
    return;
  }

  // Dijkstra's algorithm backwards from the goals, as if there were no walls.
  std::vector<double> bounds;
  for (const DirectedLink* link : shortcuts) bounds.push_back(link->cost + from(link->to.at));
  while (!shortcuts.empty()) {
    const auto best = std::min_element(bounds.begin(), bounds.end()) - bounds.begin();
    const Anchor anchor{shortcuts[best]->from.at, bounds[best]};
    shortcuts.erase(shortcuts.begin() + best);
    bounds.erase(bounds.begin() + best);
    if (anchor.bound >= from(anchor.at)) continue;
    anchors_.push_back(anchor);
    for (std::size_t i = 0; i < shortcuts.size(); i++) {
      const DirectedLink& link = *shortcuts[i];
      bounds[i] = std::min(bounds[i], link.cost + anchor.bound + rate_ * distance(link.to.at, anchor.at));
    }
  }
}

}  // namespace polku::detail
