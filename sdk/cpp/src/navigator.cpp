#include "search/router.hpp"

namespace polku {
namespace detail {

struct NavigatorState {
  std::shared_ptr<const World> world;
  Rules rules;
  std::optional<Router> router;
  /// The world's revision that the router was made for.
  std::uint64_t revision = 0;

  Router& currentRouter() {
    if (!router || revision != world->revision) router.emplace(*world, rules);
    revision = world->revision;
    return *router;
  }

  bool isValid(Place place) const {
    const bool hasSurface = !place.surface || findById(world->project.surfaces, place.surface);
    return hasSurface && std::isfinite(place.x) && std::isfinite(place.y);
  }
};

namespace {

Result<std::map<Id, double>> ratesFor(const Project& project, const AgentType& agent, const NavigatorOptions& options) {
  std::map<Id, double> rates = agent.costs;
  for (const AreaType& area : project.areaTypes) rates.emplace(area.id, area.cost);
  const auto unknown = [&](std::string_view name) {
    return unknownName("area type", name, namesOf(project.areaTypes));
  };
  for (const auto& [name, cost] : options.costs) {
    const AreaType* area = findNamed(project.areaTypes, name);
    if (!area) return unknown(name);
    if (!std::isfinite(cost) || cost <= 0) {
      return Error{"The cost of " + inQuotes(name) + " must be a finite number above zero."};
    }
    rates[area->id] = cost;
  }
  if (!options.exclude) {
    for (Id area : agent.forbiddenAreas) rates[area] = kInfinity;
    return rates;
  }
  for (const std::string& name : *options.exclude) {
    const AreaType* area = findNamed(project.areaTypes, name);
    if (!area) return unknown(name);
    rates[area->id] = kInfinity;
  }
  return rates;
}

Result<Rules> rulesFor(const World& world, const AgentType& agent, const NavigatorOptions& options) {
  auto rates = ratesFor(world.project, agent, options);
  if (!rates) return Error{rates.error()};
  Rules rules{{}, *std::move(rates), options.keys};
  for (std::string_view ability : agent.abilities) rules.keys.emplace_back(ability);
  const auto& meshes = world.scene.meshes;
  for (const Surface& surface : world.project.surfaces) {
    if (!contains(agent.surfaces, surface.id)) continue;
    const auto mesh = std::find_if(meshes.begin(), meshes.end(), [&](const Mesh& each) {
      return each.surface == surface.id && each.radius == agent.radius;
    });
    if (mesh == meshes.end()) {
      return Error{"Scene " + inQuotes(world.scene.name) + " has no mesh for " + inQuotes(agent.name) + " on " +
                   inQuotes(surface.name) + ", and this runtime bakes none. Export the pack again."};
    }
    rules.meshes.push_back(&*mesh);
  }
  return rules;
}

}  // namespace
}  // namespace detail

const char* toString(Status status) {
  constexpr const char* kNames[] = {"complete", "partial", "unreachable", "off-mesh", "invalid"};
  return kNames[static_cast<int>(status)];
}

Result<Navigator> Scene::navigator(std::string_view name, const NavigatorOptions& options) const {
  const auto& agents = world_->project.agentTypes;
  const AgentType* agent = name.empty() && !agents.empty() ? &agents[0] : findNamed(agents, name);
  if (!agent) return detail::unknownName("agent type", name, detail::namesOf(agents));
  auto rules = detail::rulesFor(*world_, *agent, options);
  if (!rules) return Error{rules.error()};
  auto state = std::make_unique<detail::NavigatorState>();
  state->world = world_;
  state->rules = *std::move(rules);
  return Navigator(std::move(state));
}

Navigator::Navigator(std::unique_ptr<detail::NavigatorState> state) : state_(std::move(state)) {}
Navigator::Navigator(Navigator&&) noexcept = default;
Navigator& Navigator::operator=(Navigator&&) noexcept = default;
Navigator::~Navigator() = default;

Path Navigator::findPath(Place from, Place to, PathOptions options) {
  if (!state_->isValid(from) || !state_->isValid(to)) return {Status::Invalid, {}, 0, 0};
  return state_->currentRouter().findPath(from, to, options.partial);
}

bool Navigator::reachable(Place from, Place to) {
  if (!state_->isValid(from) || !state_->isValid(to)) return false;
  detail::Territory& territory = state_->currentRouter().territory();
  const std::vector<detail::Spot> starts = territory.place(from);
  for (const detail::Spot& goal : territory.place(to)) {
    if (territory.connects(starts, *goal.field, goal.region())) return true;
  }
  return false;
}

std::optional<Place> Navigator::nearestPoint(Place point, const std::vector<Id>& areas) {
  if (!state_->isValid(point)) return std::nullopt;
  const auto accepts = [&](const detail::Field& field, int region) {
    return field.isOpenRegion(region) && (areas.empty() || detail::contains(areas, field.mesh.regions[region].area));
  };
  const detail::Fields fields = state_->currentRouter().territory().fieldsOn(point.surface);
  const std::vector<detail::Spot> spots = detail::nearestSpots(fields, {point.x, point.y}, accepts);
  if (spots.empty()) return std::nullopt;
  return spots[0].place();
}

}  // namespace polku
