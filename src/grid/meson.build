grid_sources = files(
  'decks.c',
  'grid.c',
  'occupancy.c',
  'walls.c',
)
grid_needs = [base_dep]
grid_dep = declare_dependency(
  link_with: static_library('grid', grid_sources, dependencies: grid_needs, include_directories: source_root),
  dependencies: grid_needs,
  include_directories: source_root,
)
