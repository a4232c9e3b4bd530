print_games = executable(
  'print_games', 'print_games.c', keep_games,
  dependencies: [cmocka, soak_dep],
  include_directories: test_root,
)
leaky_sortie = executable(
  'leaky_sortie', 'leaky_dice.c',
  objects: cli_objects,
  dependencies: cli_needs,
  link_args: '-Wl,--wrap=world_roll',
  build_by_default: false,
)
test(
  'soak',
  sortie,
  args: [
    'run', files('soak_cases.lua'), sortie.full_path(), meson.project_source_root(),
    print_games.full_path(), leaky_sortie.full_path(),
  ],
  depends: [print_games, leaky_sortie],
  suite: 'soak',
  timeout: 300,
)
