-- A level for the door and the abilities of an input that has no level of its own.
if sortie.definition("level", "field") then
  return
end

local abilities = {}
for _, name in ipairs { "rifle", "burst", "shotgun", "stock_blow", "mortar", "smoke_shell" } do
  abilities[#abilities + 1] = sortie.definition("ability", name) and name
end

sortie.unit "tester" { hp = 30, abilities = abilities }
sortie.level "proving_ground" {
  map = { rows = { ".....", ".....", ".....", "....." } },
  doors = { sortie.definition("door", "barn_door") and { type = "barn_door", at = { x = 2, y = 1 } } },
  units = {
    { type = "tester", team = "player", at = { x = 2, y = 1 } },
    { type = "tester", team = "enemy", at = { x = 2, y = 3 } },
  },
}
