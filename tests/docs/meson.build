docs_test = find_program('docs_test.sh')

foreach page : [
  'README',
  'docs/ai',
  'docs/balance',
  'docs/combat',
  'docs/cookbook',
  'docs/doors',
  'docs/drawing',
  'docs/effects',
  'docs/exploring',
  'docs/hud',
  'docs/mods',
  'docs/movement',
  'docs/party',
  'docs/physics',
  'docs/rules',
  'docs/saves',
  'docs/sight',
  'docs/sprites',
  'docs/sound',
  'docs/suites',
  'docs/testing',
  'docs/translating',
  'docs/triggers',
  'docs/tutorial',
  'docs/workbench',
]
  test(page.split('/')[-1], docs_test, args: [sortie, 'examples', page + '.md'], suite: 'docs', timeout: 90)
endforeach

foreach name : ['links', 'reference', 'chart', 'ambush', 'hut']
  test(name, docs_test, args: [sortie, name], suite: 'docs')
endforeach
