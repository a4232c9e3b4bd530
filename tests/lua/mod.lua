-- The suites of the Lua API. Each makes the definitions that it needs; these are shared.
sortie.mod { name = "suites", version = "1.0.0" }

sortie.ability "jab" {
  effect = function(game, cast)
    cast:hurt(cast.target, 5)
  end,
}

sortie.unit "squire" { hp = 20, abilities = { "jab" } }
