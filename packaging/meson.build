# The program finds its data from its own folder, so an install can be moved whole.
share = get_option('bindir') / '..' / 'share'
root = meson.project_source_root()

foreach folder : ['assets', 'data', 'scripts']
  install_subdir(root / folder, install_dir: share / 'sortie')
  # The manual's links and paths are those of a clone.
  install_symlink(folder, pointing_to: '../../sortie' / folder, install_dir: share / 'doc/sortie')
endforeach
install_subdir(root / 'docs', install_dir: share / 'doc/sortie')
install_data(root / 'README.md', root / 'CONTRIBUTING.md', root / 'LICENSE', install_dir: share / 'doc/sortie')

if has_window
  install_data('sortie.desktop', install_dir: share / 'applications')
  install_data('sortie.svg', install_dir: share / 'icons/hicolor/scalable/apps')
endif

manuals = []
foreach form, place : {
  'man': ['sortie.6', 'man/man6'],
  'bash': ['sortie', 'bash-completion/completions'],
  'zsh': ['_sortie', 'zsh/vendor-completions'],
  'fish': ['sortie.fish', 'fish/vendor_completions.d'],
}
  manuals += custom_target(
    output: place[0],
    command: [sortie, 'manual', form],
    capture: true,
    install: true,
    install_dir: share / place[1],
  )
endforeach
alias_target('installables', sortie, manuals)
