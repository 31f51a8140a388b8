#pragma once

#include "ground/ground.hpp"
#include "lookup.hpp"

namespace polku::detail {

/// The navigation state of one scene: its data from the pack, and the doors and links that the game has switched.
struct NavScene {
  NavScene(std::shared_ptr<const PackData> from, SceneData decoded)
      : data(std::move(from)), project(data->project), scene(std::move(decoded)), ground(project, scene) {}

  const std::shared_ptr<const PackData> data;
  const Project& project;
  const SceneData scene;
  const Ground ground;
  /// The doors and link sources that the game has switched.
  std::unordered_map<const Object*, bool> switches;
  /// Goes up with every change that can alter a route.
  std::uint64_t revision = 0;

  /// Whether a door is open, or a link source is enabled.
  bool isOn(const Object& object) const {
    const auto entry = switches.find(&object);
    if (entry != switches.end()) return entry->second;
    return isDoor(object) ? object.role.open : object.role.enabled;
  }
};

}  // namespace polku::detail
