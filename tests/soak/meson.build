test(
  'soak',
  sortie,
  args: ['run', files('soak_cases.lua'), sortie.full_path(), meson.project_source_root()],
  suite: 'soak',
  timeout: 300,
)
