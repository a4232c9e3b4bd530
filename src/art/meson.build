art_sources = files(
  'art.c',
  'bake.c',
  'canvas.c',
  'contact_sheet.c',
  'field.c',
  'finish.c',
  'floor_face.c',
  'floor_liquid.c',
  'floor_look.c',
  'floor_paint.c',
  'floor_top.c',
  'lens.c',
  'model_load.c',
  'model_pose.c',
  'model_read.c',
  'paint.c',
  'ray.c',
  'space.c',
  'sprite_cache.c',
  'terrain.c',
  'wardrobe.c',
)
art_needs = [content_dep, xxhash, libm]
art_dep = declare_dependency(
  link_with: static_library('art', art_sources, dependencies: art_needs, include_directories: source_root),
  dependencies: art_needs,
  include_directories: source_root,
)
