#include "geometry/placement.hpp"

namespace polku::detail {
namespace {

/// An affine map, as the images of the two axes and of the origin.
struct Transform {
  Point xAxis{1, 0}, yAxis{0, 1}, origin;

  Point turned(Point vector) const { return xAxis * vector.x + yAxis * vector.y; }
  Point operator()(Point point) const { return turned(point) + origin; }
  Transform then(const Transform& next) const { return {next.turned(xAxis), next.turned(yAxis), next(origin)}; }
};

Transform translation(Point by) { return {{1, 0}, {0, 1}, by}; }
Transform scaling(Point by) { return {{by.x, 0}, {0, by.y}, {}}; }

/// Quarter turns are exact, so that turned walls still touch.
Transform transformOf(const Object& object) {
  const double radians = object.rotation * kPi / 180;
  Point axis{std::cos(radians), std::sin(radians)};
  if (std::fmod(object.rotation, 90) == 0) axis = {std::round(axis.x), std::round(axis.y)};
  return {axis, {-axis.y, axis.x}, object.position};
}

Size flipped(Size size, Tile tile) { return tile.flipDiagonal() ? Size{size.height, size.width} : size; }

/// Scaled, then flipped about its middle. The tileset's offset is scaled but never flipped.
Transform pictureInto(Box box, const Tileset& tileset, Tile tile) {
  const Size picture = sizeOf(tileset.picture(tile.id()).part);
  const Size target = flipped(sizeOf(box), tile);
  Point scale{target.width / picture.width, target.height / picture.height};
  if (tileset.fit == Tileset::Fit::Contain) scale.x = scale.y = std::min(scale.x, scale.y);
  const Point middle{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
  return translation({-picture.width / 2, -picture.height / 2})
      .then(scaling(scale))
      .then(tile.flipDiagonal() ? Transform{{0, 1}, {1, 0}, {}} : Transform{})
      .then(scaling({tile.flipX() ? -1.0 : 1.0, tile.flipY() ? -1.0 : 1.0}))
      .then(translation(middle + scaling(scale)(tileset.drawOffset)));
}

Box propBox(const Shape& prop) {
  const double left = -prop.anchor.x * prop.size.width;
  const double top = -prop.anchor.y * prop.size.height;
  return {left, top, left + prop.size.width, top + prop.size.height};
}

/// How far, in map units, the polygon that approximates an ellipse may lie outside it.
constexpr double kEllipseSlack = 0.05;
constexpr int kMaxQuarterSteps = 4096;
/// Two scale factors whose relative difference is below this count as equal.
constexpr double kEvenStretch = 1e-9;

/// An ellipse or capsule. It is exact while its ends stay circular, and a polygon otherwise.
Outline roundedOutline(const Shape& shape, const Transform& transform) {
  const Point middle{shape.size.width / 2, shape.size.height / 2};
  const Point half{std::abs(middle.x), std::abs(middle.y)};
  const double shorter = std::min(half.x, half.y);
  const Point radii = shape.kind == Shape::Kind::Capsule ? Point{shorter, shorter} : half;
  const Point straight = half - radii;
  const Point reaches{radii.x * magnitude(transform.xAxis), radii.y * magnitude(transform.yAxis)};
  const double reach = std::max(reaches.x, reaches.y);
  const double skew = std::abs(dot(transform.xAxis, transform.yAxis)) * radii.x * radii.y;
  if (std::abs(reaches.x - reaches.y) <= kEvenStretch * reach && skew <= kEvenStretch * reach * reach) {
    if (straight == Point{}) return {{transform(middle)}, false, reach};
    return {{transform(middle - straight), transform(middle + straight)}, false, reach};
  }

  const double longest = skew != 0 ? magnitude(reaches) : reach;
  const double widestStep = 2 * std::acos(longest / (longest + kEllipseSlack));
  const int steps = 4 * floorWithin(std::ceil(kPi / 2 / widestStep), 2, kMaxQuarterSteps);
  Outline outline{{}, true, 0};
  for (int step = 0; step < steps; step++) {
    const double angle = (step + 0.5) * 2 * kPi / steps;
    const Point direction = Point{std::cos(angle), std::sin(angle)} / std::cos(kPi / steps);
    const Point rim{direction.x * radii.x + sign(direction.x) * straight.x,
                    direction.y * radii.y + sign(direction.y) * straight.y};
    outline.points.push_back(transform(middle + rim));
  }
  return outline;
}

Outline shapeOutline(const Shape& shape, const Transform& transform) {
  Outline outline;
  switch (shape.kind) {
    case Shape::Kind::Ellipse:
    case Shape::Kind::Capsule:
      return roundedOutline(shape, transform);
    case Shape::Kind::Point:
      outline.points.emplace_back();
      break;
    case Shape::Kind::Polygon:
    case Shape::Kind::Polyline:
      outline = {shape.points, shape.kind == Shape::Kind::Polygon, 0};
      break;
    case Shape::Kind::Rectangle:
    case Shape::Kind::Text:
      outline = outlineOf({0, 0, shape.size.width, shape.size.height});
      break;
    case Shape::Kind::Prop:
      outline = outlineOf(propBox(shape));
      break;
  }
  for (Point& point : outline.points) point = transform(point);
  return outline;
}

/// A tile's shape of no size is a stray click, and must not stand in for a solid tile.
bool hasSize(const Shape& shape) {
  if (shape.kind == Shape::Kind::Point) return false;
  if (shape.kind != Shape::Kind::Polygon && shape.kind != Shape::Kind::Polyline) {
    return shape.size.width != 0 || shape.size.height != 0;
  }
  for (Point point : shape.points) {
    if (!(point == shape.points.front())) return true;
  }
  return false;
}

std::vector<Outline> collisionShapes(const TileInfo& info, const Transform& transform) {
  std::vector<Outline> outlines;
  for (const Object& each : info.shapes) {
    if (each.role.kind != Role::Kind::Collider || !hasSize(each.shape)) continue;
    outlines.push_back(shapeOutline(each.shape, transformOf(each).then(transform)));
  }
  return outlines;
}

}  // namespace

std::vector<Outline> tileSolids(const Project& project, Tile tile, Size cell) {
  const TileInfo* info = project.infoOf(tile);
  if (!info) return {};
  const Tileset& tileset = *project.tilesetOf(tile);
  const Size size = flipped(tileset.fit == Tileset::Fit::None ? sizeOf(tileset.picture(tile.id()).part) : cell, tile);
  return collisionShapes(*info, pictureInto({0, cell.height - size.height, size.width, cell.height}, tileset, tile));
}

std::vector<Outline> objectSolids(const Project& project, const Object& object) {
  bool isSolid = object.role.kind == Role::Kind::Collider;
  if (!isSolid && object.role.kind != Role::Kind::None) return {};
  const Shape& shape = object.shape;
  if (const TileInfo* info = shape.kind == Shape::Kind::Prop ? project.infoOf(shape.tile) : nullptr) {
    const Transform picture = pictureInto(propBox(shape), *project.tilesetOf(shape.tile), shape.tile);
    std::vector<Outline> outlines = collisionShapes(*info, picture.then(transformOf(object)));
    if (!outlines.empty()) return outlines;
    isSolid = isSolid || info->solid;
  }
  if (!isSolid) return {};
  return {object.outline()};
}

}  // namespace polku::detail

polku::Outline polku::Object::outline() const { return detail::shapeOutline(shape, detail::transformOf(*this)); }
