-- Carrying values between Lua and C.
--
-- Each module of the layer turns the compiler off for itself. Compiled code may not be called back
-- from C, and may let the collector free a handle while something that it lent is still in use.
jit.off(true, true)
local ffi = require "ffi"
local C = require "horsemusket.raw"

local c = {}

-- As `__concat`, lets `..` take whatever prints.
function c.concat(a, b)
    return tostring(a) .. tostring(b)
end

-- A class, which is called to make an instance. The functions in its `get` are its properties.
function c.class(parent)
    local get = setmetatable({}, {__index = parent and parent.get})
    local class = {get = get, __tostring = parent and parent.__tostring, __concat = c.concat}
    function class.__index(self, key)
        if get[key] then return get[key](self) end
        return class[key]
    end
    return setmetatable(class, {__index = parent, __call = function(_, ...) return class.new(...) end})
end

local types = {}

-- The FFI would parse a type's name anew each time.
local function ctype(name)
    types[name] = types[name] or ffi.typeof(name)
    return types[name]
end

function c.new(name, ...)
    return ctype(name)(...)
end

-- A struct with its size set.
function c.struct(name, fields)
    local struct = c.new(name, fields or {})
    struct.size = ffi.sizeof(struct)
    return struct
end

local lenders = setmetatable({}, {__mode = "k"})

-- Keeps the lender from the collector for as long as the pointer is held.
function c.lent(pointer, lender)
    lenders[pointer] = lender
    return pointer
end

function c.string(text)
    return text ~= nil and ffi.string(text) or ""
end

-- Returns a value if it is fit, and else says what was wanted. The FFI would take nearly anything.
function c.expect(value, is_fit, wanted)
    if is_fit then return value end
    local found = type(value) == "string" and ("%q"):format(value:sub(1, 40))
        or (type(value) == "table" or type(value) == "function") and "this " .. type(value) or tostring(value)
    error(("expected %s, not %s"):format(wanted, found), 0)
end

function c.instance(value, class, wanted)
    return c.expect(value, getmetatable(value) == class, wanted)
end

local OWNERS = {hm_scenario = "a Scenario", hm_state = "a Game or a State"}

-- The handle of an argument.
function c.handle(owner, name)
    local handle = type(owner) == "table" and owner.handle
    return c.expect(owner, handle and ffi.istype(ctype(name .. " *"), handle), OWNERS[name]).handle
end

function c.bytes(bytes)
    return c.expect(bytes, type(bytes) == "string", "a string")
end

-- A string that C will read the whole of.
function c.text(text)
    return c.expect(text, not c.bytes(text):find("\0", 1, true), "a string with no null character")
end

function c.text_or_nil(text)
    return text and c.text(text) or nil
end

-- C drops any fraction.
function c.int(number, name)
    return c.expect(number, type(number) == "number" and math.abs(number) < 2 ^ 31, "a 32-bit number as " .. name)
end

function c.seed(seed)
    local is_exact = type(seed) == "number" and seed >= 0 and seed <= 2 ^ 53 and seed % 1 == 0
    return c.expect(seed, is_exact or ffi.istype("uint64_t", seed), "a whole seed from 0 to 2^53, or a uint64_t")
end

-- A table of options, so that a misspelt one is not passed over. `known` has spaces between.
function c.options(options, known)
    c.expect(options, options == nil or type(options) == "table", "a table of options")
    for key in pairs(options or {}) do
        if not (" " .. known .. " "):find(" " .. tostring(key) .. " ", 1, true) then
            error(("there is no option '%s', only: %s"):format(tostring(key), known), 0)
        end
    end
    return options or {}
end

-- Nil for HM_NONE and HM_NOBODY.
function c.index(index)
    return index ~= C.HM_NONE and index or nil
end

function c.point(point)
    return {x = point.x, y = point.y}
end

function c.raw_point(point)
    c.expect(point, type(point) == "table", "a point")
    return {c.int(point.x, "x"), c.int(point.y, "y")}
end

-- What a call writes as `snprintf` does; or nil and a status.
function c.write(write, ...)
    local room = 256
    while true do
        local buffer = c.new("uint8_t[?]", room)
        local length = write(buffer, room, ...)
        if length < 0 then return nil, length end
        if length < room then return ffi.string(buffer, length) end
        room = length + 1
    end
end

-- item(0) to item(count - 1).
function c.list(count, item)
    local list = {}
    for i = 1, count do list[i] = item(i - 1) end
    return list
end

-- A list that ends with NULL.
function c.names(name_at)
    local names = {}
    while name_at(#names) ~= nil do names[#names + 1] = c.string(name_at(#names)) end
    return names
end

return c
