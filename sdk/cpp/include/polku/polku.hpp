// Polku's C++ runtime: loads a pack and finds routes on its baked meshes.
//
// Units are map pixels and y points down. Nothing here throws: what can fail returns a Result. Text, cells and image
// bytes are views of the pack, and hold while the Pack, or a Scene or Navigator made from it, lives.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace polku {

/// A sentence that names the cause, fit to show as it is.
struct Error {
  std::string message;
};

/// A value, or why there is none. Test it before use, as you would a std::optional.
template <typename Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error.message)) {}

  explicit operator bool() const { return value_.has_value(); }
  Value& operator*() & { return *value_; }
  const Value& operator*() const& { return *value_; }
  Value operator*() && { return std::move(*value_); }
  Value* operator->() { return &*value_; }
  const Value* operator->() const { return &*value_; }
  /// Empty when there is a value.
  const std::string& error() const { return error_; }

 private:
  std::optional<Value> value_;
  std::string error_;
};

/// Success, or why not.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error.message)) {}

  explicit operator bool() const { return error_.empty(); }
  const std::string& error() const { return error_; }

 private:
  std::string error_;
};

/// Of an area type, surface, tileset, layer or object. 0 is none.
using Id = std::uint32_t;

/// The first element with that name, or null. It serves for properties, area types, surfaces, tilesets and so on.
template <typename Element>
const Element* findNamed(const std::vector<Element>& elements, std::string_view name) {
  for (const Element& element : elements) {
    if (element.name == name) return &element;
  }
  return nullptr;
}

// ---- Geometry

struct Point {
  double x = 0, y = 0;
};

struct Size {
  double width = 0, height = 0;
};

struct Box {
  double left = 0, top = 0, right = 0, bottom = 0;
};

/// Any shape: a polygon when closed and a line otherwise, thickened by `radius`. A circle is one point with a radius,
/// and a capsule two. Polygons may be concave or cross themselves, and fill by the non-zero rule.
struct Outline {
  std::vector<Point> points;
  bool closed = false;
  double radius = 0;
};

// ---- What a pack holds. resources/schemas/pack.fbs says more about each field.

struct Property {
  enum class Type { String, Color, File, Int, Float, Object, Bool, Class, List };

  std::string_view name;
  Type type = Type::String;
  std::string_view className;
  std::string_view text;          ///< String, Color, File
  double number = 0;              ///< Int, Float, Object (its id), Bool (0 or 1)
  std::vector<Property> members;  ///< Class, List
};

/// A placed tile. The diagonal flip, which swaps x and y, applies before the other two.
struct Tile {
  std::uint32_t bits = 0;

  explicit operator bool() const { return bits != 0; }
  Id tileset() const { return (bits >> 21) & 0xff; }
  Id id() const { return bits & 0x1fffff; }
  bool flipX() const { return (bits & 0x80000000) != 0; }
  bool flipY() const { return (bits & 0x40000000) != 0; }
  bool flipDiagonal() const { return (bits & 0x20000000) != 0; }
};

/// As drawn: relative to its object's position, before rotation.
struct Shape {
  enum class Kind { Point, Rectangle, Ellipse, Capsule, Polygon, Polyline, Text, Prop };

  Kind kind = Kind::Point;
  Size size;                  ///< Rectangle, Ellipse, Capsule, Text, Prop
  std::vector<Point> points;  ///< Polygon, Polyline
  std::string_view text;      ///< Text
  Tile tile;                  ///< Prop
  Point anchor;               ///< Prop: where the position lies in the picture, as shares of its size
};

/// What an object means to navigation when its scene starts.
struct Role {
  enum class Kind { None, Collider, Area, Link, Border, Door, Teleport, Trap, Item, Spawn, Route, Waypoint };

  Kind kind = Kind::None;
  Id area = 0;                         ///< Area
  bool overpass = false;               ///< Area
  Id fromSurface = 0, toSurface = 0;   ///< Link
  Id fromArea = 0, toArea = 0;         ///< Border
  bool oneWay = false;                 ///< Link, Border
  bool enabled = true;                 ///< Link, Border
  std::optional<double> cost;          ///< Link, Border
  std::string_view key;                ///< Link, Border, Door
  bool open = false;                   ///< Door
  std::string_view scene, target;      ///< Teleport
  std::vector<std::string_view> tags;  ///< Item, Waypoint
  std::string_view agent;              ///< Spawn, Route
  bool reachable = true;               ///< Route
};

