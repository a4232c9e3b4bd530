print_games = executable(
  'print_games', 'print_games.c', keep_games,
  dependencies: [cmocka, soak_dep],
  include_directories: test_root,
)
test(
  'soak',
  sortie,
  args: ['run', files('soak_cases.lua'), sortie.full_path(), meson.project_source_root(), print_games.full_path()],
  depends: print_games,
  suite: 'soak',
  timeout: 300,
)
