-- The ways of calling C, each of which raises a failure as an Error.
jit.off(true, true)
local ffi = require "ffi"
local c = require "horsemusket.c"
local callbacks = require "horsemusket.callbacks"
local Message = require "horsemusket.message"
local C = require "horsemusket.raw"
local words = require "horsemusket.words"

local call = {}

-- Its `status` is a word such as "illegal", "invalid" or "file", and is "ok" for a warning.
local Error = {__tostring = function(self) return self.text end, __concat = c.concat}
call.Error = Error

function call.error(status, text)
    text = text or words.meaning[status] or "status " .. status
    return setmetatable({status = words.status[status] or "ok", rule = "", message = text, details = {},
                         text = text, file = "", line = 0, column = 0, path = ""}, Error)
end

function call.copy_error(raw, language)
    local cause = Message(raw.message, language)
    local copy = call.error(raw.status, callbacks.write_in(language, function(buffer, room, tongue)
        return C.hm_error_text_in(buffer, room, raw, tongue)
    end))
    copy.rule, copy.message, copy.details = cause.key, cause.text, cause.args
    copy.file, copy.line, copy.column = c.string(raw.file), raw.line, raw.column
    copy.path = c.string(raw.path)
    return copy
end

-- Raises a negative status, and returns any other number.
function call.check(status)
    if status < 0 then error(call.error(status)) end
    return status
end

-- The same for a call that is given an hm_error, to say why.
function call.explained(language, attempt)
    local raw = c.struct("hm_error")
    local status = attempt(raw)
    if status < 0 and raw.status == status then error(call.copy_error(raw, language)) end
    return call.check(status)
end

-- False if there is no such thing at this step.
function call.found(status)
    return status ~= C.HM_ERROR_UNAVAILABLE and call.check(status) >= 0
end

local function written(text, status)
    return text or call.check(status)
end

function call.written(write, ...)
    return written(c.write(write, ...))
end

function call.written_in(language, write)
    return written(callbacks.write_in(language, write))
end

-- The struct that a call fills.
function call.fetch(name, get, ...)
    local struct = c.struct(name)
    call.check(get(struct, ...))
    return struct
end

-- The points that a call lists; none if it is unavailable.
function call.points(list, ...)
    local count = list(nil, 0, ...)
    if not call.found(count) then return {} end
    local points = c.new("hm_point[?]", count)
    list(points, count, ...)
    return c.list(count, function(i) return c.point(points[i]) end)
end

-- The handle that make(out, error) makes, for the collector to free.
function call.handle(name, make)
    local out = c.new(name .. " *[1]")
    call.explained(nil, function(raw) return make(out, raw) end)
    return ffi.gc(out[0], C[name .. "_free"])
end

return call
