soak_sources = files(
  'buttons.c', 'choose.c', 'choose_walk.c', 'difference.c', 'paste.c', 'shrink.c', 'soak.c', 'trial.c',
  'trial_checks.c',
)
soak_needs = [script_dep]
soak_dep = declare_dependency(
  link_with: static_library('soak', soak_sources, dependencies: soak_needs, include_directories: source_root),
  dependencies: soak_needs,
  include_directories: source_root,
)
