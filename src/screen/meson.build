screen_sources = files(
  'audio.c',
  'binding_table.c',
  'bindings.c',
  'bindings_json.c',
  'control.c',
  'cursor.c',
  'describe.c',
  'dialog.c',
  'floating_words.c',
  'focus.c',
  'gamepad.c',
  'held.c',
  'floating_words.c',
  'fonts.c',
  'hud.c',
  'hud_state.c',
  'input.c',
  'keys.c',
  'language.c',
  'log.c',
  'marks.c',
  'mouse.c',
  'music.c',
  'painter.c',
  'panel_bindings.c',
  'panel_camera.c',
  'panel_card.c',
  'panel_dialogs.c',
  'panel_forecast.c',
  'panel_items.c',
  'panel_level.c',
  'panel_log.c',
  'panel_minimap.c',
  'panel_mod.c',
  'panel_orders.c',
  'panel_reasons.c',
  'panel_story.c',
  'panel_talk.c',
  'panel_turns.c',
  'panel_view.c',
  'perform.c',
  'plan.c',
  'rebinding.c',
  'render.c',
  'rewind.c',
  'saves.c',
  'screen.c',
  'session.c',
  'settings.c',
  'soundtrack.c',
  'stage.c',
  'stamps.c',
  'steering.c',
  'threats.c',
  'ui.c',
  'view.c',
  'window.c',
  'words.c',
  'zoom.c',
)
screen_needs = [script_dep]
if has_window
  foreach name : ['sdl2', 'SDL2_ttf', 'fontconfig']
    screen_needs += dependency(name, include_type: 'system')
  endforeach
  # Its flags set a lower _XOPEN_SOURCE for one of its own dependencies, and its header lies with SDL's.
  screen_needs += dependency('SDL2_mixer').partial_dependency(includes: true, link_args: true, links: true)
else
  screen_sources = files('absent.c')
endif
screen_dep = declare_dependency(
  link_with: static_library('screen', screen_sources, dependencies: screen_needs, include_directories: source_root),
  dependencies: screen_needs,
  include_directories: source_root,
)

# What a test of the window or of drawing depends on, so that a build without them leaves it out.
window_dep = has_window ? screen_dep : disabler()
