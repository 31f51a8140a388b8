#include "search/a_star.hpp"

#include "search/refraction.hpp"

namespace polku::detail {

/// Computes the records that continue from a start or an expanded node. The graph knows only the middle of a portal, so
/// the crossing point slides along it to suit each target, and is checked with raycasts.
class AStar::Departure {
 public:
  Departure(int parent, Point at, double cost) : parent_(parent), at_(at), cost_(cost) {}

  Departure(int parent, const Node& node, const Record& record) : Departure(parent, node.at, record.cost) {
    if (node.kind == Node::Kind::Portal)
      portal_ = Portal{node, record, Refraction(node.at, node.half, record.bend, record.rate)};
  }

  Record by(const DirectedLink& link) const { return {parent_, at_, cost_, cost_ + link.cost, 0, &link}; }

  /// The record for a visible point, across ground of that rate. It casts no rays if the cost cannot be below
  /// `costLimit`.
  Record to(Point target, double rate, double costLimit) const {
    const Record plain{parent_, at_, cost_, cost_ + rate * distance(at_, target), rate, nullptr};
    if (!portal_) return plain;
    const auto& [node, arriving, refraction] = *portal_;
    const double spent = arriving.bendCost;
    const double needed = (std::min(plain.cost, costLimit) - spent) * (1 - kMinSlideSaving);
    if (refraction.lowerBound(target, rate) >= needed) return plain;
    const Point optimistic = refraction.crossing(target, rate, at_, kRounds);
    if (!(arriving.rate * distance(arriving.bend, optimistic) + rate * distance(optimistic, target) < needed))
      return plain;
    const MeshPoint crossing = meshPointOnEdge(*node.field, node.location, optimistic);
    const double before = spent + straightCost(crossing, arriving.bend), after = straightCost(crossing, target);
    if (!(before + after < plain.cost)) return plain;
    // A leg from a crossing that slid may pass over other ground as well.
    return {parent_, crossing.at, before, before + after, after > 0 ? after / distance(crossing.at, target) : rate,
            nullptr};
  }

 private:
  /// A slide is checked only if it saves this fraction of the cost of its two legs.
  static constexpr double kMinSlideSaving = 0.002;
  static constexpr int kRounds = 3;

  struct Portal {
    Node node;
    Record arriving;
    Refraction refraction;
  };

