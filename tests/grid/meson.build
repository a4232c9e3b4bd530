test('grid', executable('grid_test', 'grid_test.c', dependencies: [cmocka, grid_dep]), suite: 'grid')
