test(
  'includes',
  executable(
    'includes_test',
    'includes_test.c',
    c_args: '-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root() / 'src'),
    dependencies: [base_dep, cmocka],
    build_by_default: false,
  ),
  suite: 'project',
)

test('dev', find_program('dev_test.sh'), args: meson.project_source_root() / 'dev', suite: 'project')
test('translations', find_program(meson.project_source_root() / 'tools/strings.sh'), args: [sortie, '--check'], suite: 'project')
