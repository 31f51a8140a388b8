#include "search/router.hpp"

namespace polku {
namespace detail {

struct NavigatorState {
  std::shared_ptr<const NavScene> navScene;
  QueryFilter filter;
  std::optional<Router> router;
  /// The revision of the scene that the router was made for.
  std::uint64_t revision = 0;

  Router& currentRouter() {
    if (!router || revision != navScene->revision) router.emplace(*navScene, filter);
    revision = navScene->revision;
    return *router;
  }

  bool isValid(Place place) const {
    const bool hasSurface = !place.surface || findById(navScene->project.surfaces, place.surface);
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

Result<QueryFilter> filterFor(const NavScene& navScene, const AgentType& agent, const NavigatorOptions& options) {
  auto rates = ratesFor(navScene.project, agent, options);
  if (!rates) return Error{rates.error()};
  QueryFilter filter{{}, *std::move(rates), options.keys};
  for (std::string_view ability : agent.abilities) filter.keys.emplace_back(ability);
  const auto& meshes = navScene.scene.meshes;
  for (const Surface& surface : navScene.project.surfaces) {
    if (!contains(agent.surfaces, surface.id)) continue;
    const auto mesh = std::find_if(meshes.begin(), meshes.end(), [&](const Mesh& each) {
      return each.surface == surface.id && each.radius == agent.radius;
    });
    if (mesh == meshes.end()) {
      return Error{"Scene " + inQuotes(navScene.scene.name) + " has no mesh for " + inQuotes(agent.name) + " on " +
                   inQuotes(surface.name) + ", and this runtime bakes none. Export the pack again."};
    }
    filter.meshes.push_back(&*mesh);
  }
  return filter;
}

}  // namespace
}  // namespace detail

const char* toString(Status status) {
  constexpr const char* kNames[] = {"complete", "partial", "unreachable", "off-mesh", "invalid"};
  return kNames[static_cast<int>(status)];
}

Result<Navigator> Scene::navigator(std::string_view name, const NavigatorOptions& options) const {
  const auto& agents = navScene_->project.agentTypes;
  const AgentType* agent = name.empty() && !agents.empty() ? &agents[0] : findNamed(agents, name);
  if (!agent) return detail::unknownName("agent type", name, detail::namesOf(agents));
  auto filter = detail::filterFor(*navScene_, *agent, options);
  if (!filter) return Error{filter.error()};
  auto state = std::make_unique<detail::NavigatorState>();
  state->navScene = navScene_;
  state->filter = *std::move(filter);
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
  detail::WalkableSpace& space = state_->currentRouter().space();
  const std::vector<detail::MeshPoint> starts = space.snap(from);
  for (const detail::MeshPoint& goal : space.snap(to)) {
    if (space.connects(starts, *goal.field, goal.region())) return true;
  }
  return false;
}

std::optional<Place> Navigator::nearestPoint(Place point, const std::vector<Id>& areas) {
  if (!state_->isValid(point)) return std::nullopt;
  const auto accepts = [&](const detail::CostField& field, int region) {
    return field.isOpenRegion(region) && (areas.empty() || detail::contains(areas, field.mesh.regions[region].area));
  };
  const detail::Fields fields = state_->currentRouter().space().fieldsOn(point.surface);
  const std::vector<detail::MeshPoint> meshPoints = detail::nearestMeshPoints(fields, {point.x, point.y}, accepts);
  if (meshPoints.empty()) return std::nullopt;
  return meshPoints[0].place();
}

}  // namespace polku
