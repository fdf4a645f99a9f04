-- A game with its players, its dice and its history. Dice and bots act by themselves until a person
-- is awaited. It answers for its whole position, and view(side) keeps secrets; but it tells and
-- draws only what its viewer sees.
jit.off(true, true)
local ffi = require "ffi"
local Action = require "horsemusket.action"
local Bot = require "horsemusket.bot"
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local callbacks = require "horsemusket.callbacks"
local loading = require "horsemusket.loading"
local Position = require "horsemusket.position"
local C = require "horsemusket.raw"
local records = require "horsemusket.records"
local Rng = require "horsemusket.rng"
local Scenario = require "horsemusket.scenario"
local State = require "horsemusket.state"
local words = require "horsemusket.words"

local Game = c.class(Position)
local get = Game.get
local OPTIONS = "seed players manual_dice language auto viewer"

local function facts(self) return call.fetch("hm_match_info", C.hm_match_describe, self.match) end
local function record_at(self, depth) return c.lent(C.hm_match_record(self.match, depth), self.match) end
local function in_hand(self) return record_at(self, facts(self).depth) end
local function describe(record) return call.fetch("hm_record_info", C.hm_record_describe, record) end

function get.match() error("the game has been closed", 0) end -- only once the field is gone
function get:handle() return c.lent(C.hm_match_state(self.match), self.match) end
function get:state() return State.copy(self) end
function get:awaits() return words.awaits[C.hm_match_awaits(self.match)] end
function get:depth() return facts(self).depth end
function get:seed() return describe(record_at(self, 0)).seed end

-- That of the game in hand, which in a campaign may be one of its battles.
function get:scenario()
    local present = C.hm_state_scenario(self.handle)
    if not self.known or self.known.handle ~= present then
        self.known, self.buffer = Scenario.wrap(ffi.gc(C.hm_scenario_retain(present), C.hm_scenario_free)), nil
    end
    return self.known
end

-- Who plays each side of the game in hand.
function get:players()
    local info = facts(self)
    return c.list(self.scenario.side_count, function(side) return c.string(info.players[info.seats[side]]) end)
end

-- Step n is the position after n actions, dice included.
function get:steps()
    local info = describe(in_hand(self))
    return {first = info.first, present = info.step, last = info.last}
end

-- The actions of the game in hand so far, dice included.
function get:history()
    local record, scenario = in_hand(self), self.scenario
    local info = describe(record)
    return c.list(info.step - info.first, function(i)
        return Action.from(scenario, nil, function(raw) return C.hm_record_action(raw, record, info.first + i) end)
    end)
end

-- The viewer's number in the game in hand. It is kept by name, as a campaign's battles number sides afresh.
local function viewer_now(self)
    local viewer = self:viewer_of(self.viewer or C.HM_UMPIRE)
    self.viewer = viewer >= 0 and self:side(viewer).name or viewer
    return viewer
end

