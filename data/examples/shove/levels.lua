-- Five puzzles, drawn as text. tests/shove_test.lua has a solution to each.

---@param type string
---@param team string
---@return sortie.Glyph
local function piece(type, team)
  return { height = 1, unit = { type = type, team = team, guest = true } } -- Guests stay in their level.
end

local LEGEND = {
  ["."] = { height = 1 },
  ["~"] = { terrain = "water" },
  ["#"] = { height = 1, solid = true, model = "rock" },
  H = { height = 1, solid = true, model = "haystack" },
  R = piece("ram", "player"),
  A = piece("angler", "player"),
  W = piece("witch", "player"),
  g = piece("goblin", "enemy"),
  a = piece("archer", "enemy"),
}

local PUZZLES = {
  {
    name = "splash",
    hint = "Raiders cannot swim. Walk up to one, and shove it into the sea. You can undo any move.",
    rounds = 2,
    rows = {
      "~~~~~~~~",
      "~~.Hg.~~",
      "~......~",
      "~.R....~",
      "~~....g~",
      "~~~~~~~~",
    },
  },
  {
    name = "crossfire",
    hint = "An arrow hits whoever is first in line, and a collision costs 1 health.",
    rounds = 2,
    rows = {
      "~~~~~~~~~",
      "~~.....~~",
      "~.#.....~",
      "~.a....H~",
      "~.......~",
      "~#.gH...~",
      "~....R.~~",
      "~~~~~~~~~",
    },
  },
  {
    name = "gale",
    hint = "A gust pushes everyone around a cell at once. You choose who goes first.",
    rounds = 1,
    rows = {
      "~~~~~~~~~",
      "~~..~..~~",
      "~..Hg...~",
      "~.#a..~.~",
      "~......#~",
      "~W...gH.~",
      "~~......~",
      "~~~...R~~",
      "~~~~~~~~~",
    },
  },
  {
    name = "channel",
    hint = "The hook pulls across water. A raider strikes the same way from wherever it ends up.",
    rounds = 2,
    rows = {
      "~~~~~~~~~~",
      "~...~~.a.~",
      "~.A.~...#~",
      "~H..~.g..~",
      "~...~..R.~",
      "~H..~a.gH~",
      "~~..~~...~",
      "~~~~~~~~~~",
    },
  },
  {
    name = "harvest",
    hint = "Raiders strike in the order of their numbers, and do not spare each other.",
    rounds = 2,
    rows = {
      "~~~~~~~~~~",
      "~~...Wa.~~",
      "~....a.#.~",
      "~g..~~A..~",
      "~HH.~~...~",
      "~Rg...g..~",
      "~~...H..~~",
      "~~~~~~~~~~",
    },
  },
}

for i, puzzle in ipairs(PUZZLES) do
  sortie.level(puzzle.name, {
    description = puzzle.hint,
    map = { rows = puzzle.rows, legend = LEGEND },
    turns = "phases",
    first = "player",
    goals = { { kind = "harvest" }, { kind = "rout" }, { kind = "deadline", rounds = puzzle.rounds } },
    next = PUZZLES[i + 1] and PUZZLES[i + 1].name,
  })
end
