#pragma once

#include "polku/polku.hpp"

namespace polku::detail {

/// The order of a grid's chunks: row by row.
inline bool comesBefore(const Cells::Chunk& a, const Cells::Chunk& b) {
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

/// Converts the column or row of a cell to that of its chunk. It rounds down, where division would round towards zero.
inline int chunkOfCell(int cell) { return cell >= 0 ? cell / Cells::kChunkSide : -1 - (-1 - cell) / Cells::kChunkSide; }

}  // namespace polku::detail
