#pragma once

#include "search/estimate.hpp"
#include "search/graph.hpp"
#include "search/stops.hpp"

namespace polku::detail {

/// A* on one graph. It keeps its memory from search to search.
class AStar {
 public:
  AStar(const Territory& territory, double gateLength);

  /// The cheapest route from any start to any goal. Empty when none costs less than `toBeat`.
  Stops search(const std::vector<Spot>& starts, const std::vector<Spot>& goals, const Estimate& estimate,
               double toBeat);

 private:
  /// How a point was reached.
  struct Way {
    /// The expansion that it came from or, counting down from -1, the start.
    int parent = 0;
    /// Where exactly it left that, and the cost up to there.
    Point bend;
    double bendCost = 0;
    /// Up to the point itself.
    double cost = kInfinity;
    /// From the bend on.
    double rate = 0;
    const Hop* hop = nullptr;
  };

  /// What the search knows of a node. It holds only if `search` is the current one's number.
  struct Label {
    std::uint64_t search = 0;
    Way way;
    double bound = 0;
    /// Under which it last entered the queue.
    double key = 0;
  };

  /// Labels cannot serve as the way back, since a gate's may be bettered by a node that was reached through it.
  struct Expansion {
    int node;
    Way way;
  };

  struct GoalInSight {
    const Spot* goal;
    double rate;
  };

  class Departure;

  void expand(int node);
  void spread(const Departure& from, const std::vector<View>& views);
  void spreadTaut(const Departure& from, const Node& corner, Point arriving, const View& view);
  double costToBeat(int node) const;
  void reach(int node, const Way& way);
  Stops retrace(const std::vector<Spot>& starts) const;

  Graph graph_;
  /// A node is searched from again only for this share of its cost or less, so that near ties cannot multiply.
  const double worthwhile_;
  std::vector<Label> labels_;
  std::uint64_t searchCount_ = 0;
  /// A heap of keys and nodes, least first.
  std::vector<std::pair<double, int>> open_;
  std::vector<Expansion> trail_;
  std::unordered_multimap<int, GoalInSight> goalsInSight_;
  const Estimate* estimate_ = nullptr;
  /// The best way so far to `goal_`. While that is null, only its cost counts: the one to beat.
  Way arrival_;
  const Spot* goal_ = nullptr;
};

}  // namespace polku::detail
