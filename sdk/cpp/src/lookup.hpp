#pragma once

#include <algorithm>

#include "polku/polku.hpp"

namespace polku::detail {

template <typename Elements, typename Value>
bool contains(const Elements& elements, const Value& value) {
  return std::find(elements.begin(), elements.end(), value) != elements.end();
}

template <typename Element>
const Element* findById(const std::vector<Element>& elements, Id id) {
  for (const Element& element : elements) {
    if (element.id == id) return &element;
  }
  return nullptr;
}

inline std::string inQuotes(std::string_view name) { return '"' + std::string(name) + '"'; }

inline Error unknownName(const std::string& noun, std::string_view name, const std::vector<std::string_view>& known) {
  std::string choices;
  for (std::string_view each : known) {
    if (!each.empty()) choices += (choices.empty() ? "Known: " : ", ") + inQuotes(each);
  }
  return {"Unknown " + noun + " " + inQuotes(name) + ". " + (choices.empty() ? "There are none" : choices) + "."};
}

template <typename Element>
std::vector<std::string_view> namesOf(const std::vector<Element>& elements) {
  std::vector<std::string_view> names;
  for (const Element& element : elements) names.push_back(element.name);
  return names;
}

}  // namespace polku::detail
