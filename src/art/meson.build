art_sources = files(
)
art_needs = [content_dep]
art_dep = declare_dependency(
  link_with: static_library('art', art_sources, dependencies: art_needs, include_directories: source_root),
  dependencies: art_needs,
  include_directories: source_root,
)
