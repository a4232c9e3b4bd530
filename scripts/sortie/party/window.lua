-- The window that the pack and shops are shown in: one at a time, about one member, while the party explores.
local party = require "sortie.party"

local window = {}

sortie.event "close_window"
sortie.event "next_member"

---@param game sortie.Game
---@param state table Its `kind`, and whatever that needs.
function window.open(game, state)
  state.member = (game.leader or party.members(game)[1]).name
  game.vars.window = state
end

---The state and the member of the open window, if it is of that kind.
---@param game sortie.Game
---@param kind string
---@return table?, sortie.Unit
function window.shown(game, kind)
  local state = game.vars.window
  local member = state and state.kind == kind and game:find(state.member)
  return member and member.alive and state or nil, member --[[@as sortie.Unit]]
end

---Declares the panel of a kind of window.
---@param kind string
---@param rows fun(game: sortie.Game, member: sortie.Unit, state: table): sortie.PanelRow[]
function window.declare(kind, rows)
  sortie.panel(kind, {
    side = "center",
    width = 600,
    rows = function(game)
      local state, member = window.shown(game, kind)
      return state and rows(game, member, state)
    end,
  })
end

---The rows that every window starts with.
---@param title string
---@param gold integer?
---@param member sortie.Unit
---@return sortie.PanelRow[]
function window.heading(title, gold, member)
  local has_levels = sortie.definition("stat", "level") ~= nil
  return {
    {
      text = title,
      style = "title",
      value = gold and ("%d gold"):format(gold),
      raise = "close_window",
      button = "Close",
      closes = true,
    },
    {
      text = member.label,
      style = "accent",
      portrait = member,
      value = has_levels and ("Level %d"):format(member:stat("level")) or nil,
      gauge = has_levels and { value = member.vars.experience or 0, most = party.POINTS_PER_LEVEL } or nil,
      raise = "next_member",
      button = "Next member",
    },
    {
      text = ("HP %d · Attack %d · Defense %d · Move %d · Speed %d"):format(
        member.max_hp,
        member:stat("attack"),
        member:stat("defense"),
        member:stat("move"),
        member:stat("speed")
      ),
      style = "dim",
    },
  }
end

---@param game sortie.Game
local function close(game)
  game.vars.window = nil
end

---@param game sortie.Game
---@param event sortie.Event
---@return boolean
local function is_open(game, event)
  return game.vars.window ~= nil and (event.kind ~= "enter" or event.unit == game.leader)
end

for _, event in ipairs { "close_window", "enter", "battle_start", "level_start" } do
  sortie.rule("close_window_on_" .. event, { on = event, priority = 100, when = is_open, run = close })
end

sortie.rule "next_member" {
  on = "next_member",
  when = is_open,
  run = function(game)
    local members, state = party.members(game), game.vars.window
    local following = members[1]
    for i, member in ipairs(members) do
      following = member.name == state.member and members[i + 1] or following
    end
    state.member = following.name
  end,
}

return window
