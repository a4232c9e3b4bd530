bake_tilesets = executable('bake-tilesets', 'bake_tilesets.c', dependencies: art_dep)

# `meson compile -C build tilesets` remakes the pictures that Tiled shows for the campaign's maps.
run_target('tilesets', command: [bake_tilesets, meson.project_source_root() / 'data/campaign/maps'])
