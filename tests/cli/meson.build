foreach name : ['commands', 'doors', 'edit', 'examples', 'limits', 'mistakes', 'mods', 'processes', 'repl', 'sharing', 'sound', 'strings', 'tiled']
  test(
    name,
    sortie,
    args: ['run', files(name + '_cases.lua'), sortie.full_path(), meson.project_source_root()],
    suite: 'cli',
    timeout: 90,
  )
endforeach

test(
  'terminal',
  executable('terminal_test', 'terminal_test.c', dependencies: scratch_dep),
  args: sortie,
  suite: 'cli',
  timeout: 90,
)
