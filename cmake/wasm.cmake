# core.wasm, and core.js, which instantiates it.

add_executable(core cpp/wasm/bindings.cpp cpp/wasm/values.cpp)
target_link_libraries(core PRIVATE tandem embind)
target_link_options(core PRIVATE
  -Os -flto --no-entry
  -sMODULARIZE -sEXPORT_NAME=createCore
  # web/api hands over the compiled module, so the same code runs in a page, a worker and Node.
  -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
  # No eval, for pages with a content security policy.
  -sDYNAMIC_EXECUTION=0
  # The textbook search recurses once a turn.
  -sSTACK_SIZE=1MB
)

# core.js is CommonJS, and the project's own package.json would make it an ES module.
file(WRITE "${CMAKE_BINARY_DIR}/package.json" "{ \"type\": \"commonjs\" }\n")
