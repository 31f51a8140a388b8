#pragma once

#include "graph/visibility_graph.hpp"
#include "search/heuristic.hpp"
#include "search/route_point.hpp"

namespace polku::detail {

/// A* on one graph. It keeps its memory from search to search.
class AStar {
 public:
  AStar(const WalkableSpace& space, double portalLength);

  /// The cheapest route from any start to any goal. Empty when none costs less than `costLimit`.
  RoutePoints search(const std::vector<MeshPoint>& starts, const std::vector<MeshPoint>& goals,
                     const Heuristic& heuristic, double costLimit);

 private:
  /// How a point was reached.
  struct Record {
    /// The expansion that it came from. A negative number is a start instead: -1 is the first, and so on.
    int parent = 0;
    /// The exact point where the path left the parent, and the cost up to that point.
    Point bend;
    double bendCost = 0;
    /// The cost up to the point itself.
    double cost = kInfinity;
    /// The rate of the leg after the bend.
    double rate = 0;
    const DirectedLink* link = nullptr;
  };

  /// What the search knows about a node. It is valid only if `search` is the number of the current search.
  struct Label {
    std::uint64_t search = 0;
    Record record;
    double bound = 0;
    /// Its priority when it last entered the open list.
    double key = 0;
  };

  /// The route is retraced through these. Labels would not work, because a portal's label may be improved through a
  /// node that was reached from that portal.
  struct Expansion {
    int node;
    Record record;
  };

  struct VisibleGoal {
    const MeshPoint* goal;
    double rate;
  };

  class Departure;

  void expand(int node);
  void relax(const Departure& from, const std::vector<VisibleSet>& visibleSets);
  void relaxTaut(const Departure& from, const Node& corner, Point arriving, const VisibleSet& visibleSet);
  double costLimitOf(int node) const;
  void reach(int node, const Record& record);
  RoutePoints retrace(const std::vector<MeshPoint>& starts) const;

  VisibilityGraph graph_;
  /// A node is reopened only below this fraction of its cost, so that near ties cannot multiply the work.
  const double reopenBelow_;
  std::vector<Label> labels_;
  std::uint64_t searchCount_ = 0;
  /// A heap of keys and nodes, least first.
  std::vector<std::pair<double, int>> open_;
  std::vector<Expansion> trail_;
  std::unordered_multimap<int, VisibleGoal> visibleGoals_;
  const Heuristic* heuristic_ = nullptr;
  /// The best record so far for `goal_`. While `goal_` is null, only its cost is used, as the limit.
  Record arrival_;
  const MeshPoint* goal_ = nullptr;
};

}  // namespace polku::detail
