// Where things lie on the map. It follows core/scene/placement.ts, so that solids are where the bake saw them.
#pragma once

#include "geometry/geometry.hpp"

namespace polku::detail {

/// The collision shapes of a placed tile, from its cell's top left.
std::vector<Outline> tileSolids(const Project& project, Tile tile, Size cell);

/// What an object blocks: a collider's outline, or the collision shapes of a prop's tile.
std::vector<Outline> objectSolids(const Project& project, const Object& object);

}  // namespace polku::detail
