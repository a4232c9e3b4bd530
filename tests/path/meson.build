test(
  'path-seeded',
  executable(
    'seeded_test',
    files('plain_search.c', 'seeded_test.c'),
    dependencies: [cmocka, path_dep],
    include_directories: test_root,
  ),
  timeout: 120,
)
