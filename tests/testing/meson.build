foreach name : ['verdicts', 'isolation', 'reports', 'files']
  test(
    name,
    sortie,
    args: [
      'run', files(name + '_cases.lua'), sortie.full_path(), meson.project_source_root(),
      has_window ? 'window' : 'headless',
    ],
    suite: 'testing',
    timeout: 120,
  )
endforeach

test('library', sortie, args: ['test', meson.current_source_dir() / 'mod'], suite: 'testing')
test('engine', sortie, args: ['test', meson.project_source_root() / 'tests/lua'], suite: 'lua', timeout: 120)
test('campaign', sortie, args: ['test'], suite: 'lua', timeout: 120)
test('party', sortie, args: ['test', meson.project_source_root() / 'tests/mods/company'], suite: 'lua')
