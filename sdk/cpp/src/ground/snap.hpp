// Puts points on meshes.
#pragma once

#include "ground/mesh_point.hpp"

namespace polku::detail {

using Fields = std::vector<const CostField*>;
using RegionTest = std::function<bool(const CostField&, int region)>;

/// The point on every mesh that contains it. If none does, the point is snapped to the nearest mesh within the radius
/// plus one tile, but not across a solid. Empty if there is none.
std::vector<MeshPoint> snap(const Fields& fields, Point point);

/// The point of the accepted regions that is nearest in a straight line, however far. Several when meshes tie.
std::vector<MeshPoint> nearestMeshPoints(const Fields& fields, Point point, const RegionTest& accepts);

}  // namespace polku::detail
