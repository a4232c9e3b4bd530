sandbox_fixture = declare_dependency(
  sources: files('fixture.c'),
  dependencies: [sandbox_dep, cmocka],
  include_directories: test_root,
)

sandbox_cases = executable('sandbox_cases', 'run_cases.c', dependencies: sandbox_fixture, build_by_default: false)
foreach name : ['budget', 'errors', 'freezing', 'library', 'order']
  test('sandbox_' + name, sandbox_cases, args: files(name + '.lua'), suite: 'sandbox')
endforeach

# localedef exits with 1 for the categories that the file leaves out, and writes the locale all the same.
localedef = find_program('localedef', required: false)
comma_locale = []
if localedef.found()
  comma_locale = custom_target(
    input: 'comma.locale',
    output: 'comma',
    command: ['sh', '-c', '"$0" --quiet -c -i "$1" "$2" || true', localedef, '@INPUT@', '@OUTPUT@'],
  )
endif

test(
  'sandbox_host',
  executable(
    'sandbox_host_test',
    'host_test.c',
    c_args: '-DLIKE_STOCK_PATH="@0@"'.format(meson.current_source_dir() / 'like_stock.lua'),
    dependencies: [sandbox_fixture, threads],
    build_by_default: false,
  ),
  depends: comma_locale,
  env: {'LOCPATH': meson.current_build_dir()},
  suite: 'sandbox',
  timeout: 120,
)
