// What all the headers share: ids, how a call that can fail answers, and finding an element by name.
#pragma once

#include <cstdint>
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

}  // namespace polku
