battle_sources = files(
)
battle_needs = [path_dep]
battle_dep = declare_dependency(
  link_with: static_library('battle', battle_sources, dependencies: battle_needs, include_directories: source_root),
  dependencies: battle_needs,
  include_directories: source_root,
)
