---@meta sortie.testing.host
-- What the engine gives the test runner, and no test.

---@class sortie.testing.Host
---@field default_seconds integer
---@field handler_errors string[] The engine adds each error that a handler raises.
---@field game sortie.Game The one that the test opened or commanded last.
local host = {}

---Calls a function, and returns its error with a place and a traceback, if it raised one.
---@param action function
---@return string?
function host.attempt(action) end

---The line that is running, the runner's own aside.
---@return string? file
---@return integer line
function host.here() end

---Raises the faults of the definitions that no game has needed yet.
function host.check_definitions() end

---Raises unless it is given a game.
---@param game any
function host.check_game(game) end

---Raises unless there is a kind of event by that name.
---@param kind string
function host.check_event(kind) end

---Words for a wrong name, with the nearest of a table's keys.
---@param what string
---@param name string
---@param known table<string, any>
---@return string
function host.unknown_name(what, name, known) end

---Keeps the game's events from now on.
---@param game sortie.Game
---@return sortie.Event[][] log By the number of the command.
---@return integer commands How many have been given and not undone.
function host.event_log(game) end

---Keeps the events of every game that is opened from now on.
function host.log_new_games() end

---@param game sortie.Game
---@param rolls integer[]
function host.force_dice(game, rolls) end

---@param game sortie.Game
---@return integer
function host.dice_left(game) end

---@param game sortie.Game
---@param name string
---@param tolerance integer
---@return string? difference
function host.check_picture(game, name, tolerance) end

return host
