-- A battle as its author wrote it.
jit.off(true, true)
local c = require "horsemusket.c"
local call = require "horsemusket.call"
local callbacks = require "horsemusket.callbacks"
local loading = require "horsemusket.loading"
local C = require "horsemusket.raw"
local State = require "horsemusket.state"
local words = require "horsemusket.words"

local Scenario = c.class()

local function verb(handle, index)
    local raw = call.fetch("hm_verb", C.hm_verb_get, handle, index)
    local roles = c.list(raw.role_count, function(i) return words.role[raw.roles[i]] or "other" end)
    for _, role in ipairs(roles) do roles[role] = true end
    local function words_of(role) return c.names(function(i) return C.hm_verb_word(handle, index, role, i) end) end
    return {name = c.string(raw.name), usage = c.string(raw.usage), help = c.string(raw.help),
            intent = words.intent[raw.intent] or "other", roles = roles,
            choices = words_of(C.HM_ROLE_CHOICE), variants = words_of(C.HM_ROLE_VARIANT)}
end

function Scenario.wrap(handle)
    local info = call.fetch("hm_scenario_info", C.hm_scenario_describe, handle)
    return setmetatable({
        handle = handle,
        name = c.string(info.name),
        description = c.string(info.description),
        rules = c.string(info.rules),
        period = c.string(info.period),
        meta = c.string(info.meta),
        fingerprint = info.fingerprint,
        side_count = info.side_count,
        legal_limit = info.legal_limit,
        sampled = bit.band(info.flags, C.HM_SCENARIO_SAMPLED) ~= 0,
        secrets = bit.band(info.flags, C.HM_SCENARIO_SECRETS) ~= 0,
        verbs = c.list(C.hm_verb_count(handle), function(i) return verb(handle, i) end),
        decisions = c.names(function(i) return C.hm_decision_name(handle, i) end),
    }, Scenario)
end

local function open(overrides, read, load)
    return Scenario.wrap(loading({overrides = overrides, read = read}, function(options)
        return call.handle("hm_scenario", function(out, why) return load(out, options, why) end)
    end))
end

-- A bundled name or a path. read(path), if given, returns a file's text in place of the file system.
function Scenario.load(name, overrides, read)
    return open(overrides, read, function(out, options, why)
        return C.hm_scenario_load(out, c.text(name), options, why)
    end)
end
Scenario.new = Scenario.load

-- No file is read, unless by `read`.
function Scenario.parse(text, overrides, read)
    return open(overrides, read, function(out, options, why)
        return C.hm_scenario_parse(out, c.bytes(text), #text, options, why)
    end)
end

function Scenario.bundled()
    return c.list(C.hm_bundled_count(), function(i) return call.written(C.hm_bundled_name, i) end)
end

-- Draws country, two armies and a mission from a seed.
function Scenario.make(rules, how)
    how = c.options(how, "seed points mission period")
    local options = c.struct("hm_make_options", {
        seed = c.seed(how.seed or 0), points = c.int(how.points or 0, "points"),
        mission = c.text_or_nil(how.mission), period = c.text_or_nil(how.period)})
    return Scenario.parse(call.written(function(buffer, room)
        return call.explained(nil, function(why)
            return C.hm_scenario_make(buffer, room, c.text(rules), options, why)
        end)
    end))
end

-- Every problem and warning in a scenario, an army list or a data file.
function Scenario.check(text, read)
    local problems, has_failed, why = {}, false, c.struct("hm_error")
    local function report(problem)
        problems[#problems + 1] = call.copy_error(problem)
        has_failed = has_failed or problem.status ~= C.HM_OK
    end
    local status = loading({read = read, report = report}, function(options)
        return C.hm_check_bytes(nil, c.bytes(text), #text, options, why)
    end)
    if status ~= C.HM_OK and not has_failed then report(why) end
    return problems
end

function Scenario:start(language)
    return State.wrap(function(out) return C.hm_state_new(out, self.handle) end, self,
                      callbacks.language_or_nil(language))
end

-- YAML that stands alone, with all the data that it refers to.
function Scenario:text()
    return call.written(C.hm_scenario_text, self.handle)
end

-- What a person reads for a keyword of a section of the data, such as "types".
function Scenario:title(section, keyword, language)
    return call.written_in(language, function(buffer, room, tongue)
        return C.hm_title(buffer, room, self.handle, c.text(section), c.text(keyword), tongue)
    end)
end

function Scenario:__tostring()
    return self.name
end

return Scenario
