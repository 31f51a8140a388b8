#include "walkable_space/walkable_space.hpp"

namespace polku::detail {
namespace {

/// The cost of a link for each unit of its length, in a project where no area type prices links.
constexpr double kPlainLinkRate = 2;
/// In map units. An end this near to a body's ground was aimed at its edge, and counts as on it.
constexpr double kEdgeSlack = 4;

/// A link's end often lies in the margin between two meshes. The area type under it decides which mesh it joins.
std::vector<MeshPoint> onOwnGround(const Fields& fields, Point point) {
  std::vector<MeshPoint> meshPoints;
  for (const CostField* field : fields) {
    if (!contains(field->surface.areas, field->navScene.ground.areaUnder(field->surface, point))) continue;
    for (MeshPoint& meshPoint : snap({field}, point)) meshPoints.push_back(std::move(meshPoint));
  }
  return meshPoints;
}

std::vector<MeshPoint> snapLinkEnd(const Fields& fields, Point point) {
  std::vector<MeshPoint> meshPoints = fields.size() > 1 ? onOwnGround(fields, point) : std::vector<MeshPoint>();
  return meshPoints.empty() ? snap(fields, point) : meshPoints;
}

/// The surfaces whose ground a link's end is drawn on. Empty if it is the ground that the end snapped to.
std::vector<Id> otherSurfacesUnder(Point drawn, const MeshPoint& snapped) {
  const CostField& field = *snapped.field;
  if (distance(drawn, snapped.at) <= field.mesh.radius + kEdgeSlack) return {};
  const Id area = field.navScene.ground.areaUnder(field.surface, drawn);
  if (contains(field.surface.areas, area)) return {};
  std::vector<Id> others;
  for (const Surface& surface : field.navScene.project.surfaces) {
    if (!surface.overSolids && contains(surface.areas, area)) others.push_back(surface.id);
  }
  return others;
}

/// Whether the link is drawn on ground that is not this body's, and only reached its mesh by snapping. One such end is
/// forgiven if no agent type uses that ground, since the link cannot be meant for anyone else.
bool isForOthers(const Link& link, const MeshPoint& from, const MeshPoint& to) {
  const Role& role = link.object->role;
  const std::vector<Id> start = role.fromSurface ? std::vector<Id>() : otherSurfacesUnder(link.start, from);
  const std::vector<Id> end = role.toSurface ? std::vector<Id>() : otherSurfacesUnder(link.finish, to);
  if (!start.empty() && !end.empty()) return true;
  for (const AgentType& agent : from.field->navScene.project.agentTypes) {
    for (Id surface : agent.surfaces) {
      if (contains(start, surface) || contains(end, surface)) return true;
    }
  }
  return false;
}

/// The points of a link's line between its ends, without repeats.
std::vector<Point> bendsOf(const Object& object) {
  if (object.role.kind != Role::Kind::Link || object.shape.kind != Shape::Kind::Polyline) return {};
  std::vector<Point> points = object.outline().points;
  points.erase(std::unique(points.begin(), points.end(), [](Point a, Point b) { return a == b; }), points.end());
  if (points.size() < 3) return {};
  return {points.begin() + 1, points.end() - 1};
}

double lineLength(Point from, const std::vector<Point>& bends, Point to) {
  double length = 0;
  for (Point bend : bends) {
    length += distance(from, bend);
    from = bend;
  }
  return length + distance(from, to);
}

double linkCost(const Role& role, const MeshPoint& from, const std::vector<Point>& bends, const MeshPoint& to) {
  if (role.cost) return *role.cost;
  const auto& rates = from.field->filter.rates;
  const Id area = from.field->navScene.project.linkArea;
  const double rate = rates.count(area) ? rates.at(area) : kPlainLinkRate;
  return rate == kInfinity ? rate : lineLength(from.at, bends, to.at) * rate;
}

}  // namespace

WalkableSpace::WalkableSpace(const NavScene& navScene, const QueryFilter& filter) {
  for (const Mesh* mesh : filter.meshes) fields_.emplace_back(navScene, filter, *mesh);
  for (const CostField& field : fields_) {
    minRate_ = std::min(minRate_, field.minRate);
    maxRate_ = std::max(maxRate_, field.maxRate);
    labelIslands(field);
  }
  for (const Link& link : navScene.scene.links) {
    const std::string_view key = link.object->role.key;
    if (navScene.isOn(*link.object) && (key.empty() || filter.holdsKey(key))) addDirections(link);
  }
  for (const DirectedLink& link : links_) onward_[islandOf(link.from)].push_back(islandOf(link.to));
}

Fields WalkableSpace::fieldsOn(Id surface) const {
  Fields found;
  for (const CostField& field : fields_) {
    if (!surface || field.surface.id == surface) found.push_back(&field);
  }
  return found;
}

void WalkableSpace::addDirections(const Link& link) {
  const Role& role = link.object->role;
  const bool isBorder = role.kind == Role::Kind::Border;
  const auto meshPointsOf = [&](Point end, Id surface) {
    return isBorder ? onOwnGround(fieldsOn(0), end) : snapLinkEnd(fieldsOn(surface), end);
  };
  const std::vector<Point> bends = bendsOf(*link.object);
  const std::vector<MeshPoint> finishes = meshPointsOf(link.finish, role.toSurface);
  for (const MeshPoint& from : meshPointsOf(link.start, role.fromSurface)) {
    for (const MeshPoint& to : finishes) {
      // Within one surface, a border is simply walked over.
      if (isBorder && from.field == to.field) continue;
      if (!isBorder && isForOthers(link, from, to)) continue;
      const double cost = linkCost(role, from, bends, to);
      if (cost == kInfinity || !from.isOpen() || !to.isOpen()) continue;
      links_.push_back({link.object, from, to, bends, cost});
      if (!role.oneWay) links_.push_back({link.object, to, from, {bends.rbegin(), bends.rend()}, cost});
    }
  }
}

void WalkableSpace::labelIslands(const CostField& field) {
  std::vector<int>& islands = islands_.emplace_back(field.mesh.regions.size(), kNone);
  std::vector<int> waiting;
  const auto claim = [&](int region) {
    if (islands[region] != kNone || !field.isOpenRegion(region)) return false;
    islands[region] = static_cast<int>(onward_.size());
    waiting.push_back(region);
    return true;
  };
  for (int seed = 0; seed < static_cast<int>(islands.size()); seed++) {
    if (!claim(seed)) continue;
    while (!waiting.empty()) {
      const Region& region = field.mesh.regions[waiting.back()];
      waiting.pop_back();
      for (int neighbour : region.neighbours) claim(neighbour);
    }
    onward_.emplace_back();
  }
}

const std::vector<bool>& WalkableSpace::reachOf(int island) {
  std::vector<bool>& reach = reaches_[island];
  if (!reach.empty()) return reach;
  reach.resize(onward_.size());
  for (std::vector<int> waiting{island}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (reach[next]) continue;
    reach[next] = true;
    waiting.insert(waiting.end(), onward_[next].begin(), onward_[next].end());
  }
  return reach;
}

bool WalkableSpace::connects(const std::vector<MeshPoint>& starts, const CostField& field, int region) {
  const int goal = islandOf(field, region);
  return goal != kNone && std::any_of(starts.begin(), starts.end(), [&](const MeshPoint& start) {
           const int origin = islandOf(start);
           return origin == goal || (origin != kNone && !onward_[origin].empty() && reachOf(origin)[goal]);
         });
}

}  // namespace polku::detail
