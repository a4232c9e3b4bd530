sight_sources = files(
  'light.c',
  'line.c',
  'planes.c',
  'rays.c',
  'relief.c',
  'shadows.c',
  'view.c',
)
sight_needs = [grid_dep]
sight_dep = declare_dependency(
  link_with: static_library('sight', sight_sources, dependencies: sight_needs, include_directories: source_root),
  dependencies: sight_needs,
  include_directories: source_root,
)
