-- A computer player, which looks only at its own side's view.
jit.off(true, true)
local Action = require "horsemusket.action"
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local C = require "horsemusket.raw"
local Rng = require "horsemusket.rng"
local State = require "horsemusket.state"

local Bot = c.class()
Bot.ALL_THE_WORK = 2 ^ 31 - 1

function Bot.require_decision(position)
    if position.to_act and position.to_act >= 0 then return end
    error(call.error(C.HM_ERROR_UNAVAILABLE, position.to_act and "a die is due" or "the game is over"))
end

-- Those of a bot or a match that has thought.
function Bot.read_hints(scenario, count, fetch, thinker)
    local hints, raw = {}, c.struct("hm_hint")
    while #hints < (count or 3) and fetch(raw, thinker, #hints) == C.HM_OK do
        hints[#hints + 1] = {action = Action(scenario, raw.action), gain = raw.gain, trials = raw.trials}
    end
    return hints
end

-- `weights` is the path of a file of them, as trained for a mod.
function Bot.new(scenario, name, seed, weights)
    local handle = call.handle("hm_bot", function(out, why)
        return C.hm_bot_new(out, c.handle(scenario, "hm_scenario"), c.text(name or "search"), why)
    end)
    if weights then
        call.explained(nil, function(why) return C.hm_bot_load_weights(handle, c.text(weights), nil, why) end)
    end
    return setmetatable({handle = handle, scenario = scenario, rng = Rng(seed)}, Bot)
end

-- The actions that it likes, the best first. `rng` stands in for the bot's own.
function Bot:hints(position, count, rng)
    c.handle(position, "hm_state")
    if position.scenario.fingerprint ~= self.scenario.fingerprint then
        error(call.error(C.HM_ERROR_ARGUMENT, "the bot was made for another scenario"))
    elseif position.scenario ~= self.scenario then -- C wants the very load that the bot was made from
        position = State.decode(self.scenario, position.state:encode())
    end
    Bot.require_decision(position)
    call.check(C.hm_bot_start(self.handle, position.handle, Rng.raw_of(rng or self.rng)))
    call.check(C.hm_bot_think(self.handle, Bot.ALL_THE_WORK))
    return Bot.read_hints(self.scenario, count, C.hm_bot_hint, self.handle)
end

function Bot:choose(position, rng)
    return self:hints(position, 1, rng)[1].action
end

return Bot
