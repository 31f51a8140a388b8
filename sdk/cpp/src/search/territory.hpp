#pragma once

#include "ground/snap.hpp"

namespace polku::detail {

/// One way across a link that the body may take, with both ends on open ground.
struct Hop {
  const Object* link;
  Spot from, to;
  double cost;
};

/// All that one body can walk in a scene: its meshes, the links between them, and its islands, which are the sets of
/// open regions that are joined on foot. It holds until a door or link is switched.
class Territory {
 public:
  Territory(const World& world, const Rules& rules);
  Territory(const Territory&) = delete;

  const std::vector<Field>& fields() const { return fields_; }
  const std::vector<Hop>& hops() const { return hops_; }
  double leastRate() const { return leastRate_; }
  /// Whether all open ground costs the same.
  bool isUniform() const { return greatestRate_ <= leastRate_; }
  std::size_t indexOf(const Field& field) const { return static_cast<std::size_t>(&field - fields_.data()); }

  /// All of them for surface 0, and none for a surface that the body does not use.
  Fields fieldsOn(Id surface) const;
  /// Where a route's end lies. Empty when it is off the mesh.
  std::vector<Spot> place(Place end) const { return snap(fieldsOn(end.surface), {end.x, end.y}); }
  /// Whether any start leads to the region, on foot and by links.
  bool connects(const std::vector<Spot>& starts, const Field& field, int region);

 private:
  void addHops(const Link& link);
  void labelIslands(const Field& field);
  int islandOf(const Field& field, int region) const { return islands_[indexOf(field)][region]; }
  int islandOf(const Spot& spot) const { return islandOf(*spot.field, spot.region()); }
  const std::vector<bool>& reachOf(int island);

  std::vector<Field> fields_;
  std::vector<Hop> hops_;
  double leastRate_ = kInfinity, greatestRate_ = 0;
  /// By field, then region. kNone where it is not open.
  std::vector<std::vector<int>> islands_;
  /// By island: those that its links lead straight to and, once asked for, whether each can be reached at all.
  std::vector<std::vector<int>> onward_;
  std::map<int, std::vector<bool>> reaches_;
};

}  // namespace polku::detail
