test('phrasebook', executable('phrasebook_test', 'phrasebook_test.c', dependencies: [text_dep, scratch_dep]), suite: 'text')
