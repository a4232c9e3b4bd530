text_sources = files(
  'format.c',
  'languages.c',
  'phrasebook.c',
  'plural.c',
  'po_read.c',
  'template.c',
)
text_dep = declare_dependency(
  link_with: static_library('text', text_sources, dependencies: content_dep, include_directories: source_root),
  dependencies: content_dep,
)
