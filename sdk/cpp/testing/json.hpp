// Writes what the library exposes as JSON, for the tests to compare with the document.
#pragma once

#include <cmath>
#include <iostream>
#include <polku/polku.hpp>

namespace json {

using namespace polku;

inline void write(bool value) { std::cout << (value ? "true" : "false"); }
inline void write(int value) { std::cout << value; }
inline void write(Id value) { std::cout << value; }
inline void write(double value) { std::isfinite(value) ? std::cout << value : std::cout << "null"; }
inline void write(std::nullptr_t) { std::cout << "null"; }

inline void write(std::string_view text) {
  std::cout << '"';
  for (unsigned char letter : text) {
    if (letter >= ' ' && letter != '"' && letter != '\\') {
      std::cout << letter;
    } else {
      std::cout << "\\u00" << letter / 16 << "0123456789abcdef"[letter % 16];
    }
  }
  std::cout << '"';
}

template <typename Element>
void write(const std::vector<Element>& elements);
template <typename Value>
void write(const std::optional<Value>& value);
template <typename Value>
void write(const std::map<Id, Value>& byId);

/// Any value that can be written. It only refers to the value, so it must not outlive the call that it is made for.
struct Field {
  template <typename Value>
  Field(const char* key, const Value& given) : name(key), value(&given), writer(&writeAs<Value>) {}
  template <typename Value>
  static void writeAs(const void* value);