struct Object {
  Id id = 0;
  std::string_view name, className;
  bool visible = true;
  /// On the map, with its layers' offsets added. For a tile's shape, in the tile's picture.
  Point position;
  /// Degrees clockwise about the position.
  double rotation = 0;
  Shape shape;
  Role role;
  std::vector<Property> properties;

  /// The shape, turned and moved to where it lies.
  Outline outline() const;
};

struct ImageRef {
  /// For Pack::image.
  std::string_view path;
  Size size;
  std::string_view transparentColor;
};

/// The bytes of an image file as it was on disk: PNG, JPEG and so on.
struct ImageFile {
  const std::uint8_t* data = nullptr;
  std::size_t size = 0;
};

/// What is known of one tile beyond its picture.
struct TileInfo {
  struct Frame {
    Id tileId = 0;
    double milliseconds = 0;
  };

  std::string_view className;
  bool solid = false;
  std::vector<Object> shapes;
  Id area = 0;
  std::vector<Frame> animation;
  /// In a collection. Tileset::picture serves sheets and collections alike.
  std::optional<ImageRef> image;
  std::optional<Box> imagePart;
  std::vector<Property> properties;
};

struct Tileset {
  enum class Fit { None, Stretch, Contain };
  struct Picture {
    /// Null for a tile that its collection lacks.
    const ImageRef* image = nullptr;
    /// In the image's pixels.
    Box part;
  };

  Id id = 0;
  std::string_view name;
  Size tileSize;
  /// The sheet. A collection has none.
  std::optional<ImageRef> image;
  double margin = 0, spacing = 0;
  Point drawOffset;
  Fit fit = Fit::None;
  /// By tile id. A sheet lists only the tiles that have something to say.
  std::map<Id, TileInfo> tiles;
  std::vector<Property> properties;

  Picture picture(Id tileId) const;
};

/// A sparse grid. Columns and rows may be negative.
struct Cells {
  static constexpr int kChunkSide = 32;
  struct Chunk {
    /// Counted in chunks from the origin.
    int column = 0, row = 0;
    /// 32 x 32 values, row by row.
    const std::uint32_t* values = nullptr;
  };

  /// Row by row, without the empty ones.
  std::vector<Chunk> chunks;

  /// 0 where there is nothing.
  std::uint32_t at(int column, int row) const;
};

struct Layer {
  enum class Kind { Tiles, Objects, Image, Group };

  Kind kind = Kind::Tiles;
  Id id = 0;
  std::string_view name;
  bool visible = true;
  double opacity = 1;
  /// From the map's origin: the offsets of the groups above it are added in.
  Point offset;
  std::string_view tint;
  std::vector<Property> properties;
  Cells cells;                            ///< Tiles: each value is a Tile's bits
  Size cellSize;                          ///< Tiles
  bool solid = false;                     ///< Tiles
  Id area = 0;                            ///< Tiles
  std::vector<Object> objects;            ///< Objects: bottom first
  std::optional<ImageRef> image;          ///< Image
  bool repeatX = false, repeatY = false;  ///< Image
  std::vector<Layer> layers;              ///< Group: bottom first

  Tile tileAt(int column, int row) const { return Tile{cells.at(column, row)}; }
};

struct AreaType {
  Id id = 0;
  std::string_view name, color;
  double cost = 1;
};

struct Surface {
  Id id = 0;
  std::string_view name;
  std::vector<Id> areas;
  bool overSolids = false;
};

struct AgentType {
  Id id = 0;
  std::string_view name;
  double radius = 0, speed = 0;
  std::vector<Id> surfaces;
  /// By area type, in place of its own cost.
  std::map<Id, double> costs;
  std::vector<Id> forbiddenAreas;
  std::vector<std::string_view> abilities;
};

/// All that the scenes of a pack share.
struct Project {
  std::string_view name;
  std::vector<AreaType> areaTypes;
  std::vector<Surface> surfaces;
  std::vector<AgentType> agentTypes;
  std::vector<Tileset> tilesets;
  std::vector<std::string_view> sceneNames;
  std::vector<Property> properties;

  /// Null when there is none.
  const Tileset* tilesetOf(Tile tile) const;
  const TileInfo* infoOf(Tile tile) const;
};

// ---- Navigation

/// A point on a surface. With surface 0, a route's end lies on each of the agent's surfaces that holds it.
struct Place {
  double x = 0, y = 0;
  Id surface = 0;
};

