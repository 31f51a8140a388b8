#pragma once

#include <deque>

#include "search/territory.hpp"

namespace polku::detail {

/// A place where a route can bend.
struct Node {
  enum class Kind {
    /// A wall's corner in ground of one rate. A shortest route only brushes past it.
    Corner,
    /// A vertex on a border between rates. A route may turn any way there.
    Junction,
    /// A short stretch of a border, with its middle at `at`. A route crosses it wherever is cheapest.
    Gate,
    /// Where a hop starts or lands.
    Mouth,
    Landing,
  };

  Kind kind;
  Point at;
  const Field* field;
  /// The edge that starts at the node or that the gate lies on. For a mouth or a landing, the hop.
  int place;
  /// Corner: its two walls as vectors from it. The ground runs clockwise from `out` to `back`.
  Point out{}, back{};
  /// Gate: from its middle to one end.
  Point half{};
};

/// The nodes that can be reached in a straight line across ground of one rate.
struct View {
  double rate;
  std::vector<int> nodes;
};

/// The graph that routes are searched on: nodes joined where they see each other. A node is made when it is first
/// seen, and its edges are found when a search first leaves it.
class Graph {
 public:
  /// No gate is longer than `gateLength` map units.
  Graph(const Territory& territory, double gateLength);

  const Territory& territory() const { return territory_; }
  /// Looking about makes nodes, which moves them all.
  const std::vector<Node>& nodes() const { return nodes_; }
  Spot spotOf(int node) const;
  /// Null unless the node is a mouth.
  const Hop* hopFrom(int node) const;
  static int landingOf(int mouth) { return mouth + 1; }

  const std::vector<View>& viewsOf(int node);
  /// `own` is the node at the spot, if it is one.
  std::vector<View> viewsFrom(const Spot& spot, int own = kNone);

 private:
  class Lookout;

  /// Which nodes stand on the vertices, edges and polygons of one mesh.
  struct MeshNodes {
    /// By edge.
    std::vector<int> atStart, firstGate;
    std::unordered_multimap<int, int> linkEndsByPolygon;
  };

  MeshNodes& nodesOn(const Field& field) { return meshNodes_[territory_.indexOf(field)]; }
  int add(const Node& node);
  int classifyVertex(const Field& field, int edge);
  int gateCount(const Mesh& mesh, int edge) const;
  /// Returns the first. The rest follow it in number.
  int addGates(const Field& field, int edge);

  const Territory& territory_;
  const double gateLength_;
  std::vector<MeshNodes> meshNodes_;
  std::vector<Node> nodes_;
  /// By node, and empty until found. A deque, so that they stay in place as nodes are added.
  std::deque<std::vector<View>> views_;
  /// By node: the number of the last view that met it.
  std::vector<std::uint64_t> metIn_;
  std::uint64_t viewCount_ = 0;
};

}  // namespace polku::detail
