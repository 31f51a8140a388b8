// Polku's C++ runtime: loads a pack and finds routes on its baked meshes.
//
// Units are map pixels and y points down. Nothing here throws: what can fail returns a Result. Text, cells and image
// bytes are views of the pack, and hold while the Pack, or a Scene or Navigator made from it, lives.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "contents.hpp"
#include "geometry.hpp"
#include "paths.hpp"
#include "result.hpp"

namespace polku {

namespace detail {
struct PackData;
struct NavScene;
struct NavigatorState;
}  // namespace detail

/// Answers questions for one kind of body in one scene, and follows the scene's doors and links.
/// It remembers what its searches learn, so keep it, and give each thread its own.
class Navigator {
 public:
  Navigator(Navigator&&) noexcept;
  Navigator& operator=(Navigator&&) noexcept;
  ~Navigator();

  Path findPath(Place from, Place to, PathOptions options = {});
  /// Whether findPath would be complete. The regions answer it, with no search of polygons.
  bool reachable(Place from, Place to);
  /// The nearest place that the body can stand on, in a straight line, within those area types if any are given.
  std::optional<Place> nearestPoint(Place point, const std::vector<Id>& areas = {});

 private:
  friend class Scene;
  explicit Navigator(std::unique_ptr<detail::NavigatorState> state);
  std::unique_ptr<detail::NavigatorState> state_;
};

/// One scene as it is now. Copies share their doors and links; Pack::scene makes a fresh one.
/// Threads may share it, as long as none uses it or its navigators during setDoor or setLink.
class Scene {
 public:
  std::string_view name() const;
  Box bounds() const;
  Size tileSize() const;
  std::string_view background() const;
  const std::vector<Property>& properties() const;

  /// Bottom first.
  const std::vector<Layer>& layers() const;
  /// The first with that name, in any group, or null.
  const Layer* layer(std::string_view name) const;
  /// Of all layers, bottom first.
  const std::vector<const Object*>& objects() const;
  const Object* object(std::string_view name) const;
  /// All that is solid and may touch the box: colliders, tiles' collision shapes, and runs of solid tiles as
  /// rectangles. Doors are objects, and are not among these.
  std::vector<Outline> colliders(Box box) const;

  /// For the project's first agent type when unnamed.
  Result<Navigator> navigator(std::string_view agent = {}, const NavigatorOptions& options = {}) const;

  /// These set all that have the name. A link with none is called "link 7" or "border 7", after its id.
  Result<void> setDoor(std::string_view name, bool open);
  Result<void> setLink(std::string_view name, bool enabled);
  /// Whether all doors with the name are open. Empty when there is no such door.
  std::optional<bool> isDoorOpen(std::string_view name) const;

 private:
  friend class Pack;
  explicit Scene(std::shared_ptr<detail::NavScene> navScene) : navScene_(std::move(navScene)) {}
  std::shared_ptr<detail::NavScene> navScene_;
};

/// A verified pack. It never changes, is cheap to copy, and may be shared by threads.
class Pack {
 public:
  /// Keeps its own copy of the bytes, which may have any alignment.
  static Result<Pack> load(const void* bytes, std::size_t size);
  static Result<Pack> loadFile(const std::string& path);

  const Project& project() const;
  /// Empty when the pack has no image with that path.
  std::optional<ImageFile> image(std::string_view path) const;
  /// Empty for a scene that is in no world, or that the pack lacks. It does not decode the scene.
  std::optional<WorldPosition> worldPosition(std::string_view scene) const;
  /// Decodes and checks a scene, the first when unnamed.
  Result<Scene> scene(std::string_view name = {}) const;

 private:
  explicit Pack(std::shared_ptr<const detail::PackData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::PackData> data_;
};

}  // namespace polku
