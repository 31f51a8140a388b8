cmake_minimum_required(VERSION 3.21)
project(polku LANGUAGES CXX)

option(POLKU_EXAMPLES "Build polku-route" ${PROJECT_IS_TOP_LEVEL})
set(POLKU_SCHEMA "${PROJECT_SOURCE_DIR}/../../resources/schemas/pack.fbs" CACHE FILEPATH "The pack's schema")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

find_program(POLKU_FLATC flatc DOC "FlatBuffers' schema compiler")
find_path(POLKU_FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h DOC "The folder of FlatBuffers' headers")
if(NOT POLKU_FLATC OR NOT POLKU_FLATBUFFERS_INCLUDE)
  message(FATAL_ERROR
    "Polku needs flatc and FlatBuffers' headers, of one version. Install them (Debian: flatbuffers-compiler and "
    "libflatbuffers-dev), or set POLKU_FLATC and POLKU_FLATBUFFERS_INCLUDE.")
endif()

# Generated here, since flatc's output fits only the headers of its own version.
set(generated "${PROJECT_BINARY_DIR}/generated")
add_custom_command(
  OUTPUT "${generated}/pack_generated.h"
  COMMAND "${POLKU_FLATC}" --cpp --scoped-enums -o "${generated}" "${POLKU_SCHEMA}"
  DEPENDS "${POLKU_SCHEMA}"
  VERBATIM)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(warnings -Wall -Wextra -Wpedantic)
  # The geometry counts on infinities and on unfused products, whatever flags the game has.
  set(arithmetic -fno-fast-math -ffp-contract=off)
endif()

add_library(polku STATIC
  "${generated}/pack_generated.h"
  src/geometry/placement.cpp
  src/graph/visibility_graph.cpp
  src/ground/barriers.cpp
  src/ground/cell_source.cpp
  src/ground/cost_field.cpp
  src/ground/ground.cpp
  src/ground/mesh.cpp
  src/ground/mesh_point.cpp
  src/ground/ray.cpp
  src/ground/snap.cpp
  src/navigator.cpp
  src/pack.cpp
  src/pack/header.cpp
  src/pack/read_mesh.cpp
  src/pack/read_project.cpp
  src/pack/read_scene.cpp
  src/pack/read_world.cpp
  src/pack/reader.cpp
  src/scene.cpp
  src/search/a_star.cpp
  src/search/heuristic.cpp
  src/search/router.cpp
  src/search/straighten.cpp
  src/tiles.cpp
  src/walkable_space/walkable_space.cpp)
add_library(polku::polku ALIAS polku)
target_compile_features(polku PUBLIC cxx_std_17)
target_compile_options(polku PRIVATE ${warnings} ${arithmetic})
target_include_directories(polku PUBLIC include PRIVATE src)
target_include_directories(polku SYSTEM PRIVATE "${generated}" "${POLKU_FLATBUFFERS_INCLUDE}")
# As one unit it compiles several times faster. It is position-independent so that an engine's plug-in can hold it.
set_target_properties(polku PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON)

if(POLKU_EXAMPLES)
  add_executable(polku-route examples/route.cpp)
  target_link_libraries(polku-route PRIVATE polku::polku)
  target_compile_options(polku-route PRIVATE ${warnings})
endif()
