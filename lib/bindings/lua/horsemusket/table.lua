-- What is on the table: a part of Position.
jit.off(true, true)
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local Message = require "horsemusket.message"
local C = require "horsemusket.raw"
local records = require "horsemusket.records"

local function facts(self)
    return call.fetch("hm_table", C.hm_table_get, self.handle)
end

-- A record by its number, or nil.
local function fetch(self, kind, index)
    local raw = c.struct("hm_" .. kind)
    if index % 1 ~= 0 or C["hm_" .. kind .. "_get"](raw, self.handle, index) ~= C.HM_OK then return nil end
    local record = records[kind](raw)
    record[kind == "unit" and "id" or "index"] = index
    return record
end

local function all(self, kind)
    return c.list(facts(self)[kind .. "_count"], function(i) return fetch(self, kind, i) end)
end

local function units_that(self, is_wanted)
    local units = {}
    for _, unit in ipairs(all(self, "unit")) do
        if is_wanted(unit.status) then units[#units + 1] = unit end
    end
    return units
end

local function index_of(self, kind, name)
    if kind ~= "side" then return C["hm_" .. kind .. "_find"](self.scenario.handle, c.text(name)) end
    local alike = C.HM_NONE
    for _, side in ipairs(self.sides) do
        if side.name == name then return side.index end
        if side.name:lower() == name:lower() then alike = side.index end
    end
    return alike
end

local function kind_of(thing)
    return type(thing) == "table" and (getmetatable(thing) or {}).object
end

-- The kind and the number of a record; of nil, those of the game.
local function object(self, thing)
    if thing == nil then return C.HM_OBJECT_GAME, 0 end
    local kind = kind_of(c.expect(thing, kind_of(thing), "the record of a side, a unit, a place or a feature"))
    if kind ~= "feature" then thing = self[kind](self, thing) end
    return C["HM_OBJECT_" .. kind:upper()], thing.id or thing.index
end

return function(Position)
    local get = Position.get

    function get:table() return records.table(facts(self)) end
    function get:units() return units_that(self, function(status) return status == "in-play" end) end
    function get:all_units() return units_that(self, function(status) return status ~= "unused" end) end

    for _, kind in ipairs {"side", "place", "link", "feature"} do
        get[kind .. "s"] = function(self) return all(self, kind) end
    end

    -- Each takes a number, a name or a record. A record goes by its name, as it may be from another game.
    for _, kind in ipairs {"side", "unit", "place"} do
        Position[kind] = function(self, which)
            local key = kind_of(which) == kind and which.name or which
            local index = type(key) == "string" and index_of(self, kind, key) or key
            return type(index) == "number" and fetch(self, kind, index)
                or error(call.error(C.HM_ERROR_ARGUMENT, ("there is no %s '%s'"):format(kind, which)))
        end
    end

    -- Whatever else the rules keep, of a side, a unit, a place or the game.
    function Position:attributes(thing)
        local kind, index = object(self, thing)
        local found = {}
        for nth = 0, call.check(C.hm_attribute_count(self.handle, kind, index)) - 1 do
            local raw = call.fetch("hm_attribute", C.hm_attribute_get, self.handle, kind, index, nth)
            found[c.string(raw.name)] = Message.value(raw)
        end
        return found
    end

    -- The corners of a unit, a place, a feature or the table; of a band, its middle line.
    function Position:outline(thing)
        return call.points(C.hm_outline, self.handle, object(self, thing))
    end

    -- How a side may win, the house rules that bear on a unit, or else the scenario's own rules.
    function Position:briefing(thing)
        return records.events_of(self, function(events)
            return C.hm_briefing(events, self.handle, object(self, thing))
        end)
    end

    -- About where a unit's centre can go now. This and the rest are empty but in free measure.
    function Position:reach(unit)
        return call.points(C.hm_reach_outline, self.handle, self:unit(unit).id)
    end

    -- A unit's arc of fire at full range.
    function Position:arc(unit)
        return call.points(C.hm_fire_outline, self.handle, self:unit(unit).id)
    end

    -- That of the move that is waiting for the other side's reaction.
    function get:path() return call.points(C.hm_path, self.handle) end

    -- The distances along that path between which a reaction is legal, each as {first, last}.
    function Position:stretches(reaction)
        local raw = self:action(reaction).raw
        local count = call.check(C.hm_path_stretches(nil, 0, self.handle, raw))
        local ends = c.new("int32_t[?]", count)
        C.hm_path_stretches(ends, count, self.handle, raw)
        return c.list(count / 2, function(i) return {ends[2 * i], ends[2 * i + 1]} end)
    end
end
