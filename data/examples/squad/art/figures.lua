-- The layers of a soldier, and the things that lie about. Rows face down, right and up.
local DOWN, RIGHT, UP = 0, 1, 2
local TEAM, TEAM_SHADE = 0xFF00FF, 0xB000B0
local SKIN, HAIR, BOOT, TROUSERS = 0xE8B48C, 0x5A3A24, 0x2A2A30, 0x4A5060
local OLIVE, PALE_OLIVE, STEEL, DARK_STEEL, WOOD = 0x5E6E3C, 0x8A9C58, 0xB4BCC8, 0x4C525E, 0xA8642C
local FLASH, GLASS = 0xFFE878, 0x7CE0F0

-- By column: standing, four of walking, two of shooting and two of falling.
local POSES = {
  [0] = {},
  { stride = 2, sink = -1 },
  {},
  { stride = -2, sink = -1 },
  {},
  { sink = 1 },
  { fires = true },
  { sink = 3 },
  { sink = 7 },
}

---All layers share the poses, so they move together.
---@param paint fun(box: Brush, facing: integer, pose: table, ground: Brush)
---@return Canvas
local function layer(paint)
  return {
    size = 36,
    columns = #POSES + 1,
    rows = 3,
    outlined = true,
    paint = function(box, column, row)
      local pose = POSES[column]
      paint(function(color, x, y, width, height)
        box(color, x, y + (pose.sink or 0), width, height)
      end, row, pose, box)
    end,
  }
end

local body = layer(function(box, facing, pose, ground)
  for leg, stride in ipairs { pose.stride or 0, -(pose.stride or 0) } do
    local x = facing == RIGHT and 16 + stride * 2 or 8 + leg * 5
    local lift = facing == RIGHT and 0 or math.max(stride, 0)
    ground(TROUSERS, x, 24, 4, 6 - lift)
    ground(BOOT, x, 30 - lift, facing == RIGHT and 5 or 4, 2)
  end
  local half = facing == RIGHT and 5 or 8
  box(TEAM_SHADE, 18 - half, 16, 2 * half, 8)
  box(TEAM, 19 - half, 15, 2 * half - 2, 7)
  box(HAIR, 14, 5, 8, 1)
  box(HAIR, 13, 6, 10, 9)
  if facing == DOWN then
    box(SKIN, 14, 9, 8, 6)
    box(BOOT, 15, 11, 1, 2)
    box(BOOT, 20, 11, 1, 2)
  elseif facing == RIGHT then
    box(SKIN, 17, 9, 6, 6)
    box(BOOT, 21, 11, 1, 2)
  end
end)

local vest = layer(function(box, facing)
  local width = facing == RIGHT and 5 or 8
  box(OLIVE, 14, 17, width, 7)
  box(PALE_OLIVE, 14, 17, width, 2)
end)

local helmet = layer(function(box, facing)
  box(OLIVE, 12, 5, 12, facing == UP and 7 or 4)
  box(PALE_OLIVE, 14, 3, 8, 3)
  if facing ~= UP then
    box(GLASS, facing == RIGHT and 20 or 15, 7, facing == RIGHT and 4 or 6, 2)
  end
end)

---Paints a gun that points right from the origin.
---@alias Gun fun(box: Brush): integer It gives its length.
---@type table<string, Gun>
local GUNS = {
  carbine = function(box)
    box(DARK_STEEL, 0, 0, 9, 3)
    box(DARK_STEEL, 5, 3, 2, 3)
    box(STEEL, 3, 0, 10, 1)
    return 13
  end,
  shotgun = function(box)
    box(WOOD, 0, 0, 9, 4)
    box(STEEL, 4, 0, 8, 2)
    return 12
  end,
  marksman = function(box)
    box(WOOD, 0, 0, 8, 3)
    box(STEEL, 5, 0, 12, 1)
    box(GLASS, 4, -2, 5, 2)
    return 17
  end,
}

---@param gun Gun
---@return Canvas
local function held(gun)
  return layer(function(box, facing, pose)
    local function turned(color, along, across, length, width)
      if facing == RIGHT then
        box(color, 15 + along, 19 + across, length, width)
      elseif facing == DOWN then
        box(color, 11 + across, 15 + along, width, length)
      else
        box(color, 24 + across, 22 - along - length, width, length)
      end
    end
    local length = gun(turned)
    turned(SKIN, 2, 2, 3, 2)
    if pose.fires then
      turned(FLASH, length, -1, 2, 4)
    end
  end)
end

-- One to a row, in the order that mod.lua names them.
local LOOT = {
  [0] = GUNS.carbine,
  GUNS.shotgun,
  GUNS.marksman,
  function(box) -- The vest.
    box(OLIVE, 2, -3, 12, 9)
    box(PALE_OLIVE, 2, -6, 4, 5)
    box(PALE_OLIVE, 10, -6, 4, 5)
  end,
  function(box) -- The helmet.
    box(OLIVE, 2, -2, 12, 6)
    box(PALE_OLIVE, 4, -4, 8, 3)
    box(GLASS, 5, 1, 6, 2)
  end,
  function(box) -- The medkit.
    box(0xF0F0F0, 2, -4, 12, 10)
    box(0x30A858, 7, -2, 2, 6)
    box(0x30A858, 5, 0, 6, 2)
  end,
  function(box) -- The codes.
    box(DARK_STEEL, 5, -6, 6, 2)
    box(FLASH, 1, -4, 14, 10)
    box(WOOD, 1, -1, 14, 1)
  end,
}

---@type table<string, Canvas>
return {
  body = body,
  vest = vest,
  helmet = helmet,
  carbine = held(GUNS.carbine),
  shotgun = held(GUNS.shotgun),
  marksman = held(GUNS.marksman),
  loot = {
    size = 20,
    columns = 1,
    rows = #LOOT + 1,
    outlined = true,
    paint = function(box, _, row)
      LOOT[row](function(color, x, y, width, height)
        box(color, x + 2, y + 10, width, height)
      end)
    end,
  },
}
