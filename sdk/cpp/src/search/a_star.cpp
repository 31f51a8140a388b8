#include "search/a_star.hpp"

#include "search/refraction.hpp"

namespace polku::detail {

/// Prices the ways on from a start or an expanded node. The graph knows only a gate's middle, so there the crossing
/// slides to where it suits each target, and is checked by rays.
class AStar::Departure {
 public:
  Departure(int parent, Point at, double cost) : parent_(parent), at_(at), cost_(cost) {}

  Departure(int parent, const Node& node, const Way& way) : Departure(parent, node.at, way.cost) {
    if (node.kind == Node::Kind::Gate) gate_ = Gate{node, way, Refraction(node.at, node.half, way.bend, way.rate)};
  }

  Way by(const Hop& hop) const { return {parent_, at_, cost_, cost_ + hop.cost, 0, &hop}; }

  /// To a point in sight across that rate. It spends no rays on a way that cannot cost less than `toBeat`.
  Way to(Point target, double rate, double toBeat) const {
    const Way plain{parent_, at_, cost_, cost_ + rate * distance(at_, target), rate, nullptr};
    if (!gate_) return plain;
    const auto& [node, arriving, refraction] = *gate_;
    const double spent = arriving.bendCost;
    const double needed = (std::min(plain.cost, toBeat) - spent) * (1 - kWorthwhileSlide);
    if (refraction.lowerBound(target, rate) >= needed) return plain;
    const Point hoped = refraction.crossing(target, rate, at_, kRounds);
    if (!(arriving.rate * distance(arriving.bend, hoped) + rate * distance(hoped, target) < needed)) return plain;
    const Spot crossing = spotOnEdge(*node.field, node.place, hoped);
    const double before = spent + straightCost(crossing, arriving.bend), after = straightCost(crossing, target);
    if (!(before + after < plain.cost)) return plain;
    // A leg from a crossing that slid may pass over other ground as well.
    return {parent_, crossing.at, before, before + after, after > 0 ? after / distance(crossing.at, target) : rate,
            nullptr};
  }

 private:
  /// A slide must save this share of its two legs to be worth checking.
  static constexpr double kWorthwhileSlide = 0.002;
  static constexpr int kRounds = 3;

  struct Gate {
    Node node;
    Way arriving;
    Refraction refraction;
  };

  int parent_;
  Point at_;
  double cost_;
  std::optional<Gate> gate_;
};

AStar::AStar(const Territory& territory, double gateLength)
    : graph_(territory, gateLength), worthwhile_(1 - (territory.isUniform() ? 1e-12 : 1e-4)) {}

Stops AStar::search(const std::vector<Spot>& starts, const std::vector<Spot>& goals, const Estimate& estimate,
                    double toBeat) {
  searchCount_++;
  open_.clear();
  trail_.clear();
  goalsInSight_.clear();
  estimate_ = &estimate;
  arrival_.cost = toBeat;
  goal_ = nullptr;
  for (const Spot& goal : goals) {
    for (const View& view : graph_.viewsFrom(goal)) {
      for (int node : view.nodes) goalsInSight_.emplace(node, GoalInSight{&goal, view.rate});
    }
  }
  int parent = 0;
  for (const Spot& start : starts) spread({--parent, start.at, 0}, graph_.viewsFrom(start));
  while (!open_.empty() && open_.front().first < arrival_.cost) {
    std::pop_heap(open_.begin(), open_.end(), std::greater<>());
    const auto [key, node] = open_.back();
    open_.pop_back();
    if (key == labels_[node].key) expand(node);
  }
  return goal_ ? retrace(starts) : Stops();
}

void AStar::expand(int index) {
  const std::vector<View>& views = graph_.viewsOf(index);
  const Node& node = graph_.nodes()[index];
  const Way way = labels_[index].way;
  const Departure from(static_cast<int>(trail_.size()), node, way);
  trail_.push_back({index, way});
  for (auto [entry, end] = goalsInSight_.equal_range(index); entry != end; ++entry) {
    const auto [goal, rate] = entry->second;
    const Way last = from.to(goal->at, rate, arrival_.cost);
    if (!(last.cost < arrival_.cost)) continue;
    arrival_ = last;
    goal_ = goal;
  }
  if (node.kind == Node::Kind::Corner && graph_.territory().isUniform()) {
    spreadTaut(from, node, node.at - way.bend, views[0]);
  } else {
    spread(from, views);
  }
  if (const Hop* hop = graph_.hopFrom(index)) {
    const int landing = Graph::landingOf(index);
    if (from.by(*hop).cost < costToBeat(landing)) reach(landing, from.by(*hop));
  }
}

void AStar::spread(const Departure& from, const std::vector<View>& views) {
  labels_.resize(graph_.nodes().size());
  for (const View& view : views) {
    for (int target : view.nodes) {
      const double toBeat = costToBeat(target);
      const Way way = from.to(graph_.nodes()[target].at, view.rate, toBeat);
      if (way.cost < toBeat) reach(target, way);
    }
  }
}

/// A shortest route goes on round a corner the way that it came, and never swings away from it.
void AStar::spreadTaut(const Departure& from, const Node& corner, Point arriving, const View& view) {
  labels_.resize(graph_.nodes().size());
  const Point intoWall = corner.out + corner.back;
  const double side = sign(cross(arriving, intoWall));
  for (int target : view.nodes) {
    const Point at = graph_.nodes()[target].at, leaving = at - corner.at;
    if (side * cross(arriving, leaving) < -kInLine || side * cross(leaving, intoWall) < 0) continue;
    const Way way = from.to(at, view.rate, kInfinity);
    if (way.cost < costToBeat(target)) reach(target, way);
  }
}

double AStar::costToBeat(int node) const {
  return labels_[node].search == searchCount_ ? labels_[node].way.cost * worthwhile_ : kInfinity;
}

void AStar::reach(int index, const Way& way) {
  const Node& node = graph_.nodes()[index];
  Label& label = labels_[index];
  if (label.search != searchCount_) label.bound = estimate_->from(node.at);
  label.search = searchCount_;
  label.way = way;
  label.key = way.cost + label.bound;
  if (node.kind == Node::Kind::Gate) {
    // The cost is to the gate's middle, and the best crossing may lie at either end.
    const Point leg = node.at - way.bend;
    if (!(leg == Point{})) label.key -= way.rate * std::abs(dot(leg, node.half)) / magnitude(leg);
    label.key -= estimate_->rate() * magnitude(node.half);
  }
  if (!(label.key < arrival_.cost)) return;
  open_.emplace_back(label.key, index);
  std::push_heap(open_.begin(), open_.end(), std::greater<>());
}

Stops AStar::retrace(const std::vector<Spot>& starts) const {
  Stops stops{{*goal_}};
  const Way* way = &arrival_;
  for (; way->parent >= 0; way = &trail_[way->parent].way) {
    const int index = trail_[way->parent].node;
    const Node& node = graph_.nodes()[index];
    if (node.kind == Node::Kind::Gate) {
      stops.push_back({spotOnEdge(*node.field, node.place, way->bend), node.place});
    } else {
      stops.push_back({graph_.spotOf(index), kNone, way->hop});
    }
  }
  stops.push_back({starts[-1 - way->parent]});
  std::reverse(stops.begin(), stops.end());
  return stops;
}

}  // namespace polku::detail
