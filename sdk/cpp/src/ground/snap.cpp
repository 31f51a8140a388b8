#include "ground/snap.hpp"

#include "ground/barriers.hpp"

namespace polku::detail {
namespace {

/// The bake inflates solids by the radius less the first, and by at least the second.
constexpr double kExactFitSlack = 1.0 / 40, kMinInflation = 1.0 / 64;
/// A point further than this many scene widths is moved closer in the same direction, to keep distances precise.
constexpr double kFarAway = 1e4;

struct EdgePoint {
  Point at;
  int edge;
  double away;
};

MeshPoint meshPointOf(const CostField& field, const EdgePoint& point) {
  return meshPointOnEdge(field, point.edge, point.at);
}

/// For each boundary edge of the accepted regions, its point nearest to `point`, if within `reach`. Nearest first.
std::vector<EdgePoint> edgePointsNear(const CostField& field, Point point, double reach, const RegionTest& accepts) {
  const Mesh& mesh = field.mesh;
  std::vector<EdgePoint> found;
  mesh.grid.forEachIn(grown(boxAt(point), reach), [&](int chunk) {
    for (int index = mesh.firstRegion[chunk]; index < mesh.firstRegion[chunk + 1]; index++) {
      const Region& region = mesh.regions[index];
      if (distanceToBox(point, region.box) > reach || !accepts(field, index)) continue;
      for (int edge = mesh.firstEdge[region.firstPolygon]; edge < mesh.firstEdge[region.polygonEnd]; edge++) {
        const int twin = mesh.edges[edge].twin;
        const int across = twin == kNone ? kNone : mesh.regionOf[mesh.edges[twin].polygon];
        if (across != kNone && (across == index || accepts(field, across))) continue;
        const Point nearest = nearestOnSegment(point, mesh.startOf(edge), mesh.endOf(edge));
        const double away = distance(point, nearest);
        if (away <= reach) found.push_back({nearest, edge, away});
      }
    }
  });
  std::stable_sort(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.away < b.away; });
  return found;
}

/// The mesh point at exactly this position, if there is one. A shut door counts as a wall, but a forbidden area does
/// not.
std::optional<MeshPoint> meshPointAt(const CostField& field, Point point) {
  const int polygon = field.mesh.polygonAt(point);
  if (polygon == kNone) return std::nullopt;
  if (field.rate[polygon] == kInfinity) {
    const auto onBorder = edgePointsNear(field, point, kAtVertex, &CostField::isOpenRegion);
    if (!onBorder.empty()) return meshPointOf(field, onBorder[0]);
    if (field.hasShutDoor(field.mesh.regionOf[polygon])) return std::nullopt;
  }
  return meshPointIn(field, polygon, point);
}

std::optional<MeshPoint> meshPointBeside(const CostField& field, Point point) {
  const Size tile = field.navScene.scene.tileSize;
  const double radius = field.mesh.radius, reach = radius + std::max(tile.width, tile.height);
  const auto candidates = edgePointsNear(field, point, reach, std::not_fn(&CostField::hasShutDoor));
  if (candidates.empty()) return std::nullopt;
  // No solid lies this near the mesh, so none can be in between.
  if (candidates[0].away < roundToStep(std::max(radius - kExactFitSlack, kMinInflation))) {
    return meshPointOf(field, candidates[0]);
  }
  const Barriers barriers(field, point, reach);
  for (const EdgePoint& candidate : candidates) {
    if (!barriers.blocks(candidate.at)) return meshPointOf(field, candidate);
  }
  return std::nullopt;
}

std::optional<MeshPoint> nearestMeshPoint(const CostField& field, Point point, const RegionTest& accepts) {
  const int polygon = field.mesh.polygonAt(point);
  if (polygon != kNone && accepts(field, field.mesh.regionOf[polygon])) return meshPointIn(field, polygon, point);
  const Box bounds = field.mesh.grid.bounds();
  const Point corner{bounds.left, bounds.top};
  const double across = distance(corner, {bounds.right, bounds.bottom});
  const double fraction = kFarAway * across / std::max(std::abs(point.x - corner.x), std::abs(point.y - corner.y));
  const Point movedCloser = fraction < 1 ? between(corner, point, fraction) : point;
  for (double reach = field.mesh.grid.chunkSize().width / 8;; reach *= 2) {
    const auto found = edgePointsNear(field, movedCloser, distanceToBox(movedCloser, bounds) + reach, accepts);
    if (!found.empty()) return meshPointOf(field, found[0]);
    if (reach > across) return std::nullopt;
  }
}

/// Calls `find` on each field, and returns the results that are nearest to the point.
template <typename Find>
std::vector<MeshPoint> nearestOf(const Fields& fields, Point point, Find find) {
  std::vector<MeshPoint> nearest;
  double least = kInfinity;
  for (const CostField* field : fields) {
    std::optional<MeshPoint> meshPoint = find(*field);
    if (!meshPoint) continue;
    const double away = std::hypot(meshPoint->at.x - point.x, meshPoint->at.y - point.y);
    if (away < least) nearest.clear();
    least = std::min(least, away);
    if (away == least) nearest.push_back(std::move(*meshPoint));
  }
  return nearest;
}

}  // namespace

std::vector<MeshPoint> snap(const Fields& fields, Point point) {
  std::vector<MeshPoint> held;
  for (const CostField* field : fields) {
    if (auto meshPoint = meshPointAt(*field, point)) held.push_back(std::move(*meshPoint));
  }
  if (!held.empty()) return held;
  return nearestOf(fields, point, [&](const CostField& field) { return meshPointBeside(field, point); });
}

std::vector<MeshPoint> nearestMeshPoints(const Fields& fields, Point point, const RegionTest& accepts) {
  return nearestOf(fields, point, [&](const CostField& field) { return nearestMeshPoint(field, point, accepts); });
}

}  // namespace polku::detail
