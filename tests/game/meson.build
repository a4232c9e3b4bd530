test(
  'rules of the engine',
  sortie,
  args: ['test', meson.current_source_dir() / 'engine', '--output', meson.current_build_dir()],
  suite: 'game',
)
