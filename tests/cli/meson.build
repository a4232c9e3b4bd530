foreach name : ['commands', 'doors', 'examples', 'mistakes', 'mods', 'processes', 'sharing', 'sound', 'strings', 'tiled', 'wrong_arguments']
  test(
    name,
    sortie,
    args: ['run', files(name + '_cases.lua'), sortie.full_path(), meson.project_source_root()],
    suite: 'cli',
    timeout: 90,
  )
endforeach
