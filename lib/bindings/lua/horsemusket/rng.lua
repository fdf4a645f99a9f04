-- A generator that gives the same numbers on every platform.
local c = require "horsemusket.c"
local C = require "horsemusket.raw"

local Rng = c.class()

-- Each stream of a seed is unrelated to the others.
function Rng.new(seed, stream)
    local raw = c.new("hm_rng")
    C.hm_rng_seed_stream(raw, c.seed(seed or 0), c.seed(stream or 0))
    return setmetatable({raw = raw}, Rng)
end

function Rng.raw_of(rng)
    return c.instance(rng, Rng, "an Rng").raw
end

-- A number from 0 to bound - 1.
function Rng:below(bound)
    return C.hm_rng_below(self.raw, c.expect(bound, c.int(bound, "bound") >= 1, "a bound of 1 or more"))
end

-- The next 64 bits.
function Rng:next()
    return C.hm_rng_next(self.raw)
end

return Rng
