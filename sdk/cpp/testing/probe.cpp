// Lets the tests call the library: a command a line, its words parted by tabs, and a line of JSON for each.
// A command that returns nothing answers null, or the error's message.
#include <cstdlib>
#include <sstream>

#include "json.hpp"

using namespace polku;

namespace {

class Probe {
 public:
  void obey(const std::string& line) {
    words_ = std::istringstream(line);
    const std::string command = word();
    if (command == "load") return load();
    if (!pack_) return json::write(std::string_view("no pack"));
    if (command == "project") return json::write(pack_->project());
    if (command == "worldPosition") return json::write(pack_->worldPosition(word()));
    if (command == "image") return image();
    if (command == "scene") return keep(pack_->scene(word()), scene_);
    if (!scene_) return json::write(std::string_view("no scene"));
    if (command == "contents") return json::write(*scene_);
    if (command == "tile") return tile();
    if (command == "colliders") return json::write(scene_->colliders({number(), number(), number(), number()}));
    if (command == "isDoorOpen") return json::write(scene_->isDoorOpen(word()));
    if (command == "setDoor" || command == "setLink") return set(command == "setDoor");
    if (command == "navigator") return navigator();
    if (!navigator_) return json::write(std::string_view("no navigator"));
    const Place from = place();
    if (command == "nearestPoint") return json::write(navigator_->nearestPoint(from, ids()));
    const Place to = place();
    if (command == "reachable") return json::write(navigator_->reachable(from, to));
    if (command == "findPath") return json::write(navigator_->findPath(from, to, {word() == "true"}));
    std::abort();
  }

 private:
  std::string word() {
    std::string next;
    std::getline(words_, next, '\t');
    return next;
  }
  double number() { return std::strtod(word().c_str(), nullptr); }
  Place place() { return {number(), number(), static_cast<Id>(number())}; }
  std::vector<Id> ids() {
    std::vector<Id> list;
    while (const auto id = static_cast<Id>(number())) list.push_back(id);
    return list;
  }

  template <typename Value>
  static void report(const Result<Value>& result) {
    result ? json::write(nullptr) : json::write(result.error());
  }

  template <typename Value>
  static void keep(Result<Value> result, std::optional<Value>& kept) {
    report(result);
    kept.reset();
    if (result) kept = *std::move(result);
  }

  /// It also opens the first scene.
  void load() {
    navigator_.reset();
    scene_.reset();
    Result<Pack> loaded = Pack::loadFile(word());
    if (!loaded) return keep(loaded, pack_);
    pack_ = *loaded;
    keep(pack_->scene(), scene_);
  }

  void image() {
    const auto file = pack_->image(word());
    file ? json::write(std::vector<int>(file->data, file->data + file->size)) : json::write(nullptr);
  }

  void tile() {
    const Layer* layer = scene_->layer(word());
    const int column = static_cast<int>(number()), row = static_cast<int>(number());
    const Tile found = layer ? layer->tileAt(column, row) : Tile{};
    const Tileset* tileset = pack_->project().tilesetOf(found);
    if (!tileset) return json::write(nullptr);
    const Tileset::Picture picture = tileset->picture(found.id());
    json::record({{"bits", found.bits}, {"image", picture.image ? picture.image->path : ""}, {"part", picture.part}});
  }

  void set(bool isDoor) {
    const std::string name = word();
    const bool on = word() == "true";
    report(isDoor ? scene_->setDoor(name, on) : scene_->setLink(name, on));
  }

  /// After the agent type come any of: cost AREA NUMBER, key KEY, exclude AREA, excludeNone.
  void navigator() {
    const std::string agent = word();
    NavigatorOptions options;
    for (std::string option = word(); !option.empty(); option = word()) {
      if (option == "cost") {
        const std::string area = word();
        options.costs[area] = number();
      } else if (option == "key") {
        options.keys.push_back(word());
      } else {
        if (!options.exclude) options.exclude.emplace();
        if (option == "exclude") options.exclude->push_back(word());
      }
    }
    keep(scene_->navigator(agent, options), navigator_);
  }

  std::istringstream words_;
  std::optional<Pack> pack_;
  std::optional<Scene> scene_;
  std::optional<Navigator> navigator_;
};

}  // namespace

int main() {
  std::cout.precision(17);
  Probe probe;
  for (std::string line; std::getline(std::cin, line); std::cout << std::endl) probe.obey(line);
}
