test('physics', executable('physics_test', 'physics_test.c', dependencies: [cmocka, physics_dep]), suite: 'physics')

# The golden hash must hold without the optimiser too.
test(
  'physics unoptimised',
  executable(
    'physics_unoptimised_test',
    'physics_test.c',
    physics_sources,
    dependencies: [physics_needs, cmocka],
    override_options: ['optimization=0'],
  ),
  suite: 'physics',
)
