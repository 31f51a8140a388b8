#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "polku/polku.hpp"

namespace polku::detail {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kPi = 3.14159265358979323846;
/// The bake works in whole steps.
constexpr double kStepsPerUnit = 256;

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator-(Point a) { return {-a.x, -a.y}; }
inline Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
inline Point operator/(Point a, double scale) { return {a.x / scale, a.y / scale}; }
inline bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// Positive when b lies clockwise of a, on screen.
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
/// Positive when the point lies to the right of the line from a to b.
inline double turn(Point a, Point b, Point point) { return cross(b - a, point - a); }
inline double magnitude(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return magnitude(b - a); }
inline Point between(Point a, Point b, double fraction) { return a + (b - a) * fraction; }
inline double sign(double value) { return (value > 0) - (value < 0); }

/// Halves round up, as they do in the bake.
inline double roundToStep(double units) { return std::floor(units * kStepsPerUnit + 0.5) / kStepsPerUnit; }
inline Point roundToStep(Point point) { return {roundToStep(point.x), roundToStep(point.y)}; }

/// Rounds down into a range. Unlike a cast, it is defined for any number, NaN included.
inline int floorWithin(double value, int least, int most) {
  return value >= most ? most : value > least ? static_cast<int>(std::floor(value)) : least;
}

inline Point nearestOnSegment(Point point, Point a, Point b) {
  const double squared = dot(b - a, b - a);
  return squared == 0 ? a : between(a, b, std::clamp(dot(point - a, b - a) / squared, 0.0, 1.0));
}

constexpr Box kEmptyBox{kInfinity, kInfinity, -kInfinity, -kInfinity};

inline Box boxAt(Point point) { return {point.x, point.y, point.x, point.y}; }
inline Box grown(Box box, double by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }
inline Box united(Box a, Box b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}
inline Box intersected(Box a, Box b) {
  return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}
inline bool overlap(Box a, Box b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}
inline Size sizeOf(Box box) { return {box.right - box.left, box.bottom - box.top}; }
inline double distanceToBox(Point point, Box box) {
  return magnitude({std::max({box.left - point.x, 0.0, point.x - box.right}),
                    std::max({box.top - point.y, 0.0, point.y - box.bottom})});
}

/// Clockwise from the top left.
inline Outline outlineOf(Box box) {
  return {{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}, true, 0};
}

inline Box boxOf(const Outline& outline) {
  Box box = kEmptyBox;
  for (Point point : outline.points) box = united(box, boxAt(point));
  return grown(box, outline.radius);
}

/// Calls visit(a, b) for each side. A single point gives one side of length zero.
template <typename Visit>
void forEachSide(const Outline& outline, Visit visit) {
  const auto& points = outline.points;
  for (std::size_t i = 1; i < points.size(); i++) visit(points[i - 1], points[i]);
  if (points.size() == 1 || (outline.closed && points.size() > 2)) visit(points.back(), points.front());
}

/// By the non-zero rule, and ignoring the radius.
inline bool windsAround(const Outline& outline, Point point) {
  if (!outline.closed || outline.points.size() < 3) return false;
  int winding = 0;
  forEachSide(outline, [&](Point a, Point b) {
    const bool descends = b.y > point.y;
    if (descends == (a.y > point.y)) return;
    const double side = turn(a, b, point);
    if (descends && side > 0) winding++;
    if (!descends && side < 0) winding--;
  });
  return winding != 0;
}

/// A point on the outline counts as covered.
inline bool covers(const Outline& outline, Point point) {
  bool isNear = false;
  forEachSide(outline, [&](Point a, Point b) {
    isNear = isNear || distance(point, nearestOnSegment(point, a, b)) <= outline.radius;
  });
  return isNear || windsAround(outline, point);
}

}  // namespace polku::detail
