scene_sources = files(
  'actor.c',
  'beats.c',
  'camera.c',
  'decals.c',
  'depth_sort.c',
  'draw_list.c',
  'frame.c',
  'gather.c',
  'marks.c',
  'numerals.c',
  'order.c',
  'overlays.c',
  'playback.c',
  'projection.c',
  'scene.c',
  'silhouettes.c',
  'stage.c',
  'stencils.c',
  'tiled_picture.c',
  'view.c',
)
scene_needs = [battle_dep, art_dep]
scene_dep = declare_dependency(
  link_with: static_library('scene', scene_sources, dependencies: scene_needs, include_directories: source_root),
  dependencies: scene_needs,
  include_directories: source_root,
)
