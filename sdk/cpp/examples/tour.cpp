// polku-tour PACK: a walk through the library with the Keep sample. The snippets of docs/cpp.md come from here.
#include <iostream>
#include <polku/polku.hpp>

namespace {

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return 1;
}

/// Stands for the game's renderer.
struct Sprites {
  int count = 0;
  void draw(std::string_view /*image*/, polku::Box /*part*/, polku::Point /*cell*/, polku::Tile /*flips*/) { count++; }
};

void drawTiles(const polku::Project& project, const polku::Layer& layer, Sprites& sprites) {
  for (int row = 0; row < 15; row++) {
    for (int column = 0; column < 20; column++) {
      const polku::Tile tile = layer.tileAt(column, row);
      const polku::Tileset* tileset = project.tilesetOf(tile);
      if (!tileset) continue;
      const auto [image, part] = tileset->picture(tile.id());
      const polku::Point cell{layer.offset.x + column * layer.cellSize.width,
                              layer.offset.y + row * layer.cellSize.height};
      if (image) sprites.draw(image->path, part, cell, tile);
    }
  }
}

void listSpawns(const polku::Scene& scene) {
  for (const polku::Object* object : scene.objects()) {
    if (object->role.kind != polku::Role::Kind::Spawn) continue;
    const polku::Property* health = polku::findNamed(object->properties, "health");
    std::cout << object->name << " starts with " << (health ? health->number : 100) << " health\n";
  }
  const std::vector<polku::Outline> solids = scene.colliders(scene.bounds());
  std::cout << solids.size() << " solids\n";
}

int tour(const char* file) {
  auto pack = polku::Pack::loadFile(file);
  if (!pack) return fail(pack.error());
  auto scene = pack->scene("Village");
  if (!scene) return fail(scene.error());
  auto walker = scene->navigator("small");
  if (!walker) return fail(walker.error());

  const polku::Place market{456, 256}, courtyard{584, 104};
  const polku::Path path = walker->findPath(market, courtyard);
  std::cout << polku::toString(path.status) << ", costing " << path.cost << '\n';
  for (const polku::PathPoint& point : path.points) {
    std::cout << point.x << ", " << point.y << (point.link ? " and jump\n" : "\n");
  }

  polku::NavigatorOptions options;
  options.costs = {{"Road", 0.5}};
  options.exclude = std::vector<std::string>{"Shore"};
  options.keys = {"gate key"};
  auto guard = scene->navigator("medium", options);
  if (!guard) return fail(guard.error());

  if (auto closed = scene->setDoor("gate", false); !closed) return fail(closed.error());
  const bool guardGetsIn = guard->reachable(market, courtyard);
  const polku::Path toGate = walker->findPath(market, courtyard, {/*partial=*/true});
  std::cout << "with the gate shut: " << (guardGetsIn ? "guard in, " : "guard out, ") << polku::toString(toGate.status)
            << '\n';

  Sprites sprites;
  if (const polku::Layer* ground = scene->layer("Ground")) drawTiles(pack->project(), *ground, sprites);
  std::cout << sprites.count << " tiles\n";
  listSpawns(*scene);
  return 0;
}

}  // namespace

int main(int count, char** arguments) { return count == 2 ? tour(arguments[1]) : fail("Usage: polku-tour PACK"); }
