game_sources = files(
  'archive.c',
  'audit.c',
  'autoplay.c',
  'exploring.c',
  'game.c',
  'history.c',
  'journey.c',
  'recording.c',
  'replay.c',
  'save.c',
  'snapshot.c',
  'snapshot_battle.c',
  'snapshot_bodies.c',
  'snapshot_fixtures.c',
  'snapshot_memory.c',
  'snapshot_roaming.c',
  'snapshot_sight.c',
  'snapshot_unit.c',
  'story.c',
  'value_json.c',
)
game_needs = [battle_dep, content_dep]
game_dep = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_needs, include_directories: source_root),
  dependencies: game_needs,
  include_directories: source_root,
)
