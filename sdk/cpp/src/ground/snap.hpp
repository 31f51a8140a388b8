// Puts points on meshes.
#pragma once

#include "ground/field.hpp"

namespace polku::detail {

using Fields = std::vector<const Field*>;
using RegionTest = std::function<bool(const Field&, int region)>;

/// The point on each mesh that holds it or, if none does, on the nearest that it may move to: within the radius plus
/// one tile, and not across a solid. Empty when it is off the mesh.
std::vector<Spot> snap(const Fields& fields, Point point);

/// The point of the accepted regions that is nearest in a straight line, however far. Several when meshes tie.
std::vector<Spot> nearestSpots(const Fields& fields, Point point, const RegionTest& accepts);

}  // namespace polku::detail
