-- libhorsemusket for LuaJIT: a referee for horse-and-musket wargames. docs/lua.md is its manual.
local c = require "horsemusket.c"
local C = require "horsemusket.raw"

return {
    version = c.string(C.hm_version()),
    raw = C,

    Action = require "horsemusket.action",
    Bot = require "horsemusket.bot",
    Error = require("horsemusket.call").Error,
    Game = require "horsemusket.game",
    Language = require("horsemusket.callbacks").Language,
    Rng = require "horsemusket.rng",
    Scenario = require "horsemusket.scenario",
    State = require "horsemusket.state",

    DICE = C.HM_DICE,
    UMPIRE = C.HM_UMPIRE,
    SPECTATOR = C.HM_SPECTATOR,
    INCH = C.HM_INCH,
    MILLIMETRE = C.HM_MILLIMETRE,
    DEGREE = C.HM_DEGREE,
    FULL_TURN = C.HM_FULL_TURN,

    rule_sets = function() return c.names(C.hm_rule_set_name) end,
}
