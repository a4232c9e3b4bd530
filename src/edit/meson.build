edit_sources = files(
  'arrange.c',
  'chosen.c',
  'clipboard.c',
  'document.c',
  'document_file.c',
  'document_parts.c',
  'export.c',
  'export_files.c',
  'ground.c',
  'inspector.c',
  'map_settings.c',
  'objects.c',
  'showing.c',
  'stand_ins.c',
  'things.c',
  'tree.c',
  'tree_cells.c',
  'tree_properties.c',
  'tree_xml.c',
  'walls.c',
  'workshop.c',
)
edit_needs = [script_dep]
edit_dep = declare_dependency(
  link_with: static_library('edit', edit_sources, dependencies: edit_needs, include_directories: source_root),
  dependencies: edit_needs,
  include_directories: source_root,
)
