#include <cerrno>
#include <fstream>
#include <system_error>

#include "nav_scene/nav_scene.hpp"

namespace polku {

Result<Pack> Pack::load(const void* bytes, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(bytes);
  auto data = detail::readPack({first, first + size});
  if (!data) return Error{data.error()};
  return Pack(*std::move(data));
}

Result<Pack> Pack::loadFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::string block(1 << 16, '\0'); file;) {
    file.read(block.data(), static_cast<std::streamsize>(block.size()));
    bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
  }
  if (!file.eof()) return Error{path + ": The file cannot be read: " + std::generic_category().message(errno) + "."};
  Result<Pack> loaded = load(bytes.data(), bytes.size());
  if (!loaded) return Error{path + ": " + loaded.error()};
  return loaded;
}

const Project& Pack::project() const { return data_->project; }

std::optional<ImageFile> Pack::image(std::string_view path) const {
  const auto entry = data_->images.find(path);
  if (entry == data_->images.end()) return std::nullopt;
  return entry->second;
}

std::optional<WorldPosition> Pack::worldPosition(std::string_view scene) const {
  const auto& names = data_->project.sceneNames;
  const auto found = std::find(names.begin(), names.end(), scene);
  if (found == names.end()) return std::nullopt;
  return data_->worldPositions[static_cast<std::size_t>(found - names.begin())];
}

Result<Scene> Pack::scene(std::string_view name) const {
  const auto& names = data_->project.sceneNames;
  const auto found = name.empty() ? names.begin() : std::find(names.begin(), names.end(), name);
  if (found == names.end()) return detail::unknownName("scene", name, names);
  auto decoded = detail::readScene(*data_, static_cast<std::size_t>(found - names.begin()));
  if (!decoded) return Error{decoded.error()};
  return Scene(std::make_shared<detail::NavScene>(data_, *std::move(decoded)));
}

}  // namespace polku
