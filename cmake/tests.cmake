# One test program, and one CTest entry for each file in tests/cpp. The census is built on request.

include("${CMAKE_CURRENT_LIST_DIR}/doctest.cmake")

find_package(Threads REQUIRED)
add_library(counting STATIC tests/census/census.cpp)
target_link_libraries(counting PUBLIC tandem Threads::Threads)
target_compile_definitions(counting PUBLIC TANDEM_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
add_executable(census EXCLUDE_FROM_ALL tests/census/main.cpp)
target_link_libraries(census PRIVATE counting)

file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
add_executable(tandem_tests ${test_sources} tests/fuzz/fuzz_text.cpp)
target_link_libraries(tandem_tests PRIVATE counting)
target_include_directories(tandem_tests SYSTEM PRIVATE "${DOCTEST_INCLUDE_DIR}")

list(FILTER test_sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_test(NAME ${name} COMMAND tandem_tests "--source-file=*/${name}.cpp")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