  int parent_;
  Point at_;
  double cost_;
  std::optional<Portal> portal_;
};

AStar::AStar(const WalkableSpace& space, double portalLength)
    : graph_(space, portalLength), reopenBelow_(1 - (space.isUniform() ? 1e-12 : 1e-4)) {}

RoutePoints AStar::search(const std::vector<MeshPoint>& starts, const std::vector<MeshPoint>& goals,
                          const Heuristic& heuristic, double costLimit) {
  searchCount_++;
  open_.clear();
  trail_.clear();
  visibleGoals_.clear();
  heuristic_ = &heuristic;
  arrival_.cost = costLimit;
  goal_ = nullptr;
  for (const MeshPoint& goal : goals) {
    for (const VisibleSet& visibleSet : graph_.visibleFrom(goal)) {
      for (int node : visibleSet.nodes) visibleGoals_.emplace(node, VisibleGoal{&goal, visibleSet.rate});
    }
  }
  int parent = 0;
  for (const MeshPoint& start : starts) relax({--parent, start.at, 0}, graph_.visibleFrom(start));
  while (!open_.empty() && open_.front().first < arrival_.cost) {
    std::pop_heap(open_.begin(), open_.end(), std::greater<>());
    const auto [key, node] = open_.back();
    open_.pop_back();
    if (key == labels_[node].key) expand(node);
  }
  return goal_ ? retrace(starts) : RoutePoints();
}

void AStar::expand(int index) {
  const std::vector<VisibleSet>& visibleSets = graph_.visibleFromNode(index);
  const Node& node = graph_.nodes()[index];
  const Record record = labels_[index].record;
  const Departure from(static_cast<int>(trail_.size()), node, record);
  trail_.push_back({index, record});
  for (auto [entry, end] = visibleGoals_.equal_range(index); entry != end; ++entry) {
    const auto [goal, rate] = entry->second;
    const Record last = from.to(goal->at, rate, arrival_.cost);
    if (!(last.cost < arrival_.cost)) continue;
    arrival_ = last;
    goal_ = goal;
  }
  if (node.kind == Node::Kind::Corner && graph_.space().isUniform()) {
    relaxTaut(from, node, node.at - record.bend, visibleSets[0]);
  } else {
    relax(from, visibleSets);
  }
  if (const DirectedLink* link = graph_.linkFrom(index)) {
    const int linkEnd = VisibilityGraph::linkEndOf(index);
    if (from.by(*link).cost < costLimitOf(linkEnd)) reach(linkEnd, from.by(*link));
  }
}

void AStar::relax(const Departure& from, const std::vector<VisibleSet>& visibleSets) {
  labels_.resize(graph_.nodes().size());
  for (const VisibleSet& visibleSet : visibleSets) {
    for (int target : visibleSet.nodes) {
      const double costLimit = costLimitOf(target);
      const Record record = from.to(graph_.nodes()[target].at, visibleSet.rate, costLimit);
      if (record.cost < costLimit) reach(target, record);
    }
  }
}

/// Relaxes only the taut edges: a shortest route always bends around a corner, never away from it.
void AStar::relaxTaut(const Departure& from, const Node& corner, Point arriving, const VisibleSet& visibleSet) {
  labels_.resize(graph_.nodes().size());
  const Point intoWall = corner.out + corner.back;
  const double side = sign(cross(arriving, intoWall));
  for (int target : visibleSet.nodes) {
    const Point at = graph_.nodes()[target].at, leaving = at - corner.at;
    if (side * cross(arriving, leaving) < -kCollinear || side * cross(leaving, intoWall) < 0) continue;
    const Record record = from.to(at, visibleSet.rate, kInfinity);
    if (record.cost < costLimitOf(target)) reach(target, record);
  }
}

double AStar::costLimitOf(int node) const {
  return labels_[node].search == searchCount_ ? labels_[node].record.cost * reopenBelow_ : kInfinity;
}

void AStar::reach(int index, const Record& record) {
  const Node& node = graph_.nodes()[index];
  Label& label = labels_[index];
  if (label.search != searchCount_) label.bound = heuristic_->from(node.at);
  label.search = searchCount_;
  label.record = record;
  label.key = record.cost + label.bound;
  if (node.kind == Node::Kind::Portal) {
    // The cost is measured to the portal's middle, but the best crossing point may be at either end.
    const Point leg = node.at - record.bend;
    if (!(leg == Point{})) label.key -= record.rate * std::abs(dot(leg, node.half)) / magnitude(leg);
    label.key -= heuristic_->rate() * magnitude(node.half);
  }
  if (!(label.key < arrival_.cost)) return;
  open_.emplace_back(label.key, index);
  std::push_heap(open_.begin(), open_.end(), std::greater<>());
}

RoutePoints AStar::retrace(const std::vector<MeshPoint>& starts) const {
  RoutePoints routePoints{{*goal_}};
  const Record* record = &arrival_;
  for (; record->parent >= 0; record = &trail_[record->parent].record) {
    const int index = trail_[record->parent].node;
    const Node& node = graph_.nodes()[index];
    if (node.kind == Node::Kind::Portal) {
      routePoints.push_back({meshPointOnEdge(*node.field, node.location, record->bend), node.location});
    } else {
      routePoints.push_back({graph_.meshPointOf(index), kNone, record->link});
    }
  }
  routePoints.push_back({starts[-1 - record->parent]});
  std::reverse(routePoints.begin(), routePoints.end());
  return routePoints;
}

}  // namespace polku::detail
