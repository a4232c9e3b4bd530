sound_sources = files(
  'notation.c',
  'ogg.c',
  'score.c',
  'sound.c',
  'synth.c',
  'tone.c',
  'wav.c',
)
sound_needs = [content_dep, dependency('vorbisfile', include_type: 'system')]
sound_dep = declare_dependency(
  link_with: static_library('sound', sound_sources, dependencies: sound_needs, include_directories: source_root),
  dependencies: sound_needs,
  include_directories: source_root,
)
