libtcod = dependency('libtcod', include_type: 'system', required: false)

executable(
  'sortie-bench',
  files(
    'art_rows.c',
    'battle_rows.c',
    'battle_search_rows.c',
    'courses.c',
    'depth_sort_rows.c',
    'edit_rows.c',
    'lua_jobs.c',
    'lua_rows.c',
    'main.c',
    'moving_ai.c',
    'path_rows.c',
    'scale_rows.c',
    'sight_rows.c',
    'sweep_rows.c',
    'tcod_peer.c',
    'test_rows.c',
    'tiled_rows.c',
    'wesnoth_peer.c',
  ),
  has_window ? files('frame_rows.c') : [],
  box_scenes,
  c_args: [
    '-DBENCH_FOLDER="@0@"'.format(meson.current_source_dir()),
    '-DBENCH_SORTIE="@0@"'.format(sortie.full_path()),
    '-DBENCH_SCRATCH="@0@"'.format(meson.current_build_dir()),
  ] + (has_window ? ['-DHAVE_WINDOW'] : []) + (libtcod.found() ? ['-DHAVE_LIBTCOD'] : []),
  dependencies: [
    balance_dep,
    edit_dep,
    has_window ? crowd_dep : [],
    libtcod,
    path_dep,
    scene_dep,
    script_dep,
  ],
  include_directories: test_root,
  build_by_default: false,
)

test(
  'sweep is whole',
  sortie,
  args: ['run', files('sweep/check.lua'), sortie.full_path(), meson.current_source_dir() / 'sweep'],
  suite: 'bench',
)
