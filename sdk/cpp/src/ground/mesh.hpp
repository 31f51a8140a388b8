#pragma once

#include "geometry/geometry.hpp"

namespace polku::detail {

/// Stands for no edge, polygon, node or island.
constexpr int kNone = -1;

/// A cross product this close to zero means that three points are collinear. Between mesh vertices, any other is at
/// least 1/65,536. The tolerance is for points that were computed to lie on an edge.
constexpr double kCollinear = 1e-6;
/// A point within this many map units of a vertex counts as on it. At that distance, directions are only rounding
/// noise.
constexpr double kAtVertex = 1e-3;

/// A scene's chunks, numbered row by row. They line up with the map's origin, wherever the scene starts.
class ChunkGrid {
 public:
  ChunkGrid() = default;
  /// The sizes must have passed the reader's checks.
  ChunkGrid(Box bounds, Size tileSize);

  Box bounds() const { return bounds_; }
  Size chunkSize() const { return size_; }
  int count() const { return columns_ * rows_; }
  Box boxOfChunk(int chunk) const;
  /// The chunk that contains the point, or the nearest chunk if the point is outside the scene.
  int chunkAt(Point point) const { return rowAt(point.y) * columns_ + columnAt(point.x); }

  template <typename Visit>
  void forEachIn(Box box, Visit visit) const {
    const int left = columnAt(box.left), right = columnAt(box.right), bottom = rowAt(box.bottom);
    for (int row = rowAt(box.top); row <= bottom; row++) {
      for (int column = left; column <= right; column++) visit(row * columns_ + column);
    }
  }

 private:
  int columnAt(double x) const { return floorWithin(std::floor(x / size_.width) - first_.x, 0, columns_ - 1); }
  int rowAt(double y) const { return floorWithin(std::floor(y / size_.height) - first_.y, 0, rows_ - 1); }

  Box bounds_;
  Size size_;
  /// The column and row of chunk 0, from the map's origin.
  Point first_;
  int columns_ = 0, rows_ = 0;
};

/// One side of a convex polygon that runs clockwise on screen.
struct Edge {
  Point start;
  int next, previous;
  /// The opposite half-edge in the neighbouring polygon, or kNone at a wall.
  int twin;
  int polygon;
};

/// A connected piece of one chunk with one area type and one set of doors. Its polygons follow each other.
struct Region {
  Id area = 0;
  std::vector<Id> doors;
  std::vector<int> neighbours;
  int firstPolygon = 0, polygonEnd = 0;
  Box box = kEmptyBox;
};

/// Where the centre of a body of one radius may go on one surface.
struct Mesh {
  Id surface = 0;
  double radius = 0;
  ChunkGrid grid;
  std::vector<Edge> edges;
  std::vector<Region> regions;
  /// By polygon.
  std::vector<int> regionOf;
  /// By polygon and by chunk, each with one entry more to end the last.
  std::vector<int> firstEdge, firstRegion;

  int polygonCount() const { return static_cast<int>(regionOf.size()); }
  Point startOf(int edge) const { return edges[edge].start; }
  Point endOf(int edge) const { return edges[edges[edge].next].start; }
  /// A point on an edge counts as inside.
  bool polygonContains(int polygon, Point point) const;
  /// A polygon that contains the point, or kNone.
  int polygonAt(Point point) const;
};

}  // namespace polku::detail
