content_sources = files(
  'file_path.c',
  'folder.c',
  'image.c',
  'json.c',
  'map.c',
  'storage.c',
  'storage_disk.c',
  'storage_zip.c',
)
content_needs = [grid_dep, stb, expat, jansson, zlib, zstd, physfs, threads, libm]
content_dep = declare_dependency(
  link_with: static_library(
    'content', content_sources,
    c_args: '-DSORTIE_SOURCE_TREE="@0@"'.format(meson.project_source_root()),
    dependencies: content_needs,
    include_directories: source_root,
  ),
  dependencies: content_needs,
  include_directories: source_root,
)
