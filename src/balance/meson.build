balance_sources = files(
  'ledger.c',
  'odds.c',
  'row.c',
  'simulation.c',
  'sketch.c',
  'variant.c',
)
balance_needs = [script_dep, libm, threads]
balance_dep = declare_dependency(
  link_with: static_library('balance', balance_sources, dependencies: balance_needs, include_directories: source_root),
  dependencies: balance_needs,
  include_directories: source_root,
)
