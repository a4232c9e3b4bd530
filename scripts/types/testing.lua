---@meta
-- The globals of a test file. docs/suites.md describes them.

---@class sortie.TestOptions
---@field timeout? number Seconds of processor time. By default 5, or what the block around it says.

---Groups tests. A word such as `#slow` in the name is a tag.
---@param name string
---@param body fun()
---@overload fun(name: string, options: sortie.TestOptions, body: fun())
function describe(name, body) end

---Declares a test. Without a body it is pending.
---@param name string
---@param body? fun()
---@overload fun(name: string, options: sortie.TestOptions, body: fun())
function it(name, body) end

context, test = describe, it

---Declares a test that is yet to be written. Inside a test, it ends that test as pending.
---@param name? string
---@param body? fun() Never run.
function pending(name, body) end

---Runs before each test of the block.
---@param action fun()
function before_each(action) end

---Runs after each test of the block, even one that failed.
---@param action fun()
function after_each(action) end

setup, teardown = before_each, after_each

---Runs when the present test ends.
---@param action fun()
function finally(action) end

---@type sortie.Tactics
tactics = nil

---@class sortie.Assert
---@field is sortie.Assert
---@field are sortie.Assert
---@field has sortie.Assert
---@field is_not sortie.Assert
---@field are_not sortie.Assert
---@field has_no sortie.Assert
---@field equal fun(expected: any, actual: any, message?: string)
---@field same fun(expected: any, actual: any, message?: string) Compares tables by their content.
---@field near fun(expected: number, actual: number, tolerance: number, message?: string)
---@field matches fun(pattern: string, text: string, init?: integer, plain?: boolean, message?: string)
---@field is_true fun(value: any, message?: string)
---@field is_false fun(value: any, message?: string)
---@field is_nil fun(value: any, message?: string)
---@field is_not_nil fun(value: any, message?: string)
---@field is_truthy fun(value: any, message?: string)
---@field is_falsy fun(value: any, message?: string)
---@field has_error fun(action: function, expected?: any, message?: string): any
---@field error_matches fun(action: function, pattern: string, init?: integer, plain?: boolean): any
---@field picture fun(name: string, game: sortie.Game, options?: { tolerance: integer? })
---@field [string] any
---@overload fun(value: any, message?: any, ...: any): any, ...

---@type sortie.Assert
assert = nil
