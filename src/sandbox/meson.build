sandbox_sources = files(
)
sandbox_needs = [base_dep, lua]
sandbox_dep = declare_dependency(
  link_with: static_library('sandbox', sandbox_sources, dependencies: sandbox_needs, include_directories: source_root),
  dependencies: sandbox_needs,
  include_directories: source_root,
)
