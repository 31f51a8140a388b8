#pragma once

#include <functional>
#include <unordered_map>

#include "pack/contents.hpp"

namespace polku::detail {

/// What the value in a cell means to navigation.
struct CellEffect {
  bool fillsCell = false;
  /// From the cell's top left.
  std::vector<Outline> shapes;
  Id area = 0;
};

/// A grid of cells as the bake saw it: a tile layer, or the painted areas.
class CellSource {
 public:
  using VisitCell = std::function<void(int column, int row, const CellEffect&)>;

  CellSource(const Cells& cells, Point offset, Size cell, const std::function<CellEffect(std::uint32_t)>& effectOf);

  /// Whether none of its cells matters to navigation.
  bool isEmpty() const { return effects_.empty(); }
  /// How far a tile's collision shapes can reach outside its cell.
  double overhang() const { return overhang_; }
  Box boxOfCell(int column, int row) const;
  /// Null for a cell that does not matter.
  const CellEffect* effectAt(Point point) const;
  /// Visits the cells that affect navigation and touch the box, row by row within each chunk.
  void forEachIn(Box box, const VisitCell& visit) const;

 private:
  int columnAt(double x) const;
  int rowAt(double y) const;
  const CellEffect* find(std::uint32_t value) const;

  const Cells* cells_;
  Point offset_;
  Size cell_;
  double overhang_ = 0;
  std::unordered_map<std::uint32_t, CellEffect> effects_;
};

/// One shape that matters to navigation: a solid, a door or an area.
struct Footprint {
  const Object* object;
  Outline outline;
  Box box;

  bool isArea() const { return object->role.kind == Role::Kind::Area; }
};

/// The true shapes of solids, doors and areas, without the margin that a mesh keeps from them.
class Ground {
 public:
  Ground(const Project& project, const SceneData& scene);

  /// In order of priority, lowest first.
  const std::vector<CellSource>& cellSources() const { return cellSources_; }
  /// In order of priority, lowest first.
  std::vector<const Footprint*> footprintsIn(Box box) const;
  /// Colliders and tiles' collision shapes.
  std::vector<Outline> solidShapesIn(Box box) const;
  /// Each horizontal run of fully solid cells, as one box.
  std::vector<Box> solidCellsIn(Box box) const;
  /// The area type at the point, as this surface sees it. The area type need not belong to the surface.
  Id areaUnder(const Surface& surface, Point point) const;

 private:
  void addFootprint(const Object& object, Outline outline);

  const Project& project_;
  const SceneData& scene_;
  std::vector<CellSource> cellSources_;
  std::vector<Footprint> footprints_;
  std::vector<std::vector<std::size_t>> footprintsByChunk_;
};

}  // namespace polku::detail
