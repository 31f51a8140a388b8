#include "tiles.hpp"

#include <algorithm>

namespace polku {

std::uint32_t Cells::at(int column, int row) const {
  const Chunk wanted{detail::chunkOfCell(column), detail::chunkOfCell(row), nullptr};
  const auto chunk = std::lower_bound(chunks.begin(), chunks.end(), wanted, detail::comesBefore);
  if (chunk == chunks.end() || detail::comesBefore(wanted, *chunk)) return 0;
  return chunk->values[(row - chunk->row * kChunkSide) * kChunkSide + (column - chunk->column * kChunkSide)];
}

Tileset::Picture Tileset::picture(Id tileId) const {
  if (image) {
    constexpr Id kIdsPerRow = 512;
    const Id column = tileId % kIdsPerRow, row = tileId / kIdsPerRow;
    const double left = margin + column * (tileSize.width + spacing);
    const double top = margin + row * (tileSize.height + spacing);
    return {&*image, {left, top, left + tileSize.width, top + tileSize.height}};
  }
  Picture found{nullptr, {0, 0, tileSize.width, tileSize.height}};
  const auto entry = tiles.find(tileId);
  if (entry == tiles.end()) return found;
  const TileInfo& info = entry->second;
  if (info.image) {
    found.image = &*info.image;
    if (info.image->size.width != 0) found.part.right = info.image->size.width;
    if (info.image->size.height != 0) found.part.bottom = info.image->size.height;
  }
  found.part = info.imagePart.value_or(found.part);
  return found;
}

const Tileset* Project::tilesetOf(Tile tile) const {
  for (const Tileset& tileset : tilesets) {
    if (tileset.id == tile.tileset()) return &tileset;
  }
  return nullptr;
}

const TileInfo* Project::infoOf(Tile tile) const {
  const Tileset* tileset = tilesetOf(tile);
  if (!tileset) return nullptr;
  const auto entry = tileset->tiles.find(tile.id());
  return entry == tileset->tiles.end() ? nullptr : &entry->second;
}

}  // namespace polku
