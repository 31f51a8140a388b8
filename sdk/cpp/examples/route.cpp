// polku-route PACK AGENT [SCENE]: reads "sx sy gx gy" lines, and prints "status cost" for each.
#include <cstdio>
#include <iostream>
#include <polku/polku.hpp>
#include <sstream>

namespace {

int fail(const std::string& message) {
  std::cerr << message << '\n';
  return 2;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 3 || count > 4)
    return fail("Usage: polku-route PACK AGENT [SCENE], with \"sx sy gx gy\" lines as input.");
  const auto pack = polku::Pack::loadFile(arguments[1]);
  if (!pack) return fail(pack.error());
  const auto scene = pack->scene(count == 4 ? arguments[3] : "");
  if (!scene) return fail(arguments[1] + (": " + scene.error()));
  auto navigator = scene->navigator(arguments[2]);
  if (!navigator) return fail(arguments[1] + (": " + navigator.error()));

  std::string line;
  for (int number = 1; std::getline(std::cin, line); number++) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    std::istringstream words(line);
    polku::Place from, to;
    std::string extra;
    if (!(words >> from.x >> from.y >> to.x >> to.y) || words >> extra) {
      return fail("Line " + std::to_string(number) + " is not four numbers, sx sy gx gy: " + line);
    }
    const polku::Path path = navigator->findPath(from, to);
    std::printf("%s %.4f\n", polku::toString(path.status), path.cost);
    std::fflush(stdout);
  }
  return 0;
}
