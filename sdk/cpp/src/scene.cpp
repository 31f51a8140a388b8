#include "nav_scene/nav_scene.hpp"

namespace polku {
namespace detail {
namespace {

template <typename Element>
const Element* firstNamed(const std::vector<const Element*>& elements, std::string_view name) {
  const auto found = std::find_if(elements.begin(), elements.end(), [&](auto* each) { return each->name == name; });
  return found == elements.end() ? nullptr : *found;
}

std::string switchName(const Object& object) {
  if (!object.name.empty() || isDoor(object)) return std::string(object.name);
  return (object.role.kind == Role::Kind::Link ? "link " : "border ") + std::to_string(object.id);
}

Result<void> setSwitches(NavScene& navScene, const std::map<Id, const Object*>& objects, const char* noun,
                         std::string_view name, bool on) {
  bool isFound = false;
  for (const auto& [id, object] : objects) {
    if (switchName(*object) != name) continue;
    isFound = true;
    if (navScene.isOn(*object) != on) navScene.revision++;
    navScene.switches[object] = on;
  }
  if (isFound) return {};
  std::vector<std::string> known;
  for (const auto& [id, object] : objects) known.push_back(switchName(*object));
  return unknownName(noun, name, {known.begin(), known.end()});
}

}  // namespace
}  // namespace detail

std::string_view Scene::name() const { return navScene_->scene.name; }
Box Scene::bounds() const { return navScene_->scene.grid.bounds(); }
Size Scene::tileSize() const { return navScene_->scene.tileSize; }
std::string_view Scene::background() const { return navScene_->scene.background; }
const std::vector<Property>& Scene::properties() const { return navScene_->scene.properties; }
const std::vector<Layer>& Scene::layers() const { return navScene_->scene.layers; }
const Layer* Scene::layer(std::string_view name) const { return detail::firstNamed(navScene_->scene.allLayers, name); }
const std::vector<const Object*>& Scene::objects() const { return navScene_->scene.objects; }
const Object* Scene::object(std::string_view name) const { return detail::firstNamed(navScene_->scene.objects, name); }

std::vector<Outline> Scene::colliders(Box box) const {
  std::vector<Outline> solids = navScene_->ground.solidShapesIn(box);
  for (Box run : navScene_->ground.solidCellsIn(box)) solids.push_back(detail::outlineOf(run));
  return solids;
}

Result<void> Scene::setDoor(std::string_view name, bool open) {
  return detail::setSwitches(*navScene_, navScene_->scene.doors, "door", name, open);
}

Result<void> Scene::setLink(std::string_view name, bool enabled) {
  return detail::setSwitches(*navScene_, navScene_->scene.linkSources, "link", name, enabled);
}

std::optional<bool> Scene::isDoorOpen(std::string_view name) const {
  std::optional<bool> isOpen;
  for (const auto& [id, door] : navScene_->scene.doors) {
    if (door->name == name) isOpen = isOpen.value_or(true) && navScene_->isOn(*door);
  }
  return isOpen;
}

}  // namespace polku
