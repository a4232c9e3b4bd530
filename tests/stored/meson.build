stored_needs = [cmocka, soak_dep]
stored_test = executable('stored_test', 'stored_test.c', keep_games, dependencies: stored_needs, include_directories: test_root)
foreach format : ['format-1']
  test(
    format, stored_test,
    args: meson.current_source_dir() / format,
    depends: comma_locale,
    env: finds_comma_locale,
    suite: 'stored',
    timeout: 120,
  )
endforeach
test('keys', find_program('keys_test.sh'), suite: 'stored')

gather = executable('gather', 'gather.c', keep_games, dependencies: stored_needs, include_directories: test_root)
run_target('store-format', command: [find_program('store.sh'), sortie, gather])
