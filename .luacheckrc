std = "lua54"
max_line_length = false -- StyLua wraps what can be wrapped.
read_globals = { "sortie" }

-- The sandbox withholds these.
not_globals = { "collectgarbage", "coroutine", "debug", "dofile", "io", "loadfile", "os", "package" }

-- A handler names all that it is given, whether or not it uses it.
unused_args = false

-- These declare the API, so they define its global and have no bodies.
files["scripts/types"] = { globals = { "sortie", "assert" }, allow_defined_top = true, unused = false, ignore = { "131" } }

files["**/tests/**/*_test.lua"] = { std = "+busted", read_globals = { "tactics" } }

files["tests/sandbox"] = {
  read_globals = {
    "abandon", "cache", "call", "check_captures", "chunk", "clear_caches", "freeze", "has", "object", "pass_on", "work",
  },
}

-- `sortie run` scripts have the whole standard library.
for _, path in ipairs { "tests/cli", "tests/soak", "tests/game/verify.lua", "tests/stored/rarities/make.lua" } do
  files[path] = { new_read_globals = { "sortie", "io", "os" } }
end

files["tests/fuzz/api"] = { new_read_globals = { "sortie", "io", "collectgarbage" } }

files["tests/bench/sweep"] = { new_read_globals = { "sortie", "io", "os" } }

files["tests/lua"] = { std = "+busted" }
