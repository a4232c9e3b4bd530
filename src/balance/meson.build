balance_sources = files(
  'commentary.c',
  'digest.c',
  'digest_read.c',
  'digest_sums.c',
  'html.c',
  'ledger.c',
  'odds.c',
  'page.c',
  'page_books.c',
  'page_heat.c',
  'page_lengths.c',
  'page_wins.c',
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
