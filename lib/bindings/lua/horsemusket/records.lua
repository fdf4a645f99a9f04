-- The library's structs as plain tables, which outlive their game.
jit.off(true, true)
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local Message = require "horsemusket.message"
local C = require "horsemusket.raw"
local words = require "horsemusket.words"

local records = {}
local text, index, point = c.string, c.index, c.point

local function same(value) return value end
local function word(kind) return function(value) return words[kind][value] end end
local function chance(value) return index(value) and value / C.HM_CERTAIN end

-- A metatable. Those that have outlines or attributes know what kind of `object` they are.
local function prints(key, object)
    return {__tostring = function(self) return tostring(self[key]) end, __concat = c.concat, object = object}
end

-- records[name](raw, language) copies those fields, each by its own function.
local function define(name, fields, metatable)
    records[name] = function(raw, language)
        local record = {}
        for key, copy in pairs(fields) do
            record[key == "from" and "origin" or key] = copy(raw[key], language)
        end
        return setmetatable(record, metatable)
    end
end

define("table", {layout = word "layout", width = same, depth = same, columns = same, rows = same,
                 length_unit = same, length_name = text})
define("side", {name = text, nation = text, colour = same, edge = index, meta = text},
       prints("name", "side"))
define("unit", {name = text, title = text, type = text, symbol = text, status = word "unit",
                side = index, arm = word "arm", place = index, at = point, facing = index, meta = text,
                type_meta = text},
       prints("name", "unit"))
define("place", {name = text, at = point, column = index, row = index, meta = text},
       prints("name", "place"))
define("link", {type = text, from = same, to = same})
define("feature", {form = word "form", type = text, name = text, symbol = text, colour = same,
                   side = index, place = index, at = point, width = same, meta = text},
       prints("type", "feature"))
define("prompt", {actor = same, message = Message, subject = index, faces = same, needed = same},
       prints "message")
define("result", {winner = index, reason = Message}, prints "reason")
define("event", {kind = word "event", message = Message, group = same, side = index, unit = index,
                 target = index, from = index, place = index, facing = index, value = same},
       prints "message")
define("threat", {unit = same, place = index, at = point, harm = chance, loss = chance})
define("danger", {place = index, at = point, width = same, enemies = index, unit = index, harm = chance})

function records.new_events(scenario)
    return call.handle("hm_events", function(out) return C.hm_events_new(out, scenario.handle) end)
end

function records.events(buffer, language)
    return c.list(C.hm_events_count(buffer), function(i)
        local event = records.event(call.fetch("hm_event", C.hm_events_get, buffer, i), language)
        event.path = call.points(C.hm_events_path, buffer, i)
        event.is_bookkeeping = event.message.key:find("^attribute%.") ~= nil
        return event
    end)
end

-- Those that fill(buffer) writes of a position; none if it is unavailable.
function records.events_of(position, fill)
    local buffer = records.new_events(position.scenario)
    return call.found(fill(buffer)) and records.events(buffer, position.language) or {}
end

return records
