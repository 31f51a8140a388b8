#pragma once

#include "nav_scene/nav_scene.hpp"
#include "query_filter.hpp"

namespace polku::detail {

/// One mesh with a query filter applied: the rate (cost per map unit) of each polygon. A polygon with a finite rate is
/// open.
struct CostField {
  CostField(const NavScene& inScene, const QueryFilter& withFilter, const Mesh& onMesh);

  const NavScene& navScene;
  const QueryFilter& filter;
  const Mesh& mesh;
  const Surface& surface;
  /// By polygon.
  std::vector<double> rate;
  /// Over the open polygons.
  double minRate = kInfinity, maxRate = 0;

  bool isShut(const Object& door) const { return !navScene.isOn(door) && !filter.holdsKey(door.role.key); }
  bool hasShutDoor(int region) const;
  bool isOpenRegion(int region) const { return rate[mesh.regions[region].firstPolygon] != kInfinity; }

  /// Infinity when the edge is a wall, or what lies across it is not open.
  double rateAcross(int edge) const {
    const int twin = mesh.edges[edge].twin;
    return twin == kNone ? kInfinity : rate[mesh.edges[twin].polygon];
  }
  bool isWall(int edge) const { return rateAcross(edge) == kInfinity; }

  /// The edges that start at the same vertex as this one, clockwise on screen: one for each open polygon that can be
  /// reached by stepping around the vertex. Ground that only touches the vertex is left out, so no route passes there.
  std::vector<int> fanAround(int edge) const;
};

}  // namespace polku::detail
