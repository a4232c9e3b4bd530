foreach name : ['figures', 'report', 'sim']
  test(
    name,
    executable(
      name + '_test', name + '_test.c', 'shell.c',
      c_args: [
        '-DBUILD_FOLDER="@0@"'.format(meson.project_build_root()),
        '-DTEST_MOD="@0@"'.format(meson.current_source_dir() / 'mod'),
      ],
      dependencies: [cmocka, balance_dep],
      include_directories: test_root,
      build_by_default: false,
    ),
    depends: sortie,
    suite: 'balance',
    timeout: 240,
    workdir: meson.current_build_dir(),
  )
endforeach
