-- The global `tactics`: short ways to set up a battle, steer it and see what happened.
local board = require "sortie.testing.board"
local host = require "sortie.testing.host"
local ledger = require "sortie.testing.ledger"
local values = require "sortie.testing.values"

---@class sortie.Tactics
local tactics = { board = board.draw, describe = board.describe }

local DEFAULT_TURNS = 1000
local NAMED_ROLLS =
  { low = math.mininteger, hit = math.mininteger, high = math.maxinteger, miss = math.maxinteger }

local battles_made = 0

---Takes the lines out of a long string, without the indent and the blank lines around them.
---@param rows string|string[]
---@return string[]
local function split_rows(rows)
  if type(rows) ~= "string" then
    return rows
  end
  local list = {}
  for row in rows:gmatch "%S+" do
    list[#list + 1] = row
  end
  return list
end

---@param letter string
---@param unit string|table
---@return table
local function placement(letter, unit)
  ---@type table<string, any>
  local fields = { name = letter, team = letter:find "^%u" and "player" or "enemy" }
  for key, value in pairs(type(unit) == "table" and unit or { type = unit }) do
    fields[key] = value
  end
  return fields
end

---Puts a unit on each cell that has its letter. They act in the order of their letters, capitals first.
---@param rows string[]
---@param units table<string, string|table>
---@param legend table<string, table>
---@return table[]
local function place_units(rows, units, legend)
  local placements = {}
  for letter, unit in pairs(units) do
    if type(letter) ~= "string" or #letter ~= 1 then
      ledger.raise('units takes a type for each letter in the rows, as in { A = "squire" }')
    end
    local count = 0
    for y, row in ipairs(rows) do
      if type(row) ~= "string" then
        ledger.raise("rows with units in them are strings, but one is " .. values.show(row))
      end
      for x = 1, #row do
        if row:sub(x, x) == letter then
          count = count + 1
          local fields = placement(letter, unit)
          fields.name = count > 1 and fields.name .. count or fields.name
          fields.at = { x = utf8.len(row, 1, x) - 1, y = y - 1 }
          placements[#placements + 1] = fields
        end
      end
    end
    if count == 0 then
      ledger.raise(("the unit %q is in none of the rows"):format(letter))
    end
    legend[letter] = legend[letter] or {}
  end
  return placements
end

---@class sortie.BattleFields
---@field rows string|string[] The map, with a letter for each unit.
---@field units? table<string, string|table> For each letter, a type or the fields of a placement.
---@field seed? integer
---@field [string] any Any other field of a map or a level.

---Starts a battle from rows of text. A capital is the player's and a small letter the enemy's.
---@param fields sortie.BattleFields
---@return sortie.Game
function tactics.battle(fields)
  if type(fields) ~= "table" or not fields.rows then
    ledger.raise 'tactics.battle takes { rows = { "A..b" }, units = { A = "squire", b = "squire" } }'
  end
  local map = { rows = split_rows(fields.rows), heights = split_rows(fields.heights), legend = {} }
  map.walls, map.floors = fields.walls, fields.floors
  for glyph, meaning in pairs(fields.legend or {}) do
    map.legend[glyph] = meaning
  end
  local level = {}
  for key, value in pairs(fields) do
    if map[key] == nil and key ~= "seed" then
      level[key] = value
    end
  end
  level.units = place_units(map.rows, fields.units or {}, map.legend)
  level.map = sortie.map(map)
  battles_made = battles_made + 1
  local name = "test_battle_" .. battles_made
  sortie.level(name, level)
  return sortie.start(name, { seed = fields.seed })
end

---Has the next rolls come out as given, in place of any that are left. It is a command, so replays have it.
---@param game sortie.Game
---@param ... integer|"hit"|"miss"|"low"|"high" A chance is a roll from 1 to 100, which hits at or under it.
function tactics.dice(game, ...)
  local rolls = {}
  for i = 1, select("#", ...) do
    local roll = select(i, ...)
    rolls[i] = NAMED_ROLLS[roll] or type(roll) == "number" and math.tointeger(roll)
    if not rolls[i] then
      ledger.raise('a roll is a whole number, "hit", "miss", "low" or "high", but got ' .. values.show(roll))
    end
  end
  host.force_dice(game, rolls)
end

---How many forced rolls have not been used.
---@param game sortie.Game
---@return integer
function tactics.dice_left(game)
  return host.dice_left(game)
end

---@class sortie.Mark
---@field game sortie.Game
---@field commands integer
---@field seen integer? The events so far of the latest command, which more ticks may be merged with.

---A point in a game, for `tactics.events_since`.
---@param game sortie.Game
---@return sortie.Mark
function tactics.mark(game)
  local log, commands = host.event_log(game)
  return { game = game, commands = commands, seen = game.exploring and #(log[commands] or {}) or nil }
end

---The events of all the commands since a mark that have not been undone; or only those of some kinds.
---@param mark sortie.Mark
---@param ... string
---@return sortie.Event[]
function tactics.events_since(mark, ...)
  if type(mark) ~= "table" or not mark.commands then
    ledger.raise("expected what tactics.mark gave, but got " .. values.show(mark))
  end
  local wanted = {}
  for _, kind in ipairs { ... } do
    host.check_event(kind)
    wanted[kind] = true
  end
  local log, commands = host.event_log(mark.game)
  local events = {}
  for command = mark.commands + (mark.seen and 0 or 1), commands do
    local logged = log[command] or {}
    for i = command == mark.commands and mark.seen + 1 or 1, #logged do
      local event = logged[i]
      events[#events + 1] = (not ... or wanted[event.kind]) and event or nil
    end
  end
  return events
end

---Answers the questions of a scene in turn, each by its number or its text. Fails if one is not asked.
---@param game sortie.Game
---@param ... string|integer
---@return string[] questions
function tactics.answer(game, ...)
  host.check_game(game)
  local questions = {}
  for i, choice in ipairs { ... } do
    if not game.question then
      ledger.raise(("no question was asked for answer %d, %s"):format(i, values.show(choice)))
    end
    questions[i] = game.question.text
    game:answer(choice)
  end
  return questions
end

---Has the AIs play turn by turn until a condition holds. Fails if the battle or the turns end first.
---@param game sortie.Game
---@param condition fun(game: sortie.Game): any
---@param options? { turns: integer?, answers: (string|integer)[]? } By default 1000 turns and no answers.
---@return integer turns How many were played.
function tactics.run_until(game, condition, options)
  host.check_game(game)
  if type(condition) ~= "function" then
    ledger.raise "tactics.run_until takes a game and a function"
  end
  local most, answers = options and options.turns or DEFAULT_TURNS, options and options.answers or {}
  local turns, answered = 0, 0
  while not condition(game) do
    if game.question then
      answered = answered + 1
      if not answers[answered] then
        ledger.fail(
          ("a scene asks %s, and `answers` has none for it"):format(values.show(game.question.text))
        )
      end
      game:answer(answers[answered])
    elseif game.over then
      ledger.fail "the battle ended before the condition held"
    elseif turns >= most then
      ledger.fail(("the condition did not hold within %d turns"):format(most))
    else
      game:step()
      turns = turns + 1
    end
  end
  ledger.assertions = ledger.assertions + 1
  return turns
end

return tactics
