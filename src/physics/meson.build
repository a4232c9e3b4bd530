physics_sources = files('arc.c', 'body.c', 'fixed.c', 'motion.c', 'obstacles.c', 'sweep.c')
physics_needs = [grid_dep]
physics_dep = declare_dependency(
  link_with: static_library('physics', physics_sources, dependencies: physics_needs, include_directories: source_root),
  dependencies: physics_needs,
  include_directories: source_root,
)
