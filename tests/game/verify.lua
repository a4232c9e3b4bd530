-- Reads groups of four lines: a hash, and a save, a snapshot and a replay that must have it.
local count = 0
while true do
  local hash, save, snapshot, recording = io.read("l", "l", "l", "l")
  if not hash then
    break
  end
  count = count + 1
  assert(sortie.restore(save):hash() == hash, "the save differs at step " .. count)
  assert(sortie.restore(snapshot):hash() == hash, "the snapshot differs at step " .. count)
  assert(sortie.replay(recording):hash() == hash, "the replay differs at step " .. count)
end
assert(count == tonumber(arg[1]), "some steps are missing")
