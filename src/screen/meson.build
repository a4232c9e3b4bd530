screen_sources = files(
  'painter.c',
  'render.c',
)
screen_needs = [script_dep, sdl, sdl_ttf]
screen_dep = declare_dependency(
  link_with: static_library('screen', screen_sources, dependencies: screen_needs, include_directories: source_root),
  dependencies: screen_needs,
  include_directories: source_root,
)
