path_sources = files(
  'aim.c',
  'chart.c',
  'crowd.c',
  'find.c',
  'finder.c',
  'flood.c',
  'homing.c',
  'jumps.c',
  'landmarks.c',
  'method.c',
  'mobility.c',
  'panes.c',
  'queue.c',
  'route.c',
  'rules.c',
  'sounding.c',
  'step.c',
  'step_check.c',
  'survey.c',
  'trek.c',
)
path_needs = [grid_dep]
path_dep = declare_dependency(
  link_with: static_library('path', path_sources, dependencies: path_needs, include_directories: source_root),
  dependencies: path_needs,
  include_directories: source_root,
)
