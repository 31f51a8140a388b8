#include "ground/cost_field.hpp"

namespace polku::detail {

CostField::CostField(const NavScene& inScene, const QueryFilter& withFilter, const Mesh& onMesh)
    : navScene(inScene),
      filter(withFilter),
      mesh(onMesh),
      surface(*findById(navScene.project.surfaces, mesh.surface)),
      rate(mesh.polygonCount(), kInfinity) {
  for (int index = 0; index < static_cast<int>(mesh.regions.size()); index++) {
    const Region& region = mesh.regions[index];
    const double regionRate = filter.rates.at(region.area);
    if (regionRate == kInfinity || hasShutDoor(index)) continue;
    std::fill(rate.begin() + region.firstPolygon, rate.begin() + region.polygonEnd, regionRate);
    minRate = std::min(minRate, regionRate);
    maxRate = std::max(maxRate, regionRate);
  }
}

bool CostField::hasShutDoor(int region) const {
  const auto& doors = mesh.regions[region].doors;
  return std::any_of(doors.begin(), doors.end(), [&](Id id) { return isShut(*navScene.scene.doors.at(id)); });
}

std::vector<int> CostField::fanAround(int edge) const {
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

}  // namespace polku::detail
