#include "search/territory.hpp"

namespace polku::detail {
namespace {

constexpr Id kJumpArea = 3;
/// Of a link with no cost of its own, in a project that has removed the Jump area type.
constexpr double kFallbackJumpRate = 2;

/// A link's end often lies in the margin between two meshes, so the ground under it says which it belongs to.
std::vector<Spot> onOwnGround(const Fields& fields, Point point) {
  std::vector<Spot> spots;
  for (const Field* field : fields) {
    if (!contains(field->surface.areas, field->world.ground.areaUnder(field->surface, point))) continue;
    for (Spot& spot : snap({field}, point)) spots.push_back(std::move(spot));
  }
  return spots;
}

std::vector<Spot> placeLinkEnd(const Fields& fields, Point point) {
  std::vector<Spot> spots = fields.size() > 1 ? onOwnGround(fields, point) : std::vector<Spot>();
  return spots.empty() ? snap(fields, point) : spots;
}

double crossingCost(const Role& role, const Spot& from, const Spot& to) {
  if (role.cost) return *role.cost;
  const auto& rates = from.field->rules.rates;
  const double rate = rates.count(kJumpArea) ? rates.at(kJumpArea) : kFallbackJumpRate;
  return rate == kInfinity ? rate : distance(from.at, to.at) * rate;
}

}  // namespace

Territory::Territory(const World& world, const Rules& rules) {
  for (const Mesh* mesh : rules.meshes) fields_.emplace_back(world, rules, *mesh);
  for (const Field& field : fields_) {
    leastRate_ = std::min(leastRate_, field.leastRate);
    greatestRate_ = std::max(greatestRate_, field.greatestRate);
    labelIslands(field);
  }
  for (const Link& link : world.scene.links) {
    const std::string_view key = link.object->role.key;
    if (world.isOn(*link.object) && (key.empty() || rules.holdsKey(key))) addHops(link);
  }
  for (const Hop& hop : hops_) onward_[islandOf(hop.from)].push_back(islandOf(hop.to));
}

Fields Territory::fieldsOn(Id surface) const {
  Fields found;
  for (const Field& field : fields_) {
    if (!surface || field.surface.id == surface) found.push_back(&field);
  }
  return found;
}

void Territory::addHops(const Link& link) {
  const Role& role = link.object->role;
  const bool isBorder = role.kind == Role::Kind::Border;
  const auto spotsOf = [&](Point end, Id surface) {
    return isBorder ? onOwnGround(fieldsOn(0), end) : placeLinkEnd(fieldsOn(surface), end);
  };
  const std::vector<Spot> finishes = spotsOf(link.finish, role.toSurface);
  for (const Spot& from : spotsOf(link.start, role.fromSurface)) {
    for (const Spot& to : finishes) {
      // Within one surface, a border is simply walked over.
      if (isBorder && from.field == to.field) continue;
      const double cost = crossingCost(role, from, to);
      if (cost == kInfinity || !from.isOpen() || !to.isOpen()) continue;
      hops_.push_back({link.object, from, to, cost});
      if (!role.oneWay) hops_.push_back({link.object, to, from, cost});
    }
  }
}

void Territory::labelIslands(const Field& field) {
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

const std::vector<bool>& Territory::reachOf(int island) {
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

bool Territory::connects(const std::vector<Spot>& starts, const Field& field, int region) {
  const int goal = islandOf(field, region);
  return goal != kNone && std::any_of(starts.begin(), starts.end(), [&](const Spot& start) {
           const int origin = islandOf(start);
           return origin == goal || (origin != kNone && !onward_[origin].empty() && reachOf(origin)[goal]);
         });
}

}  // namespace polku::detail
