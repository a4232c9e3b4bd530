local function keys(iterate, state)
  local found = {}
  for key in iterate, state do
    found[#found + 1] = key
  end
  return found
end

local function assert_order(map, expected)
  for _, found in ipairs { keys(pairs(map)), keys(next, map) } do
    assert(#found == #expected, #found)
    for i, key in ipairs(expected) do
      assert(rawequal(found[i], key), i)
    end
  end
end

local function shuffled_set(list)
  local rest, set = table.move(list, 1, #list, 1, {}), {}
  while #rest > 0 do
    set[table.remove(rest, math.random(#rest))] = true
  end
  return set
end

local function numbered(count)
  local names = {}
  for i = 1, count do
    names[i] = ("k%06d"):format(i)
  end
  return names
end

-- stylua: ignore
local ORDER = {
  -math.huge, math.mininteger, -2.5, -2, 0, 0.5, 1, 2, 3, 10, (1 << 53) + 1, math.maxinteger, 2.0 ^ 63, math.huge,
  "", "1", "10", "2", "B", "a", "a\0", "a\0b", "ab", "z", "é", false, true, object(-4), object(2), object(1 << 40),
}

local cases = {}

function cases.any_subset_of_keys_comes_in_one_order()
  for _ = 1, 300 do
    local subset, share = {}, math.random()
    for _, key in ipairs(ORDER) do
      if math.random() < share then
        subset[#subset + 1] = key
      end
    end
    assert_order(shuffled_set(subset), subset)
    assert_order(freeze(shuffled_set(subset)), subset)
  end
  assert_order(shuffled_set(ORDER), ORDER)
end

function cases.lists_come_in_order_however_they_were_filled()
  assert_order(shuffled_set { 1, 2, 3, 4, 5, 6, 7, 8, 9 }, { 1, 2, 3, 4, 5, 6, 7, 8, 9 })
  assert_order({ 1, nil, 3 }, { 1, 3 })
  assert_order({}, {})
end

function cases.keys_with_no_order_are_refused()
  for _, map in ipairs {
    { [{}] = 1 },
    { a = 1, [print] = 1 },
    { [object()] = 1 },
    { [object(1)] = 1, [object(1)] = 2 },
  } do
    has(select(2, pcall(pairs, map)), "cases.lua:", "cannot be traversed", "use a name or a number")
    has(select(2, pcall(next, map)), "cannot be traversed")
  end
end

function cases.fields_can_be_changed_and_cleared_on_the_way()
  for _, count in ipairs { 4, 40 } do
    for _, start in ipairs {
      pairs,
      function(map)
        return next, map
      end,
    } do
      local names = numbered(count)
      local map, seen = shuffled_set(names), 0
      for key, value in start(map) do
        assert(key == names[seen + 1] and value == (seen == 0 or "changed"))
        seen = seen + 2
        map[key], map[names[seen]] = nil, nil
        if seen < count then
          map[names[seen + 1]] = "changed"
        end
      end
      assert(seen == count and next(map) == nil)
    end
  end
end

function cases.next_is_not_quadratic()
  local map = shuffled_set(numbered(5000))
  assert(not work(function()
    assert(#keys(next, map) == 5000)
  end, 1000000))
end

function cases.walks_of_one_table_can_nest()
  local map, count = shuffled_set(numbered(20)), 0
  for first in next, map do
    for second in next, map, first do
      assert(first < second)
      count = count + 1
    end
    assert(next(map) == "k000001")
  end
  assert(count == 190)
end

function cases.a_new_walk_sees_keys_added_after_one_was_left()
  local map = shuffled_set(numbered(20))
  assert(next(map, next(map)) == "k000002")
  map.k000002x = true
  assert(keys(next, map)[3] == "k000002x")
end

function cases.pairs_honours_its_metamethod()
  local proxy = setmetatable({}, {
    __pairs = function()
      return pairs { "x", "y" }
    end,
  })
  assert(#keys(pairs(proxy)) == 2 and #keys(pairs(freeze(proxy))) == 2)
end

function cases.sort_keeps_ties_in_their_order()
  local list = {}
  for i = 1, 2000 do
    list[i] = { score = math.random(5), place = i }
  end
  table.sort(list, function(a, b)
    return a.score < b.score
  end)
  for i = 2, 2000 do
    local a, b = list[i - 1], list[i]
    assert(a.score < b.score or (a.score == b.score and a.place < b.place))
  end
end

function cases.sort_loses_nothing_to_a_bad_order()
  local list = numbered(100)
  table.sort(list, function()
    return math.random(2) == 1
  end)
  assert(not pcall(table.sort, list, error))
  assert_order(shuffled_set(list), numbered(100))
end

return cases
