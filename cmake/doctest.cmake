# Sets DOCTEST_INCLUDE_DIR, installing the pinned doctest into the build folder unless one is given.
# This lives here and not in the npm scripts so that plain CMake works on a fresh clone.

if(DOCTEST_INCLUDE_DIR AND EXISTS "${DOCTEST_INCLUDE_DIR}/doctest/doctest.h")
  return()
endif()

set(doctest_version 2.4.12)
set(doctest_prefix "${CMAKE_BINARY_DIR}/doctest")
set(doctest_header "${doctest_prefix}/include/doctest/doctest.h")

find_program(CONDA_PROGRAM NAMES micromamba mamba conda)
if(CONDA_PROGRAM AND NOT EXISTS "${doctest_header}")
  message(STATUS "Installing doctest ${doctest_version} from conda-forge")
  file(REMOVE_RECURSE "${doctest_prefix}")
  execute_process(COMMAND "${CONDA_PROGRAM}" create --yes --quiet --no-deps
    --prefix "${doctest_prefix}" --override-channels --channel conda-forge
    "doctest=${doctest_version}")
endif()

if(NOT EXISTS "${doctest_header}")
  message(STATUS "Downloading doctest ${doctest_version}")
  file(DOWNLOAD
    "https://raw.githubusercontent.com/doctest/doctest/v${doctest_version}/doctest/doctest.h"
    "${doctest_header}.part" TLS_VERIFY ON STATUS download)
  list(GET download 0 download_error)
  if(NOT download_error)
    file(RENAME "${doctest_header}.part" "${doctest_header}")
  endif()
endif()

# A failed install falls back on the system's copy, which may be another version.
find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h HINTS "${doctest_prefix}/include")
if(NOT DOCTEST_INCLUDE_DIR)
  message(FATAL_ERROR "Could not install doctest ${doctest_version}. Install it "
    "(apt install doctest-dev, or brew install doctest) and run this again.")
endif()
