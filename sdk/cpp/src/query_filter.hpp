#pragma once

#include "ground/mesh.hpp"
#include "lookup.hpp"

namespace polku::detail {

/// Where one body may go and at what cost: an agent type with a navigator's options applied.
struct QueryFilter {
  /// One for each of its surfaces.
  std::vector<const Mesh*> meshes;
  /// The cost of walking one map unit, by area type. Infinity where it is forbidden.
  std::map<Id, double> rates;
  std::vector<std::string> keys;

  bool holdsKey(std::string_view key) const { return !key.empty() && contains(keys, key); }
};

}  // namespace polku::detail
