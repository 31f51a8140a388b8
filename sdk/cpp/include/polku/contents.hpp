// What a pack holds. resources/schemas/pack.fbs says more about each field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry.hpp"
#include "result.hpp"

namespace polku {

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
  /// Teleport: the target's id, since several objects may have its name. With 0, it is the first of that name.
  Id targetId = 0;
  /// Teleport with no target: the point that it leads to, or else the cell of the other scene's grid.
  std::optional<double> x = std::nullopt, y = std::nullopt, column = std::nullopt, row = std::nullopt;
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

/// Where a scene lies in its world.
struct WorldPosition {
  /// The world's name. Each world has coordinates of its own, in map units.
  std::string_view world;
  /// Of the scene's point 0, 0. Add them to a point of the scene to get its place in the world.
  double x = 0, y = 0;
  /// Scenes at different depths lie over each other and never touch.
  int depth = 0;
  /// The scene's bounds, in the world's coordinates.
  Box bounds;
  /// The names of the scenes that bodies can walk into across a shared edge.
  std::vector<std::string_view> joins;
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
  /// The area type that prices a link with no cost of its own. With 0, such a link costs twice its length.
  Id linkArea = 0;

  /// Null when there is none.
  const Tileset* tilesetOf(Tile tile) const;
  const TileInfo* infoOf(Tile tile) const;
};

}  // namespace polku
