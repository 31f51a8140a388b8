#pragma once

#include "ground/world.hpp"

namespace polku::detail {

/// One mesh under one set of rules: what each polygon costs to walk. A polygon is open when that is finite.
struct Field {
  Field(const World& inWorld, const Rules& underRules, const Mesh& onMesh);

  const World& world;
  const Rules& rules;
  const Mesh& mesh;
  const Surface& surface;
  /// By polygon.
  std::vector<double> rate;
  /// Over the open polygons.
  double leastRate = kInfinity, greatestRate = 0;

  bool isShut(const Object& door) const { return !world.isOn(door) && !rules.holdsKey(door.role.key); }
  bool hasShutDoor(int region) const;
  bool isOpenRegion(int region) const { return rate[mesh.regions[region].firstPolygon] != kInfinity; }

  /// Infinity when the edge is a wall, or what lies across it is not open.
  double rateAcross(int edge) const {
    const int twin = mesh.edges[edge].twin;
    return twin == kNone ? kInfinity : rate[mesh.edges[twin].polygon];
  }
  bool isWall(int edge) const { return rateAcross(edge) == kInfinity; }

  /// The edges that start where this one does, one for each open polygon that can be reached by stepping round the
  /// vertex, clockwise on screen. Ground that only touches at the vertex is left out, which keeps such places sealed.
  std::vector<int> fanAround(int edge) const;
};

/// A point on a mesh.
struct Spot {
  const Field* field = nullptr;
  Point at;
  /// One inside a polygon, two on an edge, more at a vertex. All are open, unless there is just one.
  std::vector<int> polygons;

  int region() const { return field->mesh.regionOf[polygons[0]]; }
  bool isOpen() const { return field->rate[polygons[0]] != kInfinity; }
  Place place() const { return {at.x, at.y, field->surface.id}; }
};

/// For a point that the polygon holds.
Spot spotIn(const Field& field, int polygon, Point point);
inline Spot spotOnEdge(const Field& field, int edge, Point point) {
  return spotIn(field, field.mesh.edges[edge].polygon, point);
}
/// Where the edge, which is of an open polygon, starts.
Spot spotAtVertex(const Field& field, int edge);

/// What walking straight there costs, or Infinity if something is in the way. Along a border, the cheaper side counts.
double straightCost(const Spot& from, Point to);

}  // namespace polku::detail
