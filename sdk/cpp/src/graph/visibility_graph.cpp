#include "graph/visibility_graph.hpp"

#include "ground/sweep.hpp"

namespace polku::detail {
namespace {

constexpr int kNotYetKnown = -2;
/// Bounds the memory for a scene whose tiles are far longer than they are wide.
constexpr int kMaxPortalsOnEdge = 1 << 16;

/// Whether a shortest route can pass the node in that direction: at a corner, with both walls on one side.
bool isTangent(const Node& node, Point direction) {
  if (node.kind != Node::Kind::Corner) return true;
  if (direction == Point{}) return false;
  const double out = cross(direction, node.out), back = cross(direction, node.back);
  return out > kCollinear ? back >= -kCollinear : out >= -kCollinear || back <= kCollinear;
}

}  // namespace

/// Finds the edges of the visibility graph with one sweep, and leaves out those that no shortest route uses.
class VisibilityGraph::EdgeFinder {
 public:
  EdgeFinder(VisibilityGraph& graph, const MeshPoint& meshPoint, int origin, std::vector<int>& found)
      : graph_(graph),
        field_(*meshPoint.field),
        known_(graph.nodesOn(field_)),
        at_(meshPoint.at),
        origin_(origin),
        sweep_(++graph.sweepCount_),
        found_(found) {}

  void visitPolygon(int polygon, const Cone* cone) {
    if (known_.linkEndsByPolygon.empty()) return;
    const auto [first, end] = known_.linkEndsByPolygon.equal_range(polygon);
    for (auto entry = first; entry != end; ++entry) addEdgeTo(entry->second, cone);
  }

  void visitVertex(int edge) {
    const int node = known_.atStart[edge] == kNotYetKnown ? graph_.classifyVertex(field_, edge) : known_.atStart[edge];
    if (node != kNone) addEdgeTo(node, nullptr);
  }

  void visitBorder(int edge, const Cone* cone) {
    const int first =
        known_.firstPortal[edge] == kNotYetKnown ? graph_.addPortals(field_, edge) : known_.firstPortal[edge];
    for (int portal = first, end = first + graph_.portalCount(field_.mesh, edge); portal < end; portal++)
      addEdgeTo(portal, cone);
  }

 private:
  void addEdgeTo(int index, const Cone* cone) {
    const Node& node = graph_.nodes_[index];
    const Point direction = node.at - at_;
    if (index == origin_ || graph_.lastSweep_[index] == sweep_ || (cone && !cone->contains(direction))) return;
    graph_.lastSweep_[index] = sweep_;
    if (isTangent(node, direction) && (origin_ == kNone || isTangent(graph_.nodes_[origin_], direction)))
      found_.push_back(index);
  }

