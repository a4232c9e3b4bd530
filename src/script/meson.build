script_sources = files(
)
script_needs = [game_dep, scene_dep, sandbox_dep]
script_dep = declare_dependency(
  link_with: static_library('script', script_sources, dependencies: script_needs, include_directories: source_root),
  dependencies: script_needs,
  include_directories: source_root,
)
