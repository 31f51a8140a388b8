#include "ground/world.hpp"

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

Result<void> setSwitches(World& world, const std::map<Id, const Object*>& objects, const char* noun,
                         std::string_view name, bool on) {
  bool isFound = false;
  for (const auto& [id, object] : objects) {
    if (switchName(*object) != name) continue;
    isFound = true;
    if (world.isOn(*object) != on) world.revision++;
    world.switches[object] = on;
  }
  if (isFound) return {};
  std::vector<std::string> known;
  for (const auto& [id, object] : objects) known.push_back(switchName(*object));
  return unknownName(noun, name, {known.begin(), known.end()});
}

}  // namespace
}  // namespace detail

std::string_view Scene::name() const { return world_->scene.name; }
Box Scene::bounds() const { return world_->scene.grid.bounds(); }
Size Scene::tileSize() const { return world_->scene.tileSize; }
std::string_view Scene::background() const { return world_->scene.background; }
const std::vector<Property>& Scene::properties() const { return world_->scene.properties; }
const std::vector<Layer>& Scene::layers() const { return world_->scene.layers; }
const Layer* Scene::layer(std::string_view name) const { return detail::firstNamed(world_->scene.allLayers, name); }
const std::vector<const Object*>& Scene::objects() const { return world_->scene.objects; }
const Object* Scene::object(std::string_view name) const { return detail::firstNamed(world_->scene.objects, name); }

std::vector<Outline> Scene::colliders(Box box) const {
  std::vector<Outline> solids = world_->ground.solidShapesIn(box);
  for (Box run : world_->ground.solidCellsIn(box)) solids.push_back(detail::outlineOf(run));
  return solids;
}

Result<void> Scene::setDoor(std::string_view name, bool open) {
  return detail::setSwitches(*world_, world_->scene.doors, "door", name, open);
}

Result<void> Scene::setLink(std::string_view name, bool enabled) {
  return detail::setSwitches(*world_, world_->scene.crossings, "link", name, enabled);
}

std::optional<bool> Scene::isDoorOpen(std::string_view name) const {
  std::optional<bool> isOpen;
  for (const auto& [id, door] : world_->scene.doors) {
    if (door->name == name) isOpen = isOpen.value_or(true) && world_->isOn(*door);
  }
  return isOpen;
}

}  // namespace polku
