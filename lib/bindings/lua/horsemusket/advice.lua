-- Odds, threats and cards: a part of Position.
jit.off(true, true)
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local C = require "horsemusket.raw"
local records = require "horsemusket.records"
local words = require "horsemusket.words"

local function find_odds(self, action, guesses)
    local odds = call.handle("hm_odds", function(out) return C.hm_odds_new(out, self.scenario.handle) end)
    local options = c.struct("hm_odds_options", {flags = C.HM_ODDS_ONE_PHASE, guesses = c.int(guesses or 0, "guesses")})
    call.explained(self.language, function(why)
        return C.hm_odds_find(odds, self.handle, action and self:action(action).raw, options, why)
    end)
    return odds
end

-- Puts a question to `ask`, and returns the answer with its length.
local function ask_of_threats(self, ask, unit, how)
    local threats = call.handle("hm_threats", function(out) return C.hm_threats_new(out, self.scenario.handle) end)
    local query = c.struct("hm_threat_query", {
        flags = ((how.place or how.at) and C.HM_THREATS_ELSEWHERE or 0) + (how.facing and C.HM_THREATS_FACING or 0),
        unit = self:unit(unit).id,
        place = how.place and self:place(how.place).index or C.HM_NONE,
        at = how.at and c.raw_point(how.at),
        facing = c.int(how.facing or 0, "facing"),
        spacing = c.int(how.spacing or 0, "spacing"),
    })
    return threats, call.explained(self.language, function(why) return ask(threats, self.handle, query, why) end)
end

return function(Position)
    -- What may come of an action, or of the roll that is due, within its phase. A view with secrets
    -- needs a number of guesses, and gets an estimate.
    function Position:odds(action, guesses)
        local odds = find_odds(self, action, guesses)
        return c.list(C.hm_odds_count(odds), function(i)
            local raw = call.fetch("hm_outcome", C.hm_odds_get, odds, i)
            return {
                numerator = raw.numerator,
                denominator = raw.denominator,
                probability = tonumber(raw.numerator) / tonumber(raw.denominator),
                exact = raw.exact ~= 0,
                estimate = raw.guesses ~= 0,
                summary = call.written_in(self.language, function(buffer, room, tongue)
                    return C.hm_odds_summary_in(buffer, room, odds, i, tongue)
                end),
            }
        end)
    end

    -- The dice and modifiers of an action's first roll, or of the roll that is due.
    function Position:factors(action, guesses)
        return records.events_of(self, function(events)
            if not action then return C.hm_roll_factors(events, self.handle) end
            return C.hm_odds_factors(events, find_odds(self, action, guesses))
        end)
    end

    -- The enemies that could attack a unit in their next turn, the worst first. `where` may suppose
    -- it to be in another `place` or `at` another point, or to have another `facing`.
    function Position:threats(unit, where)
        local scenario = self.scenario
        local threats, count = ask_of_threats(self, C.hm_threats_find, unit, c.options(where, "place at facing"))
        return c.list(count, function(i)
            local raw = call.fetch("hm_threat", C.hm_threats_get, threats, i)
            local threat = records.threat(raw)
            threat.verb = scenario.verbs[raw.verb + 1].name
            threat.needs_luck = bit.band(raw.flags, C.HM_THREAT_NEEDS_LUCK) ~= 0
            threat.guessed = bit.band(raw.flags, C.HM_THREAT_GUESSED) ~= 0
            return threat
        end)
    end

    -- The danger to a unit at every place, or at spots `spacing` apart all over the plane.
    function Position:survey(unit, how)
        local threats, count = ask_of_threats(self, C.hm_threats_survey, unit, c.options(how, "facing spacing"))
        return c.list(count, function(i)
            return records.danger(call.fetch("hm_danger", C.hm_threats_danger, threats, i))
        end)
    end

    -- A unit's figures as they are now. `stats` has them in order, and by name too.
    function Position:card(unit)
        unit = self:unit(unit)
        local scenario, language = self.scenario, self.language
        local stats, raw, causes = {}, c.struct("hm_stat"), records.new_events(scenario)
        while true do
            local status = C.hm_stat_get(raw, causes, self.handle, unit.id, #stats)
            if status == C.HM_ERROR_ARGUMENT then break end -- past the last
            call.check(status)
            local name, modifiers = c.string(raw.name), {}
            for i, cause in ipairs(records.events(causes, language)) do modifiers[i] = tostring(cause) end
            stats[name] = {name = name, title = scenario:title("stats", name, language), base = raw.base,
                           value = raw.value, type = words.value[raw.type], modifiers = modifiers}
            stats[#stats + 1] = stats[name]
        end
        return {unit = unit.id, type = unit.type, type_name = scenario:title("types", unit.type, language),
                stats = stats}
    end
end
