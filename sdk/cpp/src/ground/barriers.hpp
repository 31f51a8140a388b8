#pragma once

#include "ground/cost_field.hpp"

namespace polku::detail {

/// What a point may not cross when it snaps to a mesh: solids, shut doors, and ground outside the surface. A barrier
/// that already contains the point does not count.
class Barriers {
 public:
  Barriers(const CostField& field, Point from, double reach);

  bool blocks(Point to) const;

 private:
  /// A segment that may be the boundary of something impassable.
  struct Side {
    Point a, b;
    /// The layer whose solid cells it may bound. Null when it may bound the surface.
    const CellSource* solidCells;
  };

  void addSides(const Outline& outline, const CellSource* solidCells);
  bool isImpassable(const Side& side, Point point) const;
  bool entersOver(const Side& side, Point to) const;
  bool touches(const Outline& shape, Point to) const;

  const CostField& field_;
  Point from_;
  std::vector<Outline> shapes_;
  std::vector<Side> sides_;
};

}  // namespace polku::detail
