content_sources = files(
)
content_needs = [grid_dep, stb, expat, jansson, zlib, zstd, physfs, threads]
content_dep = declare_dependency(
  link_with: static_library('content', content_sources, dependencies: content_needs, include_directories: source_root),
  dependencies: content_needs,
  include_directories: source_root,
)