enum class Status {
  Complete,
  /// Only when asked for. The path ends as near the goal as one can get.
  Partial,
  Unreachable,
  /// An end is further from the mesh than the radius plus one tile, or is cut off from it by a solid.
  OffMesh,
  /// An end is NaN or infinite, or its surface is not one of the project's.
  Invalid,
};

/// "complete", "partial", "unreachable", "off-mesh" or "invalid".
const char* toString(Status status);

struct PathPoint : Place {
  /// The link or border by which the path leaves this point, or null where it goes on foot.
  const Object* link = nullptr;
};

struct Path {
  Status status = Status::Unreachable;
  /// Empty when there is no route.
  std::vector<PathPoint> points;
  /// Distance walked, links left out.
  double length = 0;
  /// Length weighted by area cost, plus links.
  double cost = 0;
};

/// How a navigator differs from its agent type.
struct NavigatorOptions {
  /// By area type name, in place of the agent type's costs. Each is finite and above zero.
  std::map<std::string, double> costs;
  /// Names of area types to keep out of, in place of the agent type's forbidden areas.
  std::optional<std::vector<std::string>> exclude;
  /// Held besides the agent type's abilities.
  std::vector<std::string> keys;
};

struct PathOptions {
  /// When the goal cannot be reached, go as near as possible.
  bool partial = false;
};

namespace detail {
struct PackData;
struct World;
struct NavigatorState;
}  // namespace detail

/// Answers questions for one kind of body in one scene, and follows the scene's doors and links.
/// It remembers what its searches learn, so keep it, and give each thread its own.
class Navigator {
 public:
  Navigator(Navigator&&) noexcept;
  Navigator& operator=(Navigator&&) noexcept;
  ~Navigator();

  Path findPath(Place from, Place to, PathOptions options = {});
  /// Whether findPath would be complete. The regions answer it, with no search of polygons.
  bool reachable(Place from, Place to);
  /// The nearest place that the body can stand on, in a straight line, within those area types if any are given.
  std::optional<Place> nearestPoint(Place point, const std::vector<Id>& areas = {});

 private:
  friend class Scene;
  explicit Navigator(std::unique_ptr<detail::NavigatorState> state);
  std::unique_ptr<detail::NavigatorState> state_;
};

/// One scene as it is now. Copies share their doors and links; Pack::scene makes a fresh one.
/// Threads may share it, as long as none uses it or its navigators during setDoor or setLink.
class Scene {
 public:
  std::string_view name() const;
  Box bounds() const;
  Size tileSize() const;
  std::string_view background() const;
  const std::vector<Property>& properties() const;

  /// Bottom first.
  const std::vector<Layer>& layers() const;
  /// The first with that name, in any group, or null.
  const Layer* layer(std::string_view name) const;
  /// Of all layers, bottom first.
  const std::vector<const Object*>& objects() const;
  const Object* object(std::string_view name) const;
  /// All that is solid and may touch the box: colliders, tiles' collision shapes, and runs of solid tiles as
  /// rectangles. Doors are objects, and are not among these.
  std::vector<Outline> colliders(Box box) const;

  /// For the project's first agent type when unnamed.
  Result<Navigator> navigator(std::string_view agent = {}, const NavigatorOptions& options = {}) const;

  /// These set all that have the name. A link with none is called "link 7" or "border 7", after its id.
  Result<void> setDoor(std::string_view name, bool open);
  Result<void> setLink(std::string_view name, bool enabled);
  /// Whether all doors with the name are open. Empty when there is no such door.
  std::optional<bool> isDoorOpen(std::string_view name) const;

 private:
  friend class Pack;
  explicit Scene(std::shared_ptr<detail::World> world) : world_(std::move(world)) {}
  std::shared_ptr<detail::World> world_;
};

/// A verified pack. It never changes, is cheap to copy, and may be shared by threads.
class Pack {
 public:
  /// Keeps its own copy of the bytes, which may have any alignment.
  static Result<Pack> load(const void* bytes, std::size_t size);
  static Result<Pack> loadFile(const std::string& path);

  const Project& project() const;
  /// Empty when the pack has no image with that path.
  std::optional<ImageFile> image(std::string_view path) const;
  /// Decodes and checks a scene, the first when unnamed.
  Result<Scene> scene(std::string_view name = {}) const;

 private:
  explicit Pack(std::shared_ptr<const detail::PackData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::PackData> data_;
};

}  // namespace polku
