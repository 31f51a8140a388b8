#include "ground/barriers.hpp"

namespace polku::detail {
namespace {

/// How far from a side, in map units, the ground beside it is sampled: well under a step, and well over rounding.
constexpr double kBeside = 1e-5;
/// How far along a side the samples lie from a crossing, which keeps them clear of a side that meets it there.
constexpr double kAlong = 1e-3;

bool straddles(Point from, Point to, Point a, Point b) { return turn(from, to, a) * turn(from, to, b) <= 0; }

}  // namespace

Barriers::Barriers(const CostField& field, Point from, double reach) : field_(field), from_(from) {
  const Ground& ground = field.navScene.ground;
  const Box bounds = field.mesh.grid.bounds();
  const Box box = intersected(grown(boxAt(from), reach + 1), bounds);
  const bool avoidsSolids = !field.surface.overSolids;
  if (avoidsSolids) shapes_ = ground.solidShapesIn(box);
  for (const Footprint* footprint : ground.footprintsIn(box)) {
    if (footprint->isArea()) addSides(footprint->outline, nullptr);
    if (avoidsSolids && isDoor(*footprint->object) && field.isShut(*footprint->object))
      shapes_.push_back(footprint->outline);
  }
  const auto containsStart = [&](const Outline& shape) { return covers(shape, from); };
  shapes_.erase(std::remove_if(shapes_.begin(), shapes_.end(), containsStart), shapes_.end());

  addSides(outlineOf(bounds), nullptr);
  for (const CellSource& source : ground.cellSources()) {
    source.forEachIn(box, [&](int column, int row, const CellEffect& effect) {
      if (avoidsSolids && effect.fillsCell) addSides(outlineOf(source.boxOfCell(column, row)), &source);
      if (effect.area) addSides(outlineOf(source.boxOfCell(column, row)), nullptr);
    });
  }
}

void Barriers::addSides(const Outline& outline, const CellSource* solidCells) {
  forEachSide(outline, [&](Point a, Point b) { sides_.push_back({a, b, solidCells}); });
}

bool Barriers::blocks(Point to) const {
  return std::any_of(shapes_.begin(), shapes_.end(), [&](const Outline& shape) { return touches(shape, to); }) ||
         std::any_of(sides_.begin(), sides_.end(), [&](const Side& side) { return entersOver(side, to); });
}

bool Barriers::touches(const Outline& shape, Point to) const {
  const auto isGrazed = [&](Point end) { return distance(end, nearestOnSegment(end, from_, to)) <= shape.radius; };
  bool isTouched = false;
  forEachSide(shape, [&](Point a, Point b) {
    const bool isCrossed = turn(a, b, from_) * turn(a, b, to) < 0 && straddles(from_, to, a, b);
    isTouched = isTouched || isCrossed || isGrazed(a) || isGrazed(b);
  });
  return isTouched;
}

bool Barriers::isImpassable(const Side& side, Point point) const {
  if (side.solidCells) {
    const CellEffect* effect = side.solidCells->effectAt(point);
    return effect && effect->fillsCell;
  }
  if (!overlap(boxAt(point), field_.mesh.grid.bounds())) return false;
  return !contains(field_.surface.areas, field_.navScene.ground.areaUnder(field_.surface, point));
}

/// Cells and areas may overlap. Sampling where the move crosses a side avoids computing their union.
bool Barriers::entersOver(const Side& side, Point to) const {
  const double before = turn(side.a, side.b, from_), after = turn(side.a, side.b, to);
  if (after == 0 || before * after > 0 || !straddles(from_, to, side.a, side.b)) return false;
  const double length = distance(side.a, side.b);
  const Point along = (side.b - side.a) / length;
  const Point onward = Point{-along.y, along.x} * (sign(after) * kBeside);
  const double crossing = dot(between(from_, to, before / (before - after)) - side.a, along);
  for (double offset : {crossing - kAlong, crossing + kAlong}) {
    if (offset < 0 || offset > length) continue;
    const Point sample = side.a + along * offset;
    if (isImpassable(side, sample + onward) && !isImpassable(side, sample - onward)) return true;
  }
  return false;
}

}  // namespace polku::detail