  VisibilityGraph& graph_;
  const CostField& field_;
  const MeshNodes& known_;
  const Point at_;
  const int origin_;
  const std::uint64_t sweep_;
  std::vector<int>& found_;
};

VisibilityGraph::VisibilityGraph(const WalkableSpace& space, double portalLength)
    : space_(space), portalLength_(portalLength) {
  for (const CostField& field : space.fields()) {
    const std::vector<int> unknown(field.mesh.edges.size(), kNotYetKnown);
    meshNodes_.push_back({unknown, unknown, {}});
  }
  for (int index = 0; index < static_cast<int>(space.links().size()); index++) {
    const DirectedLink& link = space.links()[index];
    const int linkStart = add({Node::Kind::LinkStart, link.from.at, link.from.field, index});
    const int linkEnd = add({Node::Kind::LinkEnd, link.to.at, link.to.field, index});
    for (int polygon : link.from.polygons) nodesOn(*link.from.field).linkEndsByPolygon.emplace(polygon, linkStart);
    for (int polygon : link.to.polygons) nodesOn(*link.to.field).linkEndsByPolygon.emplace(polygon, linkEnd);
  }
}

int VisibilityGraph::add(const Node& node) {
  nodes_.push_back(node);
  visibleSets_.emplace_back();
  lastSweep_.push_back(0);
  return static_cast<int>(nodes_.size()) - 1;
}

int VisibilityGraph::classifyVertex(const CostField& field, int edge) {
  const Mesh& mesh = field.mesh;
  const std::vector<int> fan = field.fanAround(edge);
  const auto rateOf = [&](int each) { return field.rate[mesh.edges[each].polygon]; };
  const Point at = mesh.startOf(edge);
  const Point out = mesh.endOf(fan.front()) - at, back = mesh.startOf(mesh.edges[fan.back()].previous) - at;
  int node = kNone;
  if (std::any_of(fan.begin(), fan.end(), [&](int each) { return rateOf(each) != rateOf(edge); })) {
    node = add({Node::Kind::Junction, at, &field, edge});
  } else if (fan.size() > 1 && field.isWall(fan.front()) && cross(out, back) < 0) {
    node = add({Node::Kind::Corner, at, &field, edge, out, back});
  }
  for (int each : fan) nodesOn(field).atStart[each] = node;
  return node;
}

int VisibilityGraph::portalCount(const Mesh& mesh, int edge) const {
  return floorWithin(std::ceil(distance(mesh.startOf(edge), mesh.endOf(edge)) / portalLength_), 0, kMaxPortalsOnEdge);
}

int VisibilityGraph::addPortals(const CostField& field, int edge) {
  const Mesh& mesh = field.mesh;
  const int first = static_cast<int>(nodes_.size()), count = portalCount(mesh, edge);
  std::vector<int>& firstPortal = nodesOn(field).firstPortal;
  firstPortal[edge] = firstPortal[mesh.edges[edge].twin] = first;
  for (int portal = 0; portal < count; portal++) {
    const Point half = (mesh.endOf(edge) - mesh.startOf(edge)) / (2 * count);
    add({Node::Kind::Portal, mesh.startOf(edge) + half * (2 * portal + 1), &field, edge, {}, {}, half});
  }
  return first;
}

MeshPoint VisibilityGraph::meshPointOf(int index) const {
  const Node& node = nodes_[index];
  switch (node.kind) {
    case Node::Kind::LinkStart:
      return space_.links()[node.location].from;
    case Node::Kind::LinkEnd:
      return space_.links()[node.location].to;
    case Node::Kind::Portal:
      return meshPointOnEdge(*node.field, node.location, node.at);
    default:
      return meshPointAtVertex(*node.field, node.location);
  }
}

const DirectedLink* VisibilityGraph::linkFrom(int node) const {
  return nodes_[node].kind == Node::Kind::LinkStart ? &space_.links()[nodes_[node].location] : nullptr;
}

const std::vector<VisibleSet>& VisibilityGraph::visibleFromNode(int node) {
  std::vector<VisibleSet>& visibleSets = visibleSets_[node];
  if (visibleSets.empty()) visibleSets = visibleFrom(meshPointOf(node), node);
  return visibleSets;
}

std::vector<VisibleSet> VisibilityGraph::visibleFrom(const MeshPoint& meshPoint, int origin) {
  std::vector<Cone> limits;
  if (origin != kNone && nodes_[origin].kind == Node::Kind::Corner) {
    const Node& corner = nodes_[origin];
    limits = {{corner.out, -corner.back}, {-corner.out, corner.back}};
  }
  std::vector<VisibleSet> visibleSets;
  for (int polygon : meshPoint.polygons) {
    const double rate = meshPoint.field->rate[polygon];
    if (std::any_of(visibleSets.begin(), visibleSets.end(),
                    [&](const VisibleSet& visibleSet) { return visibleSet.rate == rate; }))
      continue;
    visibleSets.push_back({rate, {}});
    EdgeFinder edgeFinder(*this, meshPoint, origin, visibleSets.back().nodes);
    Sweep<EdgeFinder>(meshPoint, rate, edgeFinder).run(limits);
  }
  return visibleSets;
}

}  // namespace polku::detail
