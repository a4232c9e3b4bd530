test(
  'seeded',
  executable(
    'seeded_test',
    files('plain_sight.c', 'seeded_test.c'),
    dependencies: [cmocka, sight_dep],
    include_directories: test_root,
  ),
  suite: 'sight',
  timeout: 120,
)
