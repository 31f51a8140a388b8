#include "ground/mesh_point.hpp"

namespace polku::detail {

MeshPoint meshPointIn(const CostField& field, int polygon, Point point) {
  const Mesh& mesh = field.mesh;
  MeshPoint meshPoint{&field, point, {polygon}};
  if (!meshPoint.isOpen()) return meshPoint;
  for (int edge = mesh.firstEdge[polygon]; edge < mesh.firstEdge[polygon + 1]; edge++) {
    const Point a = mesh.startOf(edge) - point, b = mesh.endOf(edge) - point;
    if (dot(a, a) <= kAtVertex * kAtVertex) return meshPointAtVertex(field, edge);
    const bool isOnEdge = cross(a, b) <= kCollinear && dot(a, b) < 0;
    if (isOnEdge && !field.isWall(edge)) meshPoint.polygons.push_back(mesh.edges[mesh.edges[edge].twin].polygon);
  }
  return meshPoint;
}

MeshPoint meshPointAtVertex(const CostField& field, int edge) {
  MeshPoint meshPoint{&field, field.mesh.startOf(edge), field.fanAround(edge)};
  for (int& each : meshPoint.polygons) each = field.mesh.edges[each].polygon;
  return meshPoint;
}

}  // namespace polku::detail
