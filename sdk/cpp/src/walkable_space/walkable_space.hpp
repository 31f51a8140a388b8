#pragma once

#include "ground/snap.hpp"

namespace polku::detail {

/// One direction of a link that the body may take, with both ends snapped to open ground.
struct DirectedLink {
  /// The link object, or the border that generated the link.
  const Object* source;
  MeshPoint from, to;
  /// The points between the ends, in the order in which they are passed.
  std::vector<Point> bends;
  double cost;
};

/// Everything that one body can walk in a scene: its meshes, links and islands. An island is a set of open regions that
/// are joined without links. It is valid until a door or link is switched.
class WalkableSpace {
 public:
  WalkableSpace(const NavScene& navScene, const QueryFilter& filter);
  WalkableSpace(const WalkableSpace&) = delete;

  const std::vector<CostField>& fields() const { return fields_; }
  const std::vector<DirectedLink>& links() const { return links_; }
  double minRate() const { return minRate_; }
  /// Whether all open ground costs the same.
  bool isUniform() const { return maxRate_ <= minRate_; }
  std::size_t indexOf(const CostField& field) const { return static_cast<std::size_t>(&field - fields_.data()); }

  /// The fields of a surface: all fields for surface 0, and none for a surface that the body does not use.
  Fields fieldsOn(Id surface) const;
  /// Snaps a start or goal to the meshes. Empty if it is off the mesh.
  std::vector<MeshPoint> snap(Place end) const { return detail::snap(fieldsOn(end.surface), {end.x, end.y}); }
  /// Whether any start leads to the region, on foot and by links.
  bool connects(const std::vector<MeshPoint>& starts, const CostField& field, int region);

 private:
  void addDirections(const Link& link);
  void labelIslands(const CostField& field);
  int islandOf(const CostField& field, int region) const { return islands_[indexOf(field)][region]; }
  int islandOf(const MeshPoint& meshPoint) const { return islandOf(*meshPoint.field, meshPoint.region()); }
  const std::vector<bool>& reachOf(int island);

  std::vector<CostField> fields_;
  std::vector<DirectedLink> links_;
  double minRate_ = kInfinity, maxRate_ = 0;
  /// By field, then region. kNone where it is not open.
  std::vector<std::vector<int>> islands_;
  /// By island: the islands that its links lead to directly. `reaches_` caches all that can be reached from it.
  std::vector<std::vector<int>> onward_;
  std::map<int, std::vector<bool>> reaches_;
};

}  // namespace polku::detail
