#include "pack/reader.hpp"

namespace polku::detail {
namespace {

bool passesVerifier(const std::vector<std::uint8_t>& bytes) {
  if (bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE) return false;
  // The verifier's own limits are too low for nested properties in nested groups, and for a scene full of objects.
  const flatbuffers::uoffset_t maxDepth = 2 * kMaxNesting + 16;
  const auto maxTables = static_cast<flatbuffers::uoffset_t>(bytes.size() / sizeof(flatbuffers::uoffset_t));
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), maxDepth, maxTables);
  return stored::VerifyPackBuffer(verifier);
}

AreaType readAreaType(Reader& read, const stored::AreaType& from) {
  const AreaType area{from.id(), read.text(from.name()), read.text(from.color()), read.number(from.cost())};
  read.ensure(!read.isArea(area.id), "an id is used twice");
  read.ensure(area.cost > 0, "area type " + inQuotes(area.name) + " does not cost more than 0");
  return area;
}

Surface readSurface(Reader& read, const stored::Surface& from) {
  Surface surface{from.id(), read.text(from.name()), read.numbers(from.areas()), from.over_solids()};
  read.ensure(!read.isSurface(surface.id), "an id is used twice");
  const bool isKnown = std::all_of(surface.areas.begin(), surface.areas.end(), [&](Id id) { return read.isArea(id); });
  read.ensure(isKnown, "surface " + inQuotes(surface.name) + " has an unknown area type");
  return surface;
}

AgentType readAgentType(Reader& read, const stored::AgentType& from) {
  AgentType agent;
  agent.id = from.id();
  agent.name = read.text(from.name());
  agent.radius = read.number(from.radius());
  agent.speed = read.number(from.speed());
  agent.surfaces = read.numbers(from.surfaces());
  agent.forbiddenAreas = read.numbers(from.forbidden_areas());
  agent.abilities = read.texts(from.abilities());
  bool isValid = isRadius(agent.radius);
  read.forEach(from.costs(), [&](const stored::AreaCost* entry) {
    agent.costs[entry->area()] = read.number(entry->cost());
    isValid = isValid && entry->cost() > 0;
  });
  for (Id surface : agent.surfaces) isValid = isValid && read.isSurface(surface);
  read.ensure(isValid, "agent type " + inQuotes(agent.name) + " is not valid");
  return agent;
}

TileInfo readTileInfo(Reader& read, const stored::TileInfo& from) {
  TileInfo info;
  info.className = read.text(from.class_name());
  info.solid = from.solid();
  info.shapes = read.objects(from.shapes(), {});
  info.area = from.area();
  read.ensure(!info.area || read.isArea(info.area), "a tile has an unknown area type");
  read.forEach(from.animation(), [&](const stored::Frame* frame) {
    info.animation.push_back({frame->tile_id(), read.number(frame->milliseconds())});
  });
  info.image = read.image(from.image());
  if (from.image_size()) {
    const Point corner = read.point(from.image_position());
    const Size size = read.size(*from.image_size());
    info.imagePart = Box{corner.x, corner.y, corner.x + size.width, corner.y + size.height};
  }
  info.properties = read.properties(from.properties());
  return info;
}

Tileset readTileset(Reader& read, const stored::Tileset& from) {
  Tileset tileset;
  tileset.id = from.id();
  tileset.name = read.text(from.name());
  tileset.tileSize = read.size(*from.tile_size());
  tileset.image = read.image(from.image());
  tileset.margin = read.number(from.margin());
  tileset.spacing = read.number(from.spacing());
  tileset.drawOffset = read.point(from.draw_offset());
  tileset.fit = read.kind(from.fit(), Tileset::Fit::Contain);
  read.forEach(from.tiles(), [&](auto* tile) { tileset.tiles[tile->id()] = readTileInfo(read, *tile); });
  tileset.properties = read.properties(from.properties());
  return tileset;
}

}  // namespace

Result<std::shared_ptr<const PackData>> readPack(std::vector<std::uint8_t> bytes) {
  if (const auto header = checkHeader(bytes); !header) return Error{header.error()};
  if (!passesVerifier(bytes)) return damaged("an offset points where no data can be");
  const auto data = std::make_shared<PackData>();
  data->bytes = std::move(bytes);
  const stored::Pack& root = *stored::GetPack(data->bytes.data());
  Reader read(*data);
  Project& project = data->project;
  project.name = read.text(root.name());
  read.forEach(root.area_types(), [&](auto* from) { project.areaTypes.push_back(readAreaType(read, *from)); });
  project.linkArea = read.isArea(root.link_area()) ? root.link_area() : 0;
  read.forEach(root.surfaces(), [&](auto* from) { project.surfaces.push_back(readSurface(read, *from)); });
  read.forEach(root.agent_types(), [&](auto* from) { project.agentTypes.push_back(readAgentType(read, *from)); });
  read.forEach(root.tilesets(), [&](auto* from) { project.tilesets.push_back(readTileset(read, *from)); });
  read.forEach(root.scenes(), [&](auto* from) { project.sceneNames.push_back(read.text(from->name())); });
  data->worldPositions = readWorldPositions(read, root);
  project.properties = read.properties(root.properties());
  read.forEach(root.images(), [&](const stored::ImageFile* file) {
    const auto* contents = file->bytes();
    data->images[read.text(file->path())] = contents ? ImageFile{contents->data(), contents->size()} : ImageFile{};
  });
  if (read.fault) return *read.fault;
  return std::shared_ptr<const PackData>(data);
}

}  // namespace polku::detail
