// What a route is asked with, and what comes back.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "contents.hpp"
#include "geometry.hpp"

namespace polku {

/// A point on a surface. With surface 0, a route's end lies on each of the agent's surfaces that holds it.
struct Place {
  double x = 0, y = 0;
  Id surface = 0;
};

enum class Status {
  Complete,
  /// Only when asked for. The path ends as near the goal as one can get.
  Partial,
  Unreachable,
  /// An end is further from the mesh than the radius plus one tile, or is cut off from it by a solid.
  OffMesh,
  /// An end is NaN or infinite, or its surface is not one of the project's.
  Invalid,
};

/// "complete", "partial", "unreachable", "off-mesh" or "invalid".
const char* toString(Status status);

struct PathPoint : Place {
  /// The link or border by which the path leaves this point, or null where it goes on foot.
  /// A bent link has such a point at its start and at each bend.
  const Object* link = nullptr;
};

struct Path {
  Status status = Status::Unreachable;
  /// Empty when there is no route.
  std::vector<PathPoint> points;
  /// Distance walked, links left out.
  double length = 0;
  /// Length weighted by area cost, plus links.
  double cost = 0;
};

/// How a navigator differs from its agent type.
struct NavigatorOptions {
  /// By area type name, in place of the agent type's costs. Each is finite and above zero.
  std::map<std::string, double> costs;
  /// Names of area types to keep out of, in place of the agent type's forbidden areas.
  std::optional<std::vector<std::string>> exclude;
  /// Held besides the agent type's abilities.
  std::vector<std::string> keys;
};

struct PathOptions {
  /// When the goal cannot be reached, go as near as possible.
  bool partial = false;
};

}  // namespace polku
