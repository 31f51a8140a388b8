// Queries follow a mesh's indices unchecked, so each is checked once here.
#include "pack/reader.hpp"

namespace polku::detail {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Whether `starts` divides exactly `entries` entries among `owners` owners, with at least `least` for each.
bool dividesAmong(const Indices& starts, std::size_t owners, std::size_t entries, std::uint32_t least = 0) {
  if (starts.size() != owners + 1 || starts.front() != 0 || starts.back() != entries) return false;
  for (std::size_t owner = 0; owner < owners; owner++) {
    if (starts[owner + 1] < starts[owner] || starts[owner + 1] - starts[owner] < least) return false;
  }
  return true;
}

/// Reads a vector in either of its forms. A delta is a zigzag varint, added to the number `stride` places back.
template <typename Number>
std::vector<Number> readPlainOrDeltas(Reader& read, const flatbuffers::Vector<Number>* plain,
                                      const flatbuffers::Vector<std::uint8_t>* deltas, std::size_t stride = 1) {
  if (plain) return read.numbers(plain);
  std::vector<Number> values;
  std::uint32_t zigzag = 0, shift = 0;
  read.forEach(deltas, [&](std::uint8_t byte) {
    if (shift < 32) zigzag |= (byte & 0x7fu) << shift;
    shift += 7;
    if (byte & 0x80) return;
    const auto before = static_cast<std::uint32_t>(values.size() < stride ? 0 : values[values.size() - stride]);
    values.push_back(static_cast<Number>(before + ((zigzag >> 1) ^ (0u - (zigzag & 1)))));
    zigzag = shift = 0;
  });
  return values;
}

bool readPolygons(Reader& read, const stored::Mesh& from, Mesh& mesh) {
  const Indices regions = readPlainOrDeltas(read, from.polygon_region(), from.polygon_region_deltas());
  const Indices starts = readPlainOrDeltas(read, from.polygon_edge_start(), from.polygon_edge_start_deltas());
  const std::vector<std::int32_t> xy = readPlainOrDeltas(read, from.edge_points(), from.edge_points_deltas(), 2);
  const std::vector<std::int32_t> twins = readPlainOrDeltas(read, from.edge_twin(), from.edge_twin_deltas());
  if (!dividesAmong(starts, regions.size(), twins.size(), 3) || xy.size() != 2 * twins.size()) return false;
  mesh.regionOf.assign(regions.begin(), regions.end());
  mesh.firstEdge.assign(starts.begin(), starts.end());
  mesh.edges.reserve(twins.size());
  for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
    const int first = mesh.firstEdge[polygon], last = mesh.firstEdge[polygon + 1] - 1;
    for (int edge = first; edge <= last; edge++) {
      const Point start{xy[2 * edge] / kStepsPerUnit, xy[2 * edge + 1] / kStepsPerUnit};
      mesh.edges.push_back(
          {start, edge == last ? first : edge + 1, edge == first ? last : edge - 1, twins[edge], polygon});
    }
  }
  return true;
}

/// Whether each edge is its twin's twin and ends where that starts, so that a walk across polygons cannot jump.
bool twinsPairUp(const Mesh& mesh) {
  const int count = static_cast<int>(mesh.edges.size());
  for (int edge = 0; edge < count; edge++) {
    const int twin = mesh.edges[edge].twin;
    if (twin == kNone) continue;
    if (twin < 0 || twin >= count || twin == edge || mesh.edges[twin].twin != edge) return false;
    if (!(mesh.startOf(twin) == mesh.endOf(edge))) return false;
  }
  return true;
}

