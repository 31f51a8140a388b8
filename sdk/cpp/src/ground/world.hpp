#pragma once

#include "ground/ground.hpp"
#include "lookup.hpp"

namespace polku::detail {

/// One scene as it is now: what the pack says of it, and what the game has switched.
struct World {
  World(std::shared_ptr<const PackData> from, SceneData decoded)
      : data(std::move(from)), project(data->project), scene(std::move(decoded)), ground(project, scene) {}

  const std::shared_ptr<const PackData> data;
  const Project& project;
  const SceneData scene;
  const Ground ground;
  /// The doors and crossings that the game has set.
  std::unordered_map<const Object*, bool> switches;
  /// Goes up with every change that can alter a route.
  std::uint64_t revision = 0;

  /// Whether a door is open, or a crossing enabled.
  bool isOn(const Object& object) const {
    const auto entry = switches.find(&object);
    if (entry != switches.end()) return entry->second;
    return isDoor(object) ? object.role.open : object.role.enabled;
  }
};

/// Where one body may go and at what price: an agent type with a navigator's options applied.
struct Rules {
  /// One for each of its surfaces.
  std::vector<const Mesh*> meshes;
  /// The cost of walking one map unit, by area type. Infinity where it is forbidden.
  std::map<Id, double> rates;
  std::vector<std::string> keys;

  bool holdsKey(std::string_view key) const { return !key.empty() && contains(keys, key); }
};

}  // namespace polku::detail
