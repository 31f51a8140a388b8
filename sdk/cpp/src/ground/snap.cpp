#include "ground/snap.hpp"

#include "ground/barriers.hpp"

namespace polku::detail {
namespace {

/// Walls stop this short of the radius in the bake, but keep at least the second distance from any solid.
constexpr double kExactFitSlack = 1.0 / 40, kLeastInflation = 1.0 / 64;
/// So many scene widths away, only the direction matters, and further still distances would lose all their digits.
constexpr double kFarAway = 1e4;

struct EdgePoint {
  Point at;
  int edge;
  double away;
};

Spot spotOf(const Field& field, const EdgePoint& point) { return spotOnEdge(field, point.edge, point.at); }

/// The nearest point of each edge, within reach, at which the accepted regions end. Nearest first.
std::vector<EdgePoint> edgePointsNear(const Field& field, Point point, double reach, const RegionTest& accepts) {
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

/// The point as it stands, if the mesh holds it. A shut door counts as a wall, but a forbidden area does not.
std::optional<Spot> spotAt(const Field& field, Point point) {
  const int polygon = field.mesh.polygonAt(point);
  if (polygon == kNone) return std::nullopt;
  if (field.rate[polygon] == kInfinity) {
    const auto onBorder = edgePointsNear(field, point, kAtVertex, &Field::isOpenRegion);
    if (!onBorder.empty()) return spotOf(field, onBorder[0]);
    if (field.hasShutDoor(field.mesh.regionOf[polygon])) return std::nullopt;
  }
  return spotIn(field, polygon, point);
}

std::optional<Spot> spotBeside(const Field& field, Point point) {
  const Size tile = field.world.scene.tileSize;
  const double radius = field.mesh.radius, reach = radius + std::max(tile.width, tile.height);
  const auto candidates = edgePointsNear(field, point, reach, std::not_fn(&Field::hasShutDoor));
  if (candidates.empty()) return std::nullopt;
  // No solid lies this near the mesh, so none can be in between.
  if (candidates[0].away < roundToStep(std::max(radius - kExactFitSlack, kLeastInflation))) {
    return spotOf(field, candidates[0]);
  }
  const Barriers barriers(field, point, reach);
  for (const EdgePoint& candidate : candidates) {
    if (!barriers.bar(candidate.at)) return spotOf(field, candidate);
  }
  return std::nullopt;
}

std::optional<Spot> nearestSpot(const Field& field, Point point, const RegionTest& accepts) {
  const int polygon = field.mesh.polygonAt(point);
  if (polygon != kNone && accepts(field, field.mesh.regionOf[polygon])) return spotIn(field, polygon, point);
  const Box bounds = field.mesh.grid.bounds();
  const Point corner{bounds.left, bounds.top};
  const double across = distance(corner, {bounds.right, bounds.bottom});
  const double share = kFarAway * across / std::max(std::abs(point.x - corner.x), std::abs(point.y - corner.y));
  const Point drawnIn = share < 1 ? between(corner, point, share) : point;
  for (double reach = field.mesh.grid.chunkSize().width / 8;; reach *= 2) {
    const auto found = edgePointsNear(field, drawnIn, distanceToBox(drawnIn, bounds) + reach, accepts);
    if (!found.empty()) return spotOf(field, found[0]);
    if (reach > across) return std::nullopt;
  }
}

/// Of the spot that `find` gives on each field, those that lie nearest the point.
template <typename Find>
std::vector<Spot> nearestOf(const Fields& fields, Point point, Find find) {
  std::vector<Spot> nearest;
  double least = kInfinity;
  for (const Field* field : fields) {
    std::optional<Spot> spot = find(*field);
    if (!spot) continue;
    const double away = std::hypot(spot->at.x - point.x, spot->at.y - point.y);
    if (away < least) nearest.clear();
    least = std::min(least, away);
    if (away == least) nearest.push_back(std::move(*spot));
  }
  return nearest;
}

}  // namespace

std::vector<Spot> snap(const Fields& fields, Point point) {
  std::vector<Spot> held;
  for (const Field* field : fields) {
    if (auto spot = spotAt(*field, point)) held.push_back(std::move(*spot));
  }
  if (!held.empty()) return held;
  return nearestOf(fields, point, [&](const Field& field) { return spotBeside(field, point); });
}

std::vector<Spot> nearestSpots(const Fields& fields, Point point, const RegionTest& accepts) {
  return nearestOf(fields, point, [&](const Field& field) { return nearestSpot(field, point, accepts); });
}

}  // namespace polku::detail