  const char* name;
  const void* value;
  void (*writer)(const void*);
};

inline void record(std::initializer_list<Field> fields) {
  for (const Field& field : fields) {
    std::cout << (&field == fields.begin() ? "{\"" : ",\"") << field.name << "\":";
    field.writer(field.value);
  }
  std::cout << '}';
}

template <typename Enum>
std::string_view nameOf(Enum value, std::initializer_list<const char*> names) {
  return names.begin()[static_cast<int>(value)];
}

inline void write(Point it) { record({{"x", it.x}, {"y", it.y}}); }
inline void write(Size it) { record({{"width", it.width}, {"height", it.height}}); }
inline void write(Box it) { record({{"left", it.left}, {"top", it.top}, {"right", it.right}, {"bottom", it.bottom}}); }
inline void write(const Outline& it) { record({{"points", it.points}, {"closed", it.closed}, {"radius", it.radius}}); }
inline void write(const Place& it) { record({{"x", it.x}, {"y", it.y}, {"surface", it.surface}}); }

inline void write(const PathPoint& it) {
  record({{"x", it.x}, {"y", it.y}, {"surface", it.surface}, {"link", it.link ? it.link->name : ""}});
}

inline void write(const Path& it) {
  record({{"status", std::string_view(toString(it.status))},
          {"points", it.points},
          {"length", it.length},
          {"cost", it.cost}});
}

inline void write(const Property& it) {
  const auto type = nameOf(it.type, {"string", "color", "file", "int", "float", "object", "bool", "class", "list"});
  record({{"name", it.name},
          {"type", type},
          {"className", it.className},
          {"text", it.text},
          {"number", it.number},
          {"members", it.members}});
}

inline void write(const Shape& it) {
  const auto kind =
      nameOf(it.kind, {"point", "rectangle", "ellipse", "capsule", "polygon", "polyline", "text", "prop"});
  record({{"kind", kind},
          {"width", it.size.width},
          {"height", it.size.height},
          {"points", it.points},
          {"text", it.text},
          {"tile", it.tile.bits},
          {"anchor", it.anchor}});
}

inline void write(const Role& it) {
  const auto kind = nameOf(it.kind, {"none", "collider", "area", "link", "border", "door", "teleport", "trap", "item",
                                     "spawn", "route", "waypoint"});
  record({{"kind", kind},
          {"area", it.area},
          {"overpass", it.overpass},
          {"fromSurface", it.fromSurface},
          {"toSurface", it.toSurface},
          {"fromArea", it.fromArea},
          {"toArea", it.toArea},
          {"oneWay", it.oneWay},
          {"enabled", it.enabled},
          {"cost", it.cost},
          {"key", it.key},
          {"open", it.open},
          {"scene", it.scene},
          {"target", it.target},
          {"x", it.x},
          {"y", it.y},
          {"column", it.column},
          {"row", it.row},
          {"tags", it.tags},
          {"agent", it.agent},
          {"reachable", it.reachable}});
}

inline void write(const Object& it) {
  record({{"id", it.id},
          {"name", it.name},
          {"className", it.className},
          {"visible", it.visible},
          {"position", it.position},
          {"rotation", it.rotation},
          {"shape", it.shape},
          {"role", it.role},
          {"properties", it.properties},
          {"outline", it.outline()}});
}

inline void write(const ImageRef& it) {
  record({{"path", it.path},
          {"width", it.size.width},
          {"height", it.size.height},
          {"transparentColor", it.transparentColor}});
}

inline void write(const Layer& it) {
  record({{"kind", nameOf(it.kind, {"tiles", "objects", "image", "group"})},
          {"id", it.id},
          {"name", it.name},
          {"visible", it.visible},
          {"opacity", it.opacity},
          {"offset", it.offset},
          {"tint", it.tint},
          {"properties", it.properties},
          {"cellSize", it.cellSize},
          {"solid", it.solid},
          {"area", it.area},
          {"objects", it.objects},
          {"image", it.image},
          {"repeatX", it.repeatX},
          {"repeatY", it.repeatY},
          {"layers", it.layers}});
}

inline void write(const TileInfo::Frame& it) { record({{"tileId", it.tileId}, {"milliseconds", it.milliseconds}}); }

inline void write(const TileInfo& it) {
  record({{"className", it.className},
          {"solid", it.solid},
          {"shapes", it.shapes},
          {"area", it.area},
          {"animation", it.animation},
          {"properties", it.properties}});
}

inline void write(const Tileset& it) {
  record({{"id", it.id},
          {"name", it.name},
          {"tileSize", it.tileSize},
          {"image", it.image},
          {"drawOffset", it.drawOffset},
          {"fit", nameOf(it.fit, {"none", "stretch", "contain"})},
          {"tiles", it.tiles},
          {"properties", it.properties}});
}

inline void write(const AgentType& it) {
  record({{"id", it.id},
          {"name", it.name},
          {"radius", it.radius},
          {"speed", it.speed},
          {"surfaces", it.surfaces},
          {"costs", it.costs},
          {"forbiddenAreas", it.forbiddenAreas},
          {"abilities", it.abilities}});
}

inline void write(const WorldPosition& it) {
  record({{"world", it.world}, {"x", it.x}, {"y", it.y}, {"depth", it.depth}, {"bounds", it.bounds}, {"joins", it.joins}});
}

inline void write(const Project& it) {
  record({{"name", it.name},
          {"agentTypes", it.agentTypes},
          {"tilesets", it.tilesets},
          {"sceneNames", it.sceneNames},
          {"properties", it.properties}});
}

inline void write(const Scene& it) {
  record({{"name", it.name()},
          {"bounds", it.bounds()},
          {"tileSize", it.tileSize()},
          {"background", it.background()},
          {"layers", it.layers()},
          {"properties", it.properties()}});
}

template <typename Element>
void write(const std::vector<Element>& elements) {
  std::cout << '[';
  for (const Element& element : elements) {
    if (&element != elements.data()) std::cout << ',';
    write(element);
  }
  std::cout << ']';
}

template <typename Value>
void write(const std::optional<Value>& value) {
  value ? write(*value) : write(nullptr);
}

template <typename Value>
void write(const std::map<Id, Value>& byId) {
  std::cout << '{';
  for (const auto& [id, value] : byId) {
    std::cout << (id == byId.begin()->first ? "\"" : ",\"") << id << "\":";
    write(value);
  }
  std::cout << '}';
}

template <typename Value>
void Field::writeAs(const void* value) {
  write(*static_cast<const Value*>(value));
}

}  // namespace json
