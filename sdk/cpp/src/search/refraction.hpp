#pragma once

#include "geometry/geometry.hpp"

namespace polku::detail {

/// Finds the cheapest point at which to cross a border segment, between a source on one side and a target on the other.
/// The path bends there as light does (Snell's law). Internally, x runs along the segment from its middle.
class Refraction {
 public:
  /// `half` leads from the segment's middle to one end.
  Refraction(Point middle, Point half, Point source, double sourceRate)
      : middle_(middle),
        reach_(magnitude(half)),
        along_(half / reach_),
        source_(inFrame(source)),
        sourceRate_(sourceRate),
        costToMiddle_(sourceRate * magnitude(source_)),
        slopeAtMiddle_(slopeTowards(source_, sourceRate)) {}

  double costToMiddle() const { return costToMiddle_; }

  /// A lower bound on the cost. The cost is convex along the segment, so its tangent at the middle lies below it.
  double lowerBound(Point to, double rate) const {
    const Point target = inFrame(to);
    return costToMiddle_ + rate * magnitude(target) - std::abs(slopeAtMiddle_ + slopeTowards(target, rate)) * reach_;
  }

  /// Weiszfeld's iteration. Each round lowers the cost, even with an end on the border, where Newton's method fails.
  Point crossing(Point to, double rate, Point guess, int rounds) const {
    const Point target = inFrame(to);
    Point at{inFrame(guess).x, 0};
    for (int round = 0; round < rounds; round++) {
      const double sourcePull = sourceRate_ * distance(at, target), targetPull = rate * distance(at, source_);
      const double balance = (sourcePull * source_.x + targetPull * target.x) / (sourcePull + targetPull);
      if (std::isnan(balance)) break;
      at.x = std::max(-reach_, std::min(reach_, balance));
    }
    return middle_ + along_ * at.x;
  }

 private:
  Point inFrame(Point point) const { return {dot(point - middle_, along_), cross(point - middle_, along_)}; }
  static double slopeTowards(Point end, double rate) { return end == Point{} ? 0 : -rate * end.x / magnitude(end); }

  Point middle_;
  double reach_;
  Point along_, source_;
  double sourceRate_, costToMiddle_, slopeAtMiddle_;
};

}  // namespace polku::detail
