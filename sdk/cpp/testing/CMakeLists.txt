# Takes the library in as a game does, under the strictest flags that one is likely to have.
cmake_minimum_required(VERSION 3.21)
project(polku-tests LANGUAGES CXX)

option(REQUIRE_SANITIZERS "Fail if the address and undefined-behaviour sanitizers cannot be used" OFF)

if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Werror -fno-exceptions -fno-rtti)
  # Also catches an index past a vector's size that is still within its capacity.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)

  include(CheckCXXSourceRuns)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  set(CMAKE_REQUIRED_FLAGS ${sanitizers})
  check_cxx_source_runs("int main() {}" HAS_SANITIZERS)
endif()
if(HAS_SANITIZERS)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -g1)
  add_link_options(${sanitizers})
elseif(REQUIRE_SANITIZERS)
  message(FATAL_ERROR "This compiler cannot build and run a program with the sanitizers.")
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
set(POLKU_EXAMPLES ON)
add_subdirectory(.. polku)

add_executable(polku-probe probe.cpp)
target_link_libraries(polku-probe PRIVATE polku::polku)
add_executable(polku-tour ../examples/tour.cpp)
target_link_libraries(polku-tour PRIVATE polku::polku)
