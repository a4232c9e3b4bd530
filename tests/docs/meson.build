docs_test = find_program('docs_test.sh')

foreach page : ['README', 'docs/tutorial', 'docs/triggers', 'docs/rules', 'docs/ai', 'docs/combat', 'docs/mods', 'docs/saves', 'docs/doors', 'docs/exploring', 'docs/physics', 'docs/sight', 'docs/drawing', 'docs/testing', 'docs/soak']
  test(page.split('/')[-1], docs_test, args: [sortie, 'examples', page + '.md'], suite: 'docs')
endforeach

foreach name : ['links', 'reference', 'ambush', 'hut']
  test(name, docs_test, args: [sortie, name], suite: 'docs')
endforeach
