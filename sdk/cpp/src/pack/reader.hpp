#pragma once

#include <cstring>

#include "lookup.hpp"
#include "pack/contents.hpp"
#include "pack_generated.h"

static_assert(FLATBUFFERS_LITTLEENDIAN, "Cells are read in place, which takes a little-endian machine.");

namespace polku::detail {

namespace stored = ::polku::pack;

template <typename Table>
using Tables = flatbuffers::Vector<flatbuffers::Offset<Table>>;

// The limits of core/scene/limits.ts.
constexpr double kMaxSceneTiles = 4096, kMaxTileSize = 2048, kMaxCoordinate = 8e6, kMaxRadius = 8192;
constexpr unsigned kMaxNesting = 64;

inline bool isRadius(double radius) { return radius >= 0 && radius <= kMaxRadius; }

/// Decodes common fields from a buffer that has passed the FlatBuffers verifier. It records the first fault and
/// continues with harmless values, so a caller needs to check `fault` only before it relies on them.
class Reader {
 public:
  /// Decoding a valid pack counts each of its bytes at most twice.
  explicit Reader(const PackData& data) : project(data.project), budget_(2 * data.bytes.size()) {}

  /// The part of the project that has been read so far.
  const Project& project;
  std::optional<Error> fault;

  bool ensure(bool holds, std::string_view cause) {
    if (!holds && !fault) fault = damaged(std::string(cause));
    return holds;
  }

  bool isArea(Id id) const { return findById(project.areaTypes, id) != nullptr; }
  bool isSurface(Id id) const { return findById(project.surfaces, id) != nullptr; }

  /// Charges the length to the budget, so that many offsets to the same data cannot use up memory.
  template <typename Element>
  flatbuffers::uoffset_t lengthOf(const flatbuffers::Vector<Element>* vector) {
    if (!vector || fault || !ensure(vector->size() <= budget_, "it describes more data than it holds")) return 0;
    budget_ -= vector->size();
    return vector->size();
  }

  template <typename Element, typename Visit>
  void forEach(const flatbuffers::Vector<Element>* vector, Visit visit) {
    for (flatbuffers::uoffset_t i = 0, length = lengthOf(vector); i < length; i++) visit(vector->Get(i));
  }

  /// Copied, because the verifier does not check that a vector of doubles is aligned.
  template <typename Number>
  std::vector<Number> numbers(const flatbuffers::Vector<Number>* vector) {
    std::vector<Number> values(lengthOf(vector));
    if (!values.empty()) std::memcpy(values.data(), vector->Data(), values.size() * sizeof(Number));
    return values;
  }

  /// The public enums list their values in the schema's order.
  template <typename Kind, typename Stored>
  Kind kind(Stored value, Kind last) {
    const int index = static_cast<int>(value);
    return ensure(index <= static_cast<int>(last), "a field has an unknown value") ? static_cast<Kind>(index) : last;
  }

  static std::string_view text(const flatbuffers::String* string) {
    return string ? std::string_view(string->c_str(), string->size()) : std::string_view();
  }

  double number(double value) { return ensure(std::isfinite(value), "a number is not finite") ? value : 0; }
  Point point(const stored::Point* from) { return from ? Point{number(from->x()), number(from->y())} : Point{}; }
  Size size(const stored::Size& from) { return {number(from.width()), number(from.height())}; }

  std::vector<std::string_view> texts(const Tables<flatbuffers::String>* strings);
  std::optional<ImageRef> image(const stored::ImageRef* from);
  std::vector<Property> properties(const Tables<stored::Property>* tables);
  std::vector<Object> objects(const Tables<stored::MapObject>* tables, Point offset);

 private:
  Shape shape(const stored::Shape& from);
  Role role(const stored::Role& from);

  std::size_t budget_;
};

/// One for each scene. The project must have its scene names.
std::vector<std::optional<WorldPosition>> readWorldPositions(Reader& read, const stored::Pack& root);

/// The scene must have its grid and its objects. The mesh is of no use if the reader has a fault afterwards.
Mesh readMesh(Reader& read, const stored::Mesh& from, const SceneData& scene);

}  // namespace polku::detail
