game_sources = files(
)
game_needs = [battle_dep, content_dep]
game_dep = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_needs, include_directories: source_root),
  dependencies: game_needs,
  include_directories: source_root,
)
