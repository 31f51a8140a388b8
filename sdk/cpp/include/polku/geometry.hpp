// Points and shapes, in map units.
#pragma once

#include <vector>

namespace polku {

struct Point {
  double x = 0, y = 0;
};

struct Size {
  double width = 0, height = 0;
};

struct Box {
  double left = 0, top = 0, right = 0, bottom = 0;
};

/// Any shape: a polygon when closed and a line otherwise, thickened by `radius`. A circle is one point with a radius,
/// and a capsule two. Polygons may be concave or cross themselves, and fill by the non-zero rule.
struct Outline {
  std::vector<Point> points;
  bool closed = false;
  double radius = 0;
};

}  // namespace polku
