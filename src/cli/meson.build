cli_sources = files(
  'api.c',
  'check.c',
  'cli.c',
  'main.c',
  'play.c',
  'render.c',
  'replay.c',
  'run.c',
  'sim.c',
  'sim_progress.c',
  'sim_totals.c',
)