-- Adds to a list what the viewer sees of the step that act(events, error) takes or recalls.
local function take(self, events, act)
    local scenario, viewer = self.scenario, viewer_now(self)
    self.buffer = self.buffer or records.new_events(scenario)
    call.explained(self.language, function(why) return act(self.buffer, why) end)
    call.check(C.hm_events_view(self.buffer, self.buffer, viewer))
    for _, event in ipairs(records.events(self.buffer, self.language)) do events[#events + 1] = event end
    return events
end

-- C tells nothing as it leaves a battle, so what came of it is read from the campaign's record.
local function take_awaited(self, events)
    local outer = self.awaits == "report" and record_at(self, facts(self).depth - 1)
    local before = outer and describe(outer).step
    take(self, events, function(buffer, why) return C.hm_match_step(self.match, buffer, why) end)
    if not outer then return end
    for step = before + 1, describe(outer).step do
        take(self, events, function(buffer) return C.hm_record_recall(nil, buffer, outer, step) end)
    end
end

-- Does first(self, events) and all that follows by itself; even if a translator fails, so that the
-- caller is never left with a bot's turn or a die.
local function run_on(self, first)
    local events = {}
    local ok, fault = pcall(function()
        if first then first(self, events) end
        self.events = events
        while self.auto and C.hm_match_awaits(self.match) > C.HM_AWAITS_HOST do take_awaited(self, events) end
    end)
    if ok then return events end
    if self.auto then C.hm_match_run(self.match, nil) end
    error(fault, 0)
end

-- Lua has no source of entropy, but no two tables have one address, and the clocks move on.
local function any_seed()
    local address = ffi.cast("uint64_t", tonumber(("%p"):format({})))
    return C.hm_rng_next(Rng(address + os.time(), math.floor(os.clock() * 1e6)).raw)
end

local function resume(record, how, scenario)
    local players = how.players
    if type(players) == "table" then players = table.concat(c.expect(players, players[1], "a list of players"), ",") end
    local options = c.struct("hm_match_options", {
        players = c.text_or_nil(players), seed = any_seed(),
        flags = how.manual_dice and C.HM_MATCH_MANUAL_DICE or 0})
    if how.seed then call.check(C.hm_record_set_seed(record, c.seed(how.seed))) end
    local match = call.handle("hm_match", function(out, why) return C.hm_match_resume(out, record, options, why) end)
    ffi.gc(record, nil) -- it is the match's now
    local game = setmetatable({match = match, known = scenario, language = callbacks.language_or_nil(how.language),
                               viewer = how.viewer, manual_dice = how.manual_dice, auto = how.auto ~= false}, Game)
    game.outer_viewer = viewer_now(game)
    run_on(game)
    return game
end

-- `source` is a Scenario, a bundled name, or the path of a scenario or a save.
function Game.new(source, how)
    if getmetatable(source) == Scenario then
        local record = call.handle("hm_record", function(out) return C.hm_record_new(out, source.handle) end)
        return resume(record, c.options(how, OPTIONS), source)
    end
    how = c.options(how, OPTIONS .. " overrides")
    return resume(loading(how, function(options)
        return call.handle("hm_record", function(out, why)
            return C.hm_record_load(out, c.text(source), options, why)
        end)
    end), how)
end
Game.load = Game.new

-- Resumes a save, or begins a scenario, from its text.
function Game.parse(text, how)
    how = c.options(how, OPTIONS .. " overrides")
    return resume(loading(how, function(options)
        return call.handle("hm_record", function(out, why)
            return C.hm_record_parse(out, c.bytes(text), #text, options, why)
        end)
    end), how)
end

-- Returns all that followed. An action that is refused raises an Error, and changes nothing.
function Game:play(action)
    local raw = self:action(action).raw
    return run_on(self, function(_, events)
        take(self, events, function(buffer, why) return C.hm_match_apply(self.match, raw, buffer, why) end)
    end)
end

-- Does the one thing that is awaited, and runs on as play() does. `greedy` stands in for a person.
function Game:step()
    return run_on(self, take_awaited)
end

-- Lets the bot to act do about so much work, and returns how much is left at most.
function Game:think(work)
    return call.check(C.hm_match_think(self.match, c.int(work, "work")))
end

-- What the side's bot, or for a person `greedy`, would do. A Bot can give stronger advice.
function Game:hints(count)
    Bot.require_decision(self)
    self:think(Bot.ALL_THE_WORK)
    return Bot.read_hints(self.scenario, count, C.hm_match_hint, self.match)
end

-- Goes to any of its steps. If no person is awaited there, step() goes on.
function Game:seek(step)
    call.explained(self.language, function(why)
        return C.hm_record_check_seek(in_hand(self), c.int(step, "step"), why)
    end)
    call.check(C.hm_record_seek(in_hand(self), step))
    self.events = {}
end

local function go_to(self, step)
    if not call.found(step) then return false end
    self:seek(step)
    run_on(self)
    return true
end

-- Each goes to the nearest point at which a person was awaited, and says whether there was one.
function Game:undo() return go_to(self, C.hm_match_undo_step(self.match)) end
function Game:redo() return go_to(self, C.hm_match_redo_step(self.match)) end

-- A side's standing orders, one to a line.
function Game:orders(side)
    return call.written(C.hm_record_orders, in_hand(self), self:side(side).index)
end

-- Replaces them. Each line is `always|never|bot|ask DECISION [for UNIT]`.
function Game:set_orders(side, text)
    call.explained(self.language, function(why)
        return C.hm_record_set_orders(in_hand(self), self:side(side).index, c.text(text), why)
    end)
    if self.auto and self.awaits == "orders" then self:step() end
end

-- Writes a file, or with no path returns its text.
function Game:save(path)
    if not path then return call.written(C.hm_record_text, record_at(self, 0)) end
    call.explained(self.language, function(why) return C.hm_record_save(record_at(self, 0), c.text(path), why) end)
end

-- Why the actions of the save that was opened did not lead to its position; else nil.
function Game:verify()
    local why = c.struct("hm_error")
    local status = C.hm_record_verify_for(record_at(self, 0), self.outer_viewer, why)
    return status == C.HM_ERROR_INVALID and call.copy_error(why, self.language) or nil
end

-- A game that goes on just as this one would.
function Game:copy()
    local info = facts(self)
    local players = c.names(function(i)
        return i < C.HM_MAX_SIDES and c.string(info.players[i]) ~= "" and info.players[i] or nil
    end)
    local copy = Game.parse(self:save(), {players = players, manual_dice = self.manual_dice,
                                          language = self.language, auto = false, viewer = self.viewer})
    while copy.depth < self.depth do copy:step() end
    copy.auto, copy.events = self.auto, self.events
    return copy
end

-- All that a viewer, by default the game's own, has seen of the game in hand, in words.
function Game:story(viewer)
    viewer = self:viewer_of(viewer or self.viewer)
    return call.written_in(self.language, function(buffer, room, tongue)
        return C.hm_record_story(buffer, room, in_hand(self), viewer, self.steps.first, tongue)
    end)
end

-- The same as a web page that steps through it.
function Game:html(viewer)
    viewer = self:viewer_of(viewer or self.viewer)
    return call.written_in(self.language, function(buffer, room, tongue)
        return C.hm_record_html(buffer, room, in_hand(self), viewer, tongue)
    end)
end

-- Each side's losses and attacks, and what each unit did.
function Game:summary(viewer)
    viewer = self:viewer_of(viewer or self.viewer)
    return records.events_of(self, function(events) return C.hm_record_summary(events, in_hand(self), viewer) end)
end

-- Frees it now. The collector would in time, but cannot see how large it is.
function Game:close()
    if rawget(self, "match") then C.hm_match_free(ffi.gc(self.match, nil)) end
    self.match = nil
end

return Game
