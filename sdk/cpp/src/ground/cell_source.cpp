#include <unordered_set>

#include "ground/ground.hpp"
#include "tiles.hpp"

namespace polku::detail {
namespace {

constexpr int kSide = Cells::kChunkSide;
/// Beyond any stored cell, but small enough that adding to it cannot overflow an int.
constexpr int kPastAllCells = (1 << 30) + kSide;

}  // namespace

CellSource::CellSource(const Cells& cells, Point offset, Size cell,
                       const std::function<CellEffect(std::uint32_t)>& effectOf)
    : cells_(&cells), offset_(offset), cell_(cell) {
  std::unordered_set<std::uint32_t> values;
  for (const Cells::Chunk& chunk : cells.chunks) {
    // Tiles come in runs, so each run is looked up once.
    for (int i = 0; i < kSide * kSide; i++) {
      if (chunk.values[i] && (i == 0 || chunk.values[i] != chunk.values[i - 1])) values.insert(chunk.values[i]);
    }
  }
  for (std::uint32_t value : values) {
    CellEffect effect = effectOf(value);
    for (const Outline& shape : effect.shapes) {
      const Box box = boxOf(shape);
      overhang_ = std::max({overhang_, -box.left, -box.top, box.right - cell.width, box.bottom - cell.height});
    }
    if (effect.fillsCell || effect.area || !effect.shapes.empty()) effects_[value] = std::move(effect);
  }
}

int CellSource::columnAt(double x) const {
  return floorWithin((x - offset_.x) / cell_.width, -kPastAllCells, kPastAllCells);
}

int CellSource::rowAt(double y) const {
  return floorWithin((y - offset_.y) / cell_.height, -kPastAllCells, kPastAllCells);
}

const CellEffect* CellSource::find(std::uint32_t value) const {
  const auto entry = effects_.find(value);
  return entry == effects_.end() ? nullptr : &entry->second;
}

Box CellSource::boxOfCell(int column, int row) const {
  return {offset_.x + column * cell_.width, offset_.y + row * cell_.height, offset_.x + (column + 1) * cell_.width,
          offset_.y + (row + 1) * cell_.height};
}

const CellEffect* CellSource::effectAt(Point point) const {
  return find(cells_->at(columnAt(point.x), rowAt(point.y)));
}

void CellSource::forEachIn(Box box, const VisitCell& visit) const {
  const int left = columnAt(box.left), top = rowAt(box.top), right = columnAt(box.right), bottom = rowAt(box.bottom);
  const auto& chunks = cells_->chunks;
  const Cells::Chunk first{chunkOfCell(left), chunkOfCell(top), nullptr};
  auto chunk = std::lower_bound(chunks.begin(), chunks.end(), first, comesBefore);
  for (; chunk != chunks.end() && chunk->row <= chunkOfCell(bottom); ++chunk) {
    const int chunkLeft = chunk->column * kSide, chunkTop = chunk->row * kSide;
    for (int row = std::max(top, chunkTop); row <= std::min(bottom, chunkTop + kSide - 1); row++) {
      for (int column = std::max(left, chunkLeft); column <= std::min(right, chunkLeft + kSide - 1); column++) {
        const CellEffect* effect = find(chunk->values[(row - chunkTop) * kSide + (column - chunkLeft)]);
        if (effect) visit(column, row, *effect);
      }
    }
  }
}

}  // namespace polku::detail
