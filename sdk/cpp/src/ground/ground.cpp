#include "ground/ground.hpp"

#include "geometry/placement.hpp"
#include "lookup.hpp"

namespace polku::detail {
namespace {

/// Whether only a surface that passes over solids can hold the area type, as with Not Walkable.
bool isHole(const Project& project, Id area) {
  for (const Surface& surface : project.surfaces) {
    if (!surface.overSolids && contains(surface.areas, area)) return false;
  }
  return true;
}

bool isWholeCell(const Outline& shape, Size cell) {
  const auto& points = shape.points;
  const auto isCorner = [&](Point at) {
    return (at.x == 0 || at.x == cell.width) && (at.y == 0 || at.y == cell.height);
  };
  if (!shape.closed || points.size() != 4 || !std::all_of(points.begin(), points.end(), isCorner)) return false;
  return std::abs(cross(points[2] - points[0], points[3] - points[1])) == 2 * cell.width * cell.height;
}

CellEffect effectOfTile(const Project& project, const Layer& layer, Tile tile) {
  const TileInfo* info = project.infoOf(tile);
  const Id area = info && info->area ? info->area : layer.area;
  std::vector<Outline> shapes = tileSolids(project, tile, layer.cellSize);
  if (shapes.empty()) return {layer.solid || (info && info->solid), {}, area};
  if (shapes.size() == 1 && isWholeCell(shapes[0], layer.cellSize)) return {true, {}, area};
  return {false, std::move(shapes), area};
}

/// How far, in map units, the corners of the bake's polygon may lie outside a circle.
constexpr double kCircleOvershoot = 0.15;
constexpr int kMaxArcCorners = 4096;

/// The polygon that the bake cuts for an area's outline, so that a point near the rim falls on the same side of both.
Outline asBaked(Outline outline) {
  for (Point& point : outline.points) point = roundToStep(point);
  const double radius = roundToStep(outline.radius);
  if (radius == 0) return outline.closed ? outline : Outline{};
  const double maxTurn = std::min(kPi / 4, 2 * std::acos(radius / (radius + kCircleOvershoot)));
  const auto cornersFor = [&](double angle) {
    return floorWithin(std::ceil(angle / maxTurn - 1e-9), 1, kMaxArcCorners);
  };
  const Point first = outline.points.front(), last = outline.points.back();
  const int corners = first == last ? 2 * cornersFor(kPi / 2) : cornersFor(kPi);
  double angle = std::atan2(last.y - first.y, last.x - first.x) + kPi / 2 + kPi / corners / 2;
  const double reach = radius / std::cos(kPi / corners / 2);
  Outline polygon{{}, true, 0};
  for (Point centre : {first, last}) {
    for (int corner = 0; corner < corners; corner++, angle += kPi / corners) {
      polygon.points.push_back(roundToStep(centre + Point{std::cos(angle), std::sin(angle)} * reach));
    }
  }
  return polygon;
}

}  // namespace

Ground::Ground(const Project& project, const SceneData& scene)
    : project_(project), scene_(scene), footprintsByChunk_(scene.grid.count()) {
  const auto keep = [&](CellSource source) {
    if (!source.isEmpty()) cellSources_.push_back(std::move(source));
  };
  for (const Layer* layer : scene.allLayers) {
    keep({layer->cells, layer->offset, layer->cellSize,
          [&](auto bits) { return effectOfTile(project, *layer, {bits}); }});
  }
  keep({scene.paintedAreas, {}, scene.tileSize, [](Id area) { return CellEffect{false, {}, area}; }});
  for (const Object* object : scene.objects) {
    if (isDoor(*object)) addFootprint(*object, object->outline());
    if (object->role.kind == Role::Kind::Area) addFootprint(*object, asBaked(object->outline()));
    for (Outline& solid : objectSolids(project, *object)) addFootprint(*object, std::move(solid));
  }
}

void Ground::addFootprint(const Object& object, Outline outline) {
  if (outline.points.empty()) return;
  const Box box = boxOf(outline);
  scene_.grid.forEachIn(box, [&](int chunk) { footprintsByChunk_[chunk].push_back(footprints_.size()); });
  footprints_.push_back({&object, std::move(outline), box});
}

std::vector<const Footprint*> Ground::footprintsIn(Box box) const {
  std::vector<const Footprint*> found;
  scene_.grid.forEachIn(box, [&](int chunk) {
    for (std::size_t index : footprintsByChunk_[chunk]) {
      if (overlap(footprints_[index].box, box)) found.push_back(&footprints_[index]);
    }
  });
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<Outline> Ground::solidShapesIn(Box box) const {
  std::vector<Outline> solids;
  for (const CellSource& source : cellSources_) {
    source.forEachIn(grown(box, source.overhang()), [&](int column, int row, const CellEffect& effect) {
      const Box cell = source.boxOfCell(column, row);
      for (Outline shape : effect.shapes) {
        for (Point& point : shape.points) point = point + Point{cell.left, cell.top};
        if (overlap(boxOf(shape), box)) solids.push_back(std::move(shape));
      }
    });
  }
  for (const Footprint* footprint : footprintsIn(box)) {
    if (!footprint->isArea() && !isDoor(*footprint->object)) solids.push_back(footprint->outline);
  }
  return solids;
}

std::vector<Box> Ground::solidCellsIn(Box box) const {
  std::vector<Box> runs;
  for (const CellSource& source : cellSources_) {
    source.forEachIn(box, [&](int column, int row, const CellEffect& effect) {
      if (!effect.fillsCell) return;
      const Box cell = source.boxOfCell(column, row);
      Box* run = runs.empty() ? nullptr : &runs.back();
      if (run && run->right == cell.left && run->top == cell.top && run->bottom == cell.bottom) {
        run->right = cell.right;
      } else {
        runs.push_back(cell);
      }
    });
  }
  return runs;
}

Id Ground::areaUnder(const Surface& surface, Point point) const {
  Id area = scene_.defaultArea;
  for (const CellSource& source : cellSources_) {
    const CellEffect* effect = source.effectAt(point);
    if (effect && effect->area) area = effect->area;
  }
  bool isBridged = false;
  for (const Footprint* footprint : footprintsIn(boxAt(point))) {
    const Role& role = footprint->object->role;
    if (!footprint->isArea()) continue;
    // An overpass of another surface hides nothing from this one. Of other ground, only a hole hides an overpass.
    const bool isSeen =
        contains(surface.areas, role.area) || (!role.overpass && (!isBridged || isHole(project_, role.area)));
    if (!isSeen || !windsAround(footprint->outline, point)) continue;
    area = role.area;
    isBridged = isBridged || role.overpass;
  }
  return area;
}

}  // namespace polku::detail
