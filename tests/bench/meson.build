libtcod = dependency('libtcod', include_type: 'system', required: false)

executable(
  'sortie-bench',
  files(
    'battle_search_rows.c',
    'courses.c',
    'main.c',
    'moving_ai.c',
    'path_rows.c',
    'tcod_peer.c',
  ),
  c_args: libtcod.found() ? ['-DHAVE_LIBTCOD'] : [],
  dependencies: [
    libtcod,
    path_dep,
  ],
  include_directories: test_root,
  build_by_default: false,
)
