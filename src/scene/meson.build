scene_sources = files(
  'draw_list.c',
  'tiled_picture.c',
)
scene_needs = [battle_dep, art_dep]
scene_dep = declare_dependency(
  link_with: static_library('scene', scene_sources, dependencies: scene_needs, include_directories: source_root),
  dependencies: scene_needs,
  include_directories: source_root,
)
