-- The questions that both a State and a Game answer, from their `handle`, `scenario` and `language`.
-- This file has the decisions; table.lua and advice.lua add the rest.
jit.off(true, true)
local Action = require "horsemusket.action"
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local C = require "horsemusket.raw"
local records = require "horsemusket.records"

local Position = c.class()
local get = Position.get
require("horsemusket.table")(Position)
require("horsemusket.advice")(Position)

function get:to_act() return c.index(C.hm_to_act(self.handle)) end
function get:turn() return C.hm_turn(self.handle) end
function get:phase() return c.string(C.hm_phase(self.handle)) end
function get:hash() return C.hm_state_hash(self.handle) end
function get:legal() return self:legal_for() end

for name, fetch in pairs {prompt = C.hm_prompt_get, result = C.hm_result_get} do
    get[name] = function(self)
        local raw = c.struct("hm_" .. name)
        return call.found(fetch(raw, self.handle)) and records[name](raw, self.language) or nil
    end
end

local function verb_index(scenario, name)
    return c.index(C.hm_verb_find(scenario.handle, c.text(name)))
        or error(call.error(C.HM_ERROR_ARGUMENT, ("there is no verb '%s'"):format(name)))
end

-- The legal actions of one unit, of one verb, or of both.
function Position:legal_for(unit, verb)
    local scenario, room = self.scenario, 64
    unit = unit and self:unit(unit).id or C.HM_NONE
    verb = verb and verb_index(scenario, verb) or C.HM_NONE
    while true do
        local raw = c.new("hm_action[?]", room)
        local count = call.check(C.hm_legal_for(raw, room, self.handle, unit, verb))
        if count <= room then return c.list(count, function(i) return Action(scenario, raw[i]) end) end
        room = count
    end
end

local function word_index(scenario, verb, role, word)
    for i = 0, math.huge do
        local each = C.hm_verb_word(scenario.handle, verb, role, i)
        if each == nil then error(call.error(C.HM_ERROR_ARGUMENT, ("there is no word '%s'"):format(word))) end
        if c.string(each) == word then return i end
    end
end

local function assemble(self, parts)
    local scenario = self.scenario
    local verb = verb_index(scenario, c.expect(parts, parts.verb, "an action, its text, or its verb and roles").verb)
    local raw = c.new("hm_action", {actor = parts.actor or C.hm_to_act(self.handle), verb = verb})
    for _, role in ipairs(scenario.verbs[verb + 1].roles) do
        local value = parts[role]
            or error(call.error(C.HM_ERROR_ARGUMENT, ("'%s' needs a %s"):format(parts.verb, role)))
        if role == "unit" or role == "target" then
            value = self:unit(value).id
        elseif role == "place" then
            value = self:place(value).index
        elseif role == "choice" or role == "variant" then
            value = word_index(scenario, verb, C["HM_ROLE_" .. role:upper()], value)
        elseif role == "point" then
            value = c.raw_point(value)
        else
            c.int(value, role)
        end
        raw[role] = value
    end
    return Action(scenario, raw)
end

-- An Action, without judging it: from its text, or from a table of its `verb` and that verb's roles.
function Position:action(action)
    if type(action) ~= "table" then
        return Action.from(self.scenario, self.language, function(raw, why)
            return C.hm_action_parse(raw, self.handle, c.text(action), why)
        end)
    elseif getmetatable(action) ~= Action then
        return assemble(self, action)
    elseif action.scenario.fingerprint ~= self.scenario.fingerprint then
        error(call.error(C.HM_ERROR_ARGUMENT, ("'%s' is an action of another scenario"):format(action)))
    end
    return action
end

-- Why the rules refuse an action, or nil if it is legal.
function Position:check(action)
    local why = c.struct("hm_error")
    local status = C.hm_check(self.handle, self:action(action).raw, why)
    if status == C.HM_ERROR_ILLEGAL then return call.copy_error(why, self.language) end
    call.check(status)
    return nil
end

-- False too for a text that is no action.
function Position:is_legal(action)
    local ok, fault = pcall(self.check, self, action)
    if not ok and fault.status ~= "invalid" then error(fault, 0) end
    return not fault
end

-- The legal action most like one that is wanted, as for a dragged unit.
function Position:nearest(action)
    return Action.from(self.scenario, self.language, function(raw, why)
        return C.hm_nearest(raw, self.handle, self:action(action).raw, why)
    end)
end

-- A unit's quickest way to the far place or point of a `move`: its `turns`, the legal action that is
-- `first` if there is one now, and `events`, with a "moved" for each turn.
function Position:route(move)
    local first, events = c.new("hm_action"), records.new_events(self.scenario)
    local turns = call.explained(self.language, function(why)
        return C.hm_route(first, events, self.handle, self:action(move).raw, why)
    end)
    return {turns = turns, first = first.actor ~= C.HM_NOBODY and Action(self.scenario, first) or nil,
            events = records.events(events, self.language)}
end

function Position:viewer_of(side)
    return (side == C.HM_UMPIRE or side == C.HM_SPECTATOR) and side or self:side(side).index
end

-- What a side, or SPECTATOR, may know.
function Position:view(side)
    local view = self.state:copy()
    call.check(C.hm_state_view(view.handle, view.handle, self:viewer_of(side)))
    return view
end

-- A game draws only what its viewer sees.
function Position:svg(language)
    local shown = self:view(self.viewer)
    return call.written_in(language or self.language, function(buffer, room, tongue)
        return C.hm_state_svg_in(buffer, room, shown.handle, nil, nil, tongue)
    end)
end

function Position:text(language)
    local shown = self:view(self.viewer)
    return call.written_in(language or self.language, function(buffer, room, tongue)
        return C.hm_state_text_in(buffer, room, shown.handle, nil, tongue)
    end)
end

-- As the line protocol gives it. Secret actions leave out `legal`.
function Position:json()
    local shown = self:view(self.viewer)
    local count = C.hm_legal(nil, 0, shown.handle)
    if count < 0 then return call.written(C.hm_state_json, shown.handle, nil, 0) end
    local legal = c.new("hm_action[?]", count)
    return call.written(C.hm_state_json, shown.handle, legal, C.hm_legal(legal, count, shown.handle))
end

Position.__tostring = Position.text

return Position
