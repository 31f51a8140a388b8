#include "search/graph.hpp"

#include "search/sweep.hpp"

namespace polku::detail {
namespace {

constexpr int kNotYetKnown = -2;
/// Bounds the memory for a scene whose tiles are far longer than they are wide.
constexpr int kMostGatesOnEdge = 1 << 16;

/// Whether a shortest route can pass the node in that direction: at a corner, with both walls on one side.
bool isTangent(const Node& node, Point direction) {
  if (node.kind != Node::Kind::Corner) return true;
  if (direction == Point{}) return false;
  const double out = cross(direction, node.out), back = cross(direction, node.back);
  return out > kInLine ? back >= -kInLine : out >= -kInLine || back <= kInLine;
}

}  // namespace

/// Turns what one sweep sees into edges of the graph, leaving out those that no shortest route takes.
class Graph::Lookout {
 public:
  Lookout(Graph& graph, const Spot& spot, int own, std::vector<int>& found)
      : graph_(graph),
        field_(*spot.field),
        known_(graph.nodesOn(field_)),
        at_(spot.at),
        own_(own),
        view_(++graph.viewCount_),
        found_(found) {}

  void seePolygon(int polygon, const Cone* cone) {
    if (known_.linkEndsByPolygon.empty()) return;
    const auto [first, end] = known_.linkEndsByPolygon.equal_range(polygon);
    for (auto entry = first; entry != end; ++entry) meet(entry->second, cone);
  }

  void seeVertex(int edge) {
    const int node = known_.atStart[edge] == kNotYetKnown ? graph_.classifyVertex(field_, edge) : known_.atStart[edge];
    if (node != kNone) meet(node, nullptr);
  }

  void seeBorder(int edge, const Cone* cone) {
    const int first = known_.firstGate[edge] == kNotYetKnown ? graph_.addGates(field_, edge) : known_.firstGate[edge];
    for (int gate = first, end = first + graph_.gateCount(field_.mesh, edge); gate < end; gate++) meet(gate, cone);
  }

 private:
  void meet(int index, const Cone* cone) {
    const Node& node = graph_.nodes_[index];
    const Point direction = node.at - at_;
    if (index == own_ || graph_.metIn_[index] == view_ || (cone && !cone->holds(direction))) return;
    graph_.metIn_[index] = view_;
    if (isTangent(node, direction) && (own_ == kNone || isTangent(graph_.nodes_[own_], direction)))
      found_.push_back(index);
  }

  Graph& graph_;
  const Field& field_;
  const MeshNodes& known_;
  const Point at_;
  const int own_;
  const std::uint64_t view_;
  std::vector<int>& found_;
};

Graph::Graph(const Territory& territory, double gateLength) : territory_(territory), gateLength_(gateLength) {
  for (const Field& field : territory.fields()) {
    const std::vector<int> unknown(field.mesh.edges.size(), kNotYetKnown);
    meshNodes_.push_back({unknown, unknown, {}});
  }
  for (int index = 0; index < static_cast<int>(territory.hops().size()); index++) {
    const Hop& hop = territory.hops()[index];
    const int mouth = add({Node::Kind::Mouth, hop.from.at, hop.from.field, index});
    const int landing = add({Node::Kind::Landing, hop.to.at, hop.to.field, index});
    for (int polygon : hop.from.polygons) nodesOn(*hop.from.field).linkEndsByPolygon.emplace(polygon, mouth);
    for (int polygon : hop.to.polygons) nodesOn(*hop.to.field).linkEndsByPolygon.emplace(polygon, landing);
  }
}

int Graph::add(const Node& node) {
  nodes_.push_back(node);
  views_.emplace_back();
  metIn_.push_back(0);
  return static_cast<int>(nodes_.size()) - 1;
}

int Graph::classifyVertex(const Field& field, int edge) {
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

int Graph::gateCount(const Mesh& mesh, int edge) const {
  return floorWithin(std::ceil(distance(mesh.startOf(edge), mesh.endOf(edge)) / gateLength_), 0, kMostGatesOnEdge);
}

int Graph::addGates(const Field& field, int edge) {
  const Mesh& mesh = field.mesh;
  const int first = static_cast<int>(nodes_.size()), count = gateCount(mesh, edge);
  std::vector<int>& firstGate = nodesOn(field).firstGate;
  firstGate[edge] = firstGate[mesh.edges[edge].twin] = first;
  for (int gate = 0; gate < count; gate++) {
    const Point half = (mesh.endOf(edge) - mesh.startOf(edge)) / (2 * count);
    add({Node::Kind::Gate, mesh.startOf(edge) + half * (2 * gate + 1), &field, edge, {}, {}, half});
  }
  return first;
}

Spot Graph::spotOf(int index) const {
  const Node& node = nodes_[index];
  switch (node.kind) {
    case Node::Kind::Mouth:
      return territory_.hops()[node.place].from;
    case Node::Kind::Landing:
      return territory_.hops()[node.place].to;
    case Node::Kind::Gate:
      return spotOnEdge(*node.field, node.place, node.at);
    default:
      return spotAtVertex(*node.field, node.place);
  }
}

const Hop* Graph::hopFrom(int node) const {
  return nodes_[node].kind == Node::Kind::Mouth ? &territory_.hops()[nodes_[node].place] : nullptr;
}

const std::vector<View>& Graph::viewsOf(int node) {
  std::vector<View>& views = views_[node];
  if (views.empty()) views = viewsFrom(spotOf(node), node);
  return views;
}

std::vector<View> Graph::viewsFrom(const Spot& spot, int own) {
  std::vector<Cone> limits;
  if (own != kNone && nodes_[own].kind == Node::Kind::Corner) {
    const Node& corner = nodes_[own];
    limits = {{corner.out, -corner.back}, {-corner.out, corner.back}};
  }
  std::vector<View> views;
  for (int polygon : spot.polygons) {
    const double rate = spot.field->rate[polygon];
    if (std::any_of(views.begin(), views.end(), [&](const View& view) { return view.rate == rate; })) continue;
    views.push_back({rate, {}});
    Lookout lookout(*this, spot, own, views.back().nodes);
    Sweep<Lookout>(spot, rate, lookout).run(limits);
  }
  return views;
}

}  // namespace polku::detail
