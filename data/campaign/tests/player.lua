-- What a player does, for the tests.
local player = {}

---Starts a battle by itself, and takes it to its first turn.
function player.begin(level, seed)
  local game = sortie.start(level, { seed = seed })
  while game.question do
    game:answer(1)
  end
  return game
end

---Presses the button of a panel's first row that raises the event, and is about the item if one is given.
function player.press(game, panel, event, item)
  for _, row in ipairs(game:panel(panel)) do
    if row.raise == event and (not item or row.data.item == item) and not row.disabled then
      game:raise(row.raise, row.data)
      return true
    end
  end
  return false
end

function player.turn_to(game, panel, name)
  for _ = 1, #game:units("player") do
    if game:panel(panel)[2].text == name then
      return
    end
    player.press(game, panel, "next_member")
  end
  error(name .. " is not in the party")
end

---Lets turns pass until it is that unit's.
function player.await(game, name)
  while game.active.name ~= name do
    game:wait(game.active)
  end
  return game.active
end

function player.kill(game, team)
  for _, unit in ipairs(game:units(team)) do
    if not game.over then
      unit:hurt(999)
    end
  end
end

return player
