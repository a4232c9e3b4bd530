-- A small mod for the tests of the assertions and of `tactics`.
sortie.mod { name = "library" }

sortie.ability "jab" { damage = { 2, 6 }, accuracy = 50 }
sortie.unit "squire" { hp = 20, abilities = { "jab" }, data = { tags = { "foot", "melee" } } }

sortie.scene("toll", function(game, scene)
  game.vars.paid = scene:ask(nil, "Pay?", { "Yes", "No" })
  game.vars.tipped = scene:ask(nil, "Tip?", { "Yes", "No" })
end)
