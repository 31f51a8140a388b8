// A pack and its scenes, decoded and checked. Only this folder knows FlatBuffers.
#pragma once

#include <mutex>

#include "ground/mesh.hpp"

namespace polku::detail {

struct PackData {
  /// All views point in here. The heap aligns it for any field.
  std::vector<std::uint8_t> bytes;
  Project project;
  std::map<std::string_view, ImageFile> images;
  /// In the order of the project's scene names.
  std::vector<std::optional<WorldPosition>> worldPositions;
  /// The cells of each chunk of runs that has been read, by its table. They are here because a game may keep a pointer
  /// to cells for as long as it keeps the pack.
  mutable std::map<const void*, std::vector<std::uint32_t>> decodedChunks;
  mutable std::mutex decodedChunksMutex;
};

/// A link in map coordinates, drawn or generated.
struct Link {
  const Object* object;
  Point start, finish;
};

/// It points into itself, so it can be moved but not copied.
struct SceneData {
  SceneData() = default;
  SceneData(SceneData&&) = default;

  std::string_view name, background;
  Size tileSize;
  ChunkGrid grid;
  Id defaultArea = 0;
  Cells paintedAreas;
  std::vector<Layer> layers;
  /// From all groups, bottom first.
  std::vector<const Layer*> allLayers;
  std::vector<const Object*> objects;
  /// By id. A link source is a link object, or a border that generates links.
  std::map<Id, const Object*> doors, linkSources;
  std::vector<Property> properties;
  std::vector<Mesh> meshes;
  std::vector<Link> links;
};

inline bool isDoor(const Object& object) { return object.role.kind == Role::Kind::Door; }

inline bool isLinkSource(const Object& object) {
  return object.role.kind == Role::Kind::Link || object.role.kind == Role::Kind::Border;
}

inline Error damaged(const std::string& cause) { return {"The pack is damaged: " + cause + "."}; }

/// Succeeds for a whole, unchanged pack of a version that can be read.
Result<void> checkHeader(const std::vector<std::uint8_t>& bytes);
Result<std::shared_ptr<const PackData>> readPack(std::vector<std::uint8_t> bytes);
Result<SceneData> readScene(const PackData& data, std::size_t index);

}  // namespace polku::detail
