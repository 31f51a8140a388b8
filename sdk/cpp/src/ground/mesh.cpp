#include "ground/mesh.hpp"

namespace polku::detail {

ChunkGrid::ChunkGrid(Box bounds, Size tileSize)
    : bounds_(bounds),
      size_{roundToStep(Cells::kChunkSide * tileSize.width), roundToStep(Cells::kChunkSide * tileSize.height)},
      first_{std::floor(bounds.left / size_.width), std::floor(bounds.top / size_.height)},
      columns_(std::max(1, static_cast<int>(std::ceil(bounds.right / size_.width) - first_.x))),
      rows_(std::max(1, static_cast<int>(std::ceil(bounds.bottom / size_.height) - first_.y))) {}

Box ChunkGrid::boxOfChunk(int chunk) const {
  const int column = chunk % columns_, row = chunk / columns_;
  const double left = (first_.x + column) * size_.width, top = (first_.y + row) * size_.height;
  return intersected({left, top, left + size_.width, top + size_.height}, bounds_);
}

bool Mesh::polygonContains(int polygon, Point point) const {
  for (int edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
    if (!(turn(startOf(edge), endOf(edge), point) >= -kCollinear)) return false;
  }
  return true;
}

int Mesh::polygonAt(Point point) const {
  const int chunk = grid.chunkAt(point);
  for (int index = firstRegion[chunk]; index < firstRegion[chunk + 1]; index++) {
    const Region& region = regions[index];
    if (!overlap(region.box, grown(boxAt(point), kAtVertex))) continue;
    for (int polygon = region.firstPolygon; polygon < region.polygonEnd; polygon++) {
      if (polygonContains(polygon, point)) return polygon;
    }
  }
  return kNone;
}

}  // namespace polku::detail
