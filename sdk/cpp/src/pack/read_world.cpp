#include <cmath>

#include "pack/reader.hpp"

namespace polku::detail {
namespace {

// As in core/scene/world.ts.
constexpr double kTouchTolerance = 1e-6;

bool sharesEdge(const WorldPosition& one, const WorldPosition& other) {
  if (one.world != other.world || one.depth != other.depth) return false;
  const Box &a = one.bounds, &b = other.bounds;
  const double width = std::min(a.right, b.right) - std::max(a.left, b.left);
  const double height = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
  return std::abs(std::min(width, height)) <= kTouchTolerance && std::max(width, height) > kTouchTolerance;
}

std::optional<WorldPosition> readPosition(Reader& read, const stored::Scene& scene) {
  const stored::WorldPosition* from = scene.world_position();
  if (!from) return std::nullopt;
  const double x = read.number(from->x()), y = read.number(from->y());
  const stored::Box& own = *scene.bounds();
  const Box bounds{read.number(own.left() + x), read.number(own.top() + y), read.number(own.right() + x),
                   read.number(own.bottom() + y)};
  return WorldPosition{read.text(from->world()), x, y, from->depth(), bounds, {}};
}

}  // namespace

std::vector<std::optional<WorldPosition>> readWorldPositions(Reader& read, const stored::Pack& root) {
  std::vector<std::optional<WorldPosition>> positions;
  std::vector<std::vector<Id>> joins;
  std::map<Id, std::size_t> indexOf;
  read.forEach(root.scenes(), [&](const stored::Scene* scene) {
    indexOf.emplace(scene->id(), positions.size());
    positions.push_back(readPosition(read, *scene));
    joins.push_back(read.numbers(scene->joins()));
  });
  if (read.fault) return {};
  for (std::size_t index = 0; index < positions.size(); index++) {
    if (!positions[index]) continue;
    for (Id id : joins[index]) {
      const auto other = indexOf.find(id);
      if (other == indexOf.end() || !positions[other->second]) continue;
      if (sharesEdge(*positions[index], *positions[other->second]))
        positions[index]->joins.push_back(read.project.sceneNames[other->second]);
    }
  }
  return positions;
}

}  // namespace polku::detail
