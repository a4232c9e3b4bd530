// Runs StyLua's WebAssembly build, which has no command line: node stylua.js --check|--write FILE...
const fs = require("fs");
const stylua = require("@johnnymorganz/stylua");

const CHOICES = { call_parentheses: stylua.CallParenType, indent_type: stylua.IndentType };

// formatCode consumes its configuration, so each file needs a new one.
function readConfig() {
  const config = stylua.Config.new();
  config.syntax = stylua.LuaVersion.Lua54;
  for (const [, key, value] of fs.readFileSync("stylua.toml", "utf8").matchAll(/^(\w+) = "?(\w+)/gm)) {
    config[key] = key in CHOICES ? CHOICES[key][value] : Number(value);
  }
  return config;
}

function format(file, write) {
  const before = fs.readFileSync(file, "utf8");
  const after = stylua.formatCode(before, readConfig(), undefined, stylua.OutputVerification.None);
  if (after === before) {
    return;
  }
  if (!write) {
    throw "not formatted; run ./dev format";
  }
  fs.writeFileSync(file, after);
}

const [mode, ...files] = process.argv.slice(2);
for (const file of files) {
  try {
    format(file, mode === "--write");
  } catch (error) {
    console.error(`${file}: ${error}`);
    process.exitCode = 1;
  }
}
