#include "walkable_space/walkable_space.hpp"

namespace polku::detail {
namespace {

/// The cost of a link for each unit of its length, in a project where no area type prices links.
constexpr double kPlainLinkRate = 2;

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

double linkCost(const Role& role, const MeshPoint& from, const MeshPoint& to) {
  if (role.cost) return *role.cost;
  const auto& rates = from.field->filter.rates;
  const Id area = from.field->navScene.project.linkArea;
  const double rate = rates.count(area) ? rates.at(area) : kPlainLinkRate;
  return rate == kInfinity ? rate : distance(from.at, to.at) * rate;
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
  const std::vector<MeshPoint> finishes = meshPointsOf(link.finish, role.toSurface);
  for (const MeshPoint& from : meshPointsOf(link.start, role.fromSurface)) {
    for (const MeshPoint& to : finishes) {
      // Within one surface, a border is simply walked over.
      if (isBorder && from.field == to.field) continue;
      const double cost = linkCost(role, from, to);
      if (cost == kInfinity || !from.isOpen() || !to.isOpen()) continue;
      links_.push_back({link.object, from, to, cost});
      if (!role.oneWay) links_.push_back({link.object, to, from, cost});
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
