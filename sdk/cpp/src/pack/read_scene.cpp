#include "pack/reader.hpp"
#include "tiles.hpp"

namespace polku::detail {
namespace {

/// So that every cell's column and row fit an int.
constexpr int kFurthestChunk = 1 << 25;
constexpr std::size_t kChunkCells = Cells::kChunkSide * Cells::kChunkSide;

bool isTileSize(Size size) {
  return std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= kMaxTileSize;
}

bool isSceneSpan(double start, double end, double tile) {
  const bool hasChunks = roundToStep(Cells::kChunkSide * tile) > 0;
  return hasChunks && start >= -kMaxCoordinate && start <= end && end <= kMaxCoordinate &&
         (end - start) / tile <= kMaxSceneTiles;
}

/// Null unless the chunk holds exactly its number of cells.
const std::uint32_t* readChunkValues(Reader& read, const stored::CellChunk& from, const PackData& data) {
  if (from.cells()) return read.lengthOf(from.cells()) == kChunkCells ? from.cells()->data() : nullptr;
  const std::vector<std::uint32_t> palette = read.numbers(from.palette());
  const std::vector<std::uint8_t> runs = read.numbers(from.runs());
  if (runs.size() % 2) return nullptr;
  std::vector<std::uint32_t> values;
  values.reserve(kChunkCells);
  for (std::size_t at = 0; at < runs.size(); at += 2) {
    const std::size_t length = runs[at] + 1u, place = runs[at + 1];
    if (place >= palette.size() || values.size() + length > kChunkCells) return nullptr;
    values.insert(values.end(), length, palette[place]);
  }
  if (values.size() != kChunkCells) return nullptr;
  const std::lock_guard<std::mutex> lock(data.decodedChunksMutex);
  return data.decodedChunks.try_emplace(&from, std::move(values)).first->second.data();
}

Cells readCells(Reader& read, const Tables<stored::CellChunk>* tables, const PackData& data) {
  const auto isNear = [](int index) { return index >= -kFurthestChunk && index < kFurthestChunk; };
  Cells cells;
  read.forEach(tables, [&](const stored::CellChunk* from) {
    const std::uint32_t* values = readChunkValues(read, *from, data);
    if (!read.ensure(values && isNear(from->column()) && isNear(from->row()), "a chunk of cells is not valid")) return;
    cells.chunks.push_back({from->column(), from->row(), values});
  });
  std::sort(cells.chunks.begin(), cells.chunks.end(), comesBefore);
  return cells;
}

std::vector<Layer> readLayers(Reader& read, const Tables<stored::Layer>* tables, Point offset, Size tileSize,
                              const PackData& data) {
  std::vector<Layer> layers;
  read.forEach(tables, [&](const stored::Layer* from) {
    Layer& layer = layers.emplace_back();
    layer.kind = read.kind(from->kind(), Layer::Kind::Group);
    layer.id = from->id();
    layer.name = read.text(from->name());
    layer.visible = from->visible();
    layer.opacity = read.number(from->opacity());
    layer.offset = offset + read.point(from->offset());
    layer.tint = read.text(from->tint());
    layer.properties = read.properties(from->properties());
    layer.cellSize = from->cell_size() ? read.size(*from->cell_size()) : tileSize;
    layer.solid = from->solid();
    layer.area = from->area();
    layer.image = read.image(from->image());
    layer.repeatX = from->repeat_x();
    layer.repeatY = from->repeat_y();
    if (layer.kind == Layer::Kind::Tiles) layer.cells = readCells(read, from->chunks(), data);
    if (layer.kind == Layer::Kind::Objects) layer.objects = read.objects(from->objects(), layer.offset);
    if (layer.kind == Layer::Kind::Group) layer.layers = readLayers(read, from->layers(), layer.offset, tileSize, data);
    const bool isValid = isTileSize(layer.cellSize) && (!layer.area || read.isArea(layer.area));
    read.ensure(isValid, "layer " + inQuotes(layer.name) + " is not valid");
  });
  return layers;
}

bool isValidRole(const Reader& read, const Role& role) {
  const auto isSurfaceOrAny = [&](Id id) { return !id || read.isSurface(id); };
  switch (role.kind) {
    case Role::Kind::Area:
      return read.isArea(role.area);
    case Role::Kind::Link:
      return role.cost.value_or(0) >= 0 && isSurfaceOrAny(role.fromSurface) && isSurfaceOrAny(role.toSurface);
    case Role::Kind::Border:
      return role.cost.value_or(0) >= 0 && read.isArea(role.fromArea) && read.isArea(role.toArea);
    default:
      return true;
  }
}

void listContents(Reader& read, const std::vector<Layer>& layers, SceneData& scene) {
  for (const Layer& layer : layers) {
    scene.allLayers.push_back(&layer);
    for (const Object& object : layer.objects) {
      scene.objects.push_back(&object);
      if (isDoor(object)) scene.doors[object.id] = &object;
      if (isLinkSource(object)) scene.linkSources[object.id] = &object;
      if (!isValidRole(read, object.role)) read.ensure(false, "object " + std::to_string(object.id) + " is not valid");
    }
    listContents(read, layer.layers, scene);
  }
}

}  // namespace

Result<SceneData> readScene(const PackData& data, std::size_t index) {
  const stored::Scene& from =
      *stored::GetPack(data.bytes.data())->scenes()->Get(static_cast<flatbuffers::uoffset_t>(index));
  Reader read(data);
  SceneData scene;
  scene.name = read.text(from.name());
  scene.background = read.text(from.background());
  scene.tileSize = read.size(*from.tile_size());
  scene.defaultArea = from.default_area();
  const Box bounds{from.bounds()->left(), from.bounds()->top(), from.bounds()->right(), from.bounds()->bottom()};
  read.ensure(isTileSize(scene.tileSize) && isSceneSpan(bounds.left, bounds.right, scene.tileSize.width) &&
                  isSceneSpan(bounds.top, bounds.bottom, scene.tileSize.height),
              "the size of scene " + inQuotes(scene.name) + " is past the limits");
  read.ensure(read.isArea(scene.defaultArea), "scene " + inQuotes(scene.name) + " has an unknown area type");
  if (read.fault) return *read.fault;

  scene.grid = ChunkGrid(bounds, scene.tileSize);
  scene.paintedAreas = readCells(read, from.painted_areas(), data);
  scene.layers = readLayers(read, from.layers(), {}, scene.tileSize, data);
  listContents(read, scene.layers, scene);
  scene.properties = read.properties(from.properties());
  read.forEach(from.meshes(), [&](auto* mesh) { scene.meshes.push_back(readMesh(read, *mesh, scene)); });
  read.forEach(from.links(), [&](const stored::Link* link) {
    const auto source = scene.linkSources.find(link->object_id());
    if (!read.ensure(source != scene.linkSources.end(), "a link comes from an unknown object")) return;
    scene.links.push_back({source->second, read.point(link->start()), read.point(link->finish())});
  });
  if (read.fault) return *read.fault;
  return scene;
}

}  // namespace polku::detail
