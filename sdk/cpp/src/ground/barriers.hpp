#pragma once

#include "ground/field.hpp"

namespace polku::detail {

/// What lies within reach of a point and may not be crossed on the way from it to a mesh: solids, shut doors, and
/// ground outside the surface. Whatever the point is inside, it may leave.
class Barriers {
 public:
  Barriers(const Field& field, Point from, double reach);

  bool bar(Point to) const;

 private:
  /// A line beside which there may be something impassable.
  struct Side {
    Point a, b;
    /// The layer whose solid cells it may bound. Null when it may bound the surface.
    const CellSource* solidCells;
  };

  void addSides(const Outline& outline, const CellSource* solidCells);
  bool isImpassable(const Side& side, Point point) const;
  bool entersOver(const Side& side, Point to) const;
  bool touches(const Outline& shape, Point to) const;

  const Field& field_;
  Point from_;
  std::vector<Outline> shapes_;
  std::vector<Side> sides_;
};

}  // namespace polku::detail