/// Regions must be consecutive runs of polygons, each within one chunk.
bool groupIntoRegions(const Indices& chunkStarts, Mesh& mesh) {
  if (!dividesAmong(chunkStarts, mesh.grid.count(), mesh.regionOf.size())) return false;
  int current = kNone;
  for (int chunk = 0; chunk < mesh.grid.count(); chunk++) {
    mesh.firstRegion.push_back(current + 1);
    const int first = static_cast<int>(chunkStarts[chunk]), end = static_cast<int>(chunkStarts[chunk + 1]);
    for (int polygon = first; polygon < end; polygon++) {
      if (polygon == first || mesh.regionOf[polygon] != current) {
        current++;
        mesh.regions.emplace_back().firstPolygon = polygon;
      }
      if (mesh.regionOf[polygon] != current) return false;
      Region& region = mesh.regions.back();
      region.polygonEnd = polygon + 1;
      for (int edge = mesh.firstEdge[polygon]; edge < mesh.firstEdge[polygon + 1]; edge++) {
        region.box = united(region.box, boxAt(mesh.startOf(edge)));
      }
    }
  }
  mesh.firstRegion.push_back(current + 1);
  return true;
}

bool readRegions(Reader& read, const stored::Mesh& from, Mesh& mesh) {
  if (!groupIntoRegions(read.numbers(from.chunk_polygon_start()), mesh)) return false;
  const Indices areas = read.numbers(from.region_area());
  const Indices doors = read.numbers(from.region_doors()), doorStarts = read.numbers(from.region_door_start());
  const Indices neighbours = read.numbers(from.region_neighbours());
  const Indices neighbourStarts = read.numbers(from.region_neighbour_start());
  const std::size_t count = mesh.regions.size();
  if (areas.size() != count || !dividesAmong(doorStarts, count, doors.size()) ||
      !dividesAmong(neighbourStarts, count, neighbours.size()) ||
      std::any_of(neighbours.begin(), neighbours.end(), [&](std::uint32_t region) { return region >= count; })) {
    return false;
  }
  for (std::size_t i = 0; i < count; i++) {
    Region& region = mesh.regions[i];
    region.area = areas[i];
    region.doors.assign(doors.begin() + doorStarts[i], doors.begin() + doorStarts[i + 1]);
    region.neighbours.assign(neighbours.begin() + neighbourStarts[i], neighbours.begin() + neighbourStarts[i + 1]);
  }
  return true;
}

/// This bounds the length of an edge, and with it the number of nodes that a search puts on one.
bool staysInChunks(const Mesh& mesh) {
  for (int chunk = 0; chunk < mesh.grid.count(); chunk++) {
    const Box room = grown(mesh.grid.boxOfChunk(chunk), 1);
    for (int region = mesh.firstRegion[chunk]; region < mesh.firstRegion[chunk + 1]; region++) {
      const Box box = mesh.regions[region].box;
      if (box.left < room.left || box.top < room.top || box.right > room.right || box.bottom > room.bottom)
        return false;
    }
  }
  return true;
}

bool hasKnownIds(const Reader& read, const Mesh& mesh, const SceneData& scene) {
  for (const Region& region : mesh.regions) {
    if (!read.isArea(region.area)) return false;
    for (Id id : region.doors) {
      if (!scene.doors.count(id)) return false;
    }
  }
  return read.isSurface(mesh.surface) && isRadius(mesh.radius);
}

}  // namespace

Mesh readMesh(Reader& read, const stored::Mesh& from, const SceneData& scene) {
  Mesh mesh;
  mesh.surface = from.surface();
  mesh.radius = from.radius();
  mesh.grid = scene.grid;
  if (!read.ensure(readPolygons(read, from, mesh), "a mesh's polygons do not add up")) return {};
  if (!read.ensure(twinsPairUp(mesh), "a mesh's edges do not pair up")) return {};
  if (!read.ensure(readRegions(read, from, mesh), "a mesh's regions do not add up")) return {};
  read.ensure(staysInChunks(mesh), "a mesh's polygon lies outside its chunk");
  read.ensure(hasKnownIds(read, mesh, scene), "a mesh has an unknown surface, area type or door");
  return mesh;
}

}  // namespace polku::detail
