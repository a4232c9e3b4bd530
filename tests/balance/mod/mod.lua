sortie.mod { name = "trials", version = "1.0.0", start = "drill" }

sortie.ability "jab" { target = "enemy", damage = 4 }
sortie.ability "swing" { target = "enemy", damage = { 2, 6 }, accuracy = 70 }
sortie.ability "wave" { target = "self" }

sortie.unit "fencer" { hp = 20, speed = 10, move = 4, abilities = { "jab", "wave" }, ai = "seek" }
sortie.unit "post" { hp = 10, speed = 10, move = 0, abilities = { "jab" } }
sortie.unit "brawler" { hp = 14, abilities = { "swing" } }

sortie.ai("idle", function() end)

local function level(name, ours, theirs, fields)
  fields = fields or {}
  fields.map = fields.map or sortie.map { rows = { "....", "#~.." } }
  fields.units = {
    { name = "ours", type = ours, team = "player", at = { x = 0, y = 0 } },
    { name = "theirs", type = theirs, team = fields.foes or "enemy", at = { x = 3, y = 0 } },
  }
  fields.foes, fields.turns = nil, "phases"
  sortie.level(name)(fields)
end

-- No dice: the fencer takes two steps and strikes first, and its third jab finds 2 health left.
level("drill", "fencer", "post")

level("brawl", "brawler", "brawler")

level("endless", "post", "post", { turn_limit = 1000000000 })

level("shaky", "brawler", "brawler", {
  triggers = {
    {
      on = "turn_start",
      once = true,
      run = function()
        print("chatter")
        assert(math.random(3) > 1, "the floor gives way")
      end,
    },
  },
})

sortie.scene("toll", function(game, scene)
  game:unit("ours"):hurt(3)
  scene:ask(nil, "Pay?", { "Yes", "No" })
  game:spawn { type = "post", team = "enemy", at = { x = 3, y = 1 }, ai = "idle" }
end)
level("toll", "fencer", "post", { triggers = { { on = "turn_start", once = true, scene = "toll" } } })

level("flight", "fencer", "post", { exits = { { at = { x = 1, y = 0 }, to = "brawl" } } })

sortie.team '"><b>' { color = "#102030" }
sortie.ability "caf\233" { extends = "jab" }
sortie.unit "<script>" { abilities = { "caf\233" } }
level("</title>&", "brawler", "<script>", { foes = '"><b>' })
