#include "ground/field.hpp"

namespace polku::detail {

Field::Field(const World& inWorld, const Rules& underRules, const Mesh& onMesh)
    : world(inWorld),
      rules(underRules),
      mesh(onMesh),
      surface(*findById(world.project.surfaces, mesh.surface)),
      rate(mesh.polygonCount(), kInfinity) {
  for (int index = 0; index < static_cast<int>(mesh.regions.size()); index++) {
    const Region& region = mesh.regions[index];
    const double regionRate = rules.rates.at(region.area);
    if (regionRate == kInfinity || hasShutDoor(index)) continue;
    std::fill(rate.begin() + region.firstPolygon, rate.begin() + region.polygonEnd, regionRate);
    leastRate = std::min(leastRate, regionRate);
    greatestRate = std::max(greatestRate, regionRate);
  }
}

bool Field::hasShutDoor(int region) const {
  const auto& doors = mesh.regions[region].doors;
  return std::any_of(doors.begin(), doors.end(), [&](Id id) { return isShut(*world.scene.doors.at(id)); });
}

std::vector<int> Field::fanAround(int edge) const {
  const auto& edges = mesh.edges;
  int first = edge;
  while (!isWall(first)) {
    first = edges[edges[first].twin].next;
    if (first == edge) break;
  }
  std::vector<int> fan{first};
  for (int before = edges[first].previous; !isWall(before) && edges[before].twin != first;) {
    fan.push_back(edges[before].twin);
    before = edges[fan.back()].previous;
  }
  return fan;
}

Spot spotIn(const Field& field, int polygon, Point point) {
  const Mesh& mesh = field.mesh;
  Spot spot{&field, point, {polygon}};
  if (!spot.isOpen()) return spot;
  for (int edge = mesh.firstEdge[polygon]; edge < mesh.firstEdge[polygon + 1]; edge++) {
    const Point a = mesh.startOf(edge) - point, b = mesh.endOf(edge) - point;
    if (dot(a, a) <= kAtVertex * kAtVertex) return spotAtVertex(field, edge);
    const bool isOnEdge = cross(a, b) <= kInLine && dot(a, b) < 0;
    if (isOnEdge && !field.isWall(edge)) spot.polygons.push_back(mesh.edges[mesh.edges[edge].twin].polygon);
  }
  return spot;
}

Spot spotAtVertex(const Field& field, int edge) {
  Spot spot{&field, field.mesh.startOf(edge), field.fanAround(edge)};
  for (int& each : spot.polygons) each = field.mesh.edges[each].polygon;
  return spot;
}

}  // namespace polku::detail
