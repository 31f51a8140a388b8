#pragma once

#include "ground/cost_field.hpp"

namespace polku::detail {

/// A point on a mesh.
struct MeshPoint {
  const CostField* field = nullptr;
  Point at;
  /// The polygons that touch the point: one inside a polygon, two on an edge, more at a vertex. If there are several,
  /// all are open.
  std::vector<int> polygons;

  int region() const { return field->mesh.regionOf[polygons[0]]; }
  bool isOpen() const { return field->rate[polygons[0]] != kInfinity; }
  Place place() const { return {at.x, at.y, field->surface.id}; }
};

/// The polygon must contain the point.
MeshPoint meshPointIn(const CostField& field, int polygon, Point point);
inline MeshPoint meshPointOnEdge(const CostField& field, int edge, Point point) {
  return meshPointIn(field, field.mesh.edges[edge].polygon, point);
}
/// The mesh point at the start of the edge. The edge must belong to an open polygon.
MeshPoint meshPointAtVertex(const CostField& field, int edge);

/// The cost of walking in a straight line, or Infinity if the line is blocked. Along a border, the cheaper side counts.
double straightCost(const MeshPoint& from, Point to);

}  // namespace polku::detail
