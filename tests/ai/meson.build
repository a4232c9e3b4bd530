test('strength', sortie, args: ['run', files('strength.lua')], suite: 'ai', timeout: 240)
