#pragma once

#include <deque>

#include "walkable_space/walkable_space.hpp"

namespace polku::detail {

/// A point where a route can bend.
struct Node {
  enum class Kind {
    /// A corner of a wall, in ground of one rate. A shortest route passes it only along a tangent.
    Corner,
    /// A vertex on a border between rates. A route may turn in any direction there.
    Junction,
    /// A short segment of a border between rates, with its middle at `at`. A route crosses it at the cheapest point.
    Portal,
    /// The two ends of a link.
    LinkStart,
    LinkEnd,
  };

  Kind kind;
  Point at;
  const CostField* field;
  /// The edge that starts at the node, or that the portal lies on. For the start or end of a link, the link's index.
  int location;
  /// Corner: its two walls as vectors from it. The ground runs clockwise from `out` to `back`.
  Point out{}, back{};
  /// Portal: from its middle to one end.
  Point half{};
};

/// The nodes that can be reached in a straight line across ground of one rate.
struct VisibleSet {
  double rate;
  std::vector<int> nodes;
};

/// The visibility graph that routes are searched on. It is built lazily: a node is created when it is first seen, and
/// its edges are found when a search first expands it.
class VisibilityGraph {
 public:
  /// No portal is longer than `portalLength` map units.
  VisibilityGraph(const WalkableSpace& space, double portalLength);

  const WalkableSpace& space() const { return space_; }
  /// A sweep may add nodes, which invalidates references into this vector.
  const std::vector<Node>& nodes() const { return nodes_; }
  MeshPoint meshPointOf(int node) const;
  /// Null unless the node is the start of a link.
  const DirectedLink* linkFrom(int node) const;
  static int linkEndOf(int linkStart) { return linkStart + 1; }

  const std::vector<VisibleSet>& visibleFromNode(int node);
  /// `origin` is the node at the mesh point, if there is one.
  std::vector<VisibleSet> visibleFrom(const MeshPoint& meshPoint, int origin = kNone);

 private:
  class EdgeFinder;

  /// The nodes on the vertices, edges and polygons of one mesh.
  struct MeshNodes {
    /// By edge.
    std::vector<int> atStart, firstPortal;
    std::unordered_multimap<int, int> linkEndsByPolygon;
  };

  MeshNodes& nodesOn(const CostField& field) { return meshNodes_[space_.indexOf(field)]; }
  int add(const Node& node);
  int classifyVertex(const CostField& field, int edge);
  int portalCount(const Mesh& mesh, int edge) const;
  /// Returns the first portal. The others have the following node numbers.
  int addPortals(const CostField& field, int edge);

  const WalkableSpace& space_;
  const double portalLength_;
  std::vector<MeshNodes> meshNodes_;
  std::vector<Node> nodes_;
  /// By node, and empty until found. A deque, so that they stay in place as nodes are added.
  std::deque<std::vector<VisibleSet>> visibleSets_;
  /// By node: the number of the last sweep that visited it.
  std::vector<std::uint64_t> lastSweep_;
  std::uint64_t sweepCount_ = 0;
};

}  // namespace polku::detail
