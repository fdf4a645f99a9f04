-- The module as a game uses it. Expected values come from the rules of duel.yaml's checkerboard.
local harness = require "harness"
local hm = require "horsemusket"

local equal, has, joined, raised = harness.equal, harness.has, harness.joined, harness.raised
local tests = {}
local DUEL = harness.read("duel.yaml")
local duel = hm.Scenario.parse(DUEL)
local TWO_ARMIES = "{format: 1, rules: checkerboard, sides: [{name: A, army: a.yaml}, {name: B, army: b.yaml}]}"

function tests.every_exported_function_is_declared()
    local count = 0
    for name in io.lines("exports.txt") do
        equal("cdata", type(hm.raw[name]))
        count = count + 1
    end
    assert(count > 128)
    has("checkerboard", joined(hm.rule_sets()))
end

function tests.a_refusal_names_its_rule_and_changes_nothing()
    local game = hm.Game(duel)
    local refusal = raised(game.play, game, "move foot e4")
    equal(hm.Error, getmetatable(refusal))
    equal("illegal checkerboard.no-diagonals", refusal.status .. " " .. refusal.rule)
    equal(refusal.message, tostring(game:check("move foot e4")))
    equal(game:place("e4").index, refusal.details.place)
    assert(game:is_legal("move foot d4") and not game:is_legal("dance foot"))
    equal("invalid", raised(game.play, game, "dance foot").status)
    has("null character", raised(game.play, game, "move foot d4\0 and more"))
    has("another scenario", raised(game.play, game, hm.Scenario("onehour/bridge"):start().legal[1]))
    equal(duel:start(), game.state)
end

function tests.bad_arguments_are_named()
    local state = duel:start()
    has("no option 'player'", raised(hm.Game, duel, {player = "greedy"}))
    has("table of options", raised(hm.Game, duel, 1))
    has("a whole seed", raised(hm.Game, duel, {seed = -1}))
    has("wizard", raised(hm.Game, duel, {players = "wizard"}))
    has("nowhere", raised(hm.Game, "nowhere.yaml"))
    has("no unit 'ghost'", raised(state.unit, state, "ghost"))
    has("no unit 'nil'", raised(state.unit, state, nil))
    has("no side '9'", raised(state.view, state, 9))
    has("no verb 'dance'", raised(state.legal_for, state, nil, "dance"))
    has("needs a place", raised(state.action, state, {verb = "move", unit = "foot"}))
    has("the record of a side", raised(state.outline, state, "foot"))
    equal("invalid", raised(hm.State.decode, duel, "\1\2\3").status)
end

function tests.a_value_of_the_wrong_kind_never_reaches_c()
    local game, state = hm.Game("onehour/bridge"), duel:start()
    local function move(to) return raised(game.action, game, {verb = "move", unit = 0, point = to, facing = 0}) end
    has("as x, not nil", move {10, 8})
    has("as y, not 1000000000000", move {x = 0, y = 1e12})
    has("as work, not inf", raised(game.think, game, math.huge))
    has("a string, not nil", raised(game.play, game, nil))
    has("a string, not this table", raised(hm.Scenario.parse, {format = 1}))
    has("a list of players", raised(hm.Game, duel, {players = {Red = "greedy"}}))
    has('a Language, not "fr"', raised(hm.Game, duel, {language = "fr"}))
    has("no side 'Green'", raised(hm.Game, duel, {viewer = "Green"}))
    has('a Scenario, not "greedy"', raised(hm.Bot, "greedy"))
    has("an Rng, not 1", raised(state.pick, state, 1))
    has("no side 'foot'", raised(state.view, state, state:unit("foot")))
    has("no unit 'line1'", raised(state.outline, state, game:unit("line1")))
end

function tests.a_record_stands_for_itself_in_any_view()
    for _, name in ipairs {"raid/grierson", "operational/hex", "checkerboard/basic", "crossfire/muster"} do
        local whole = hm.Scenario(name):start():play_out(hm.Rng(1))
        for _, state in ipairs {whole, whole.scenario:start():view(hm.SPECTATOR)} do
            for _, unit in ipairs(state.all_units) do equal(unit.id, state:unit(unit).id) end
            for _, place in ipairs(state.places) do equal(place.index, state:place(place).index) end
        end
    end
end

function tests.what_prints_can_be_joined()
    local state = duel:start()
    equal("foot: move foot d4", state:unit("foot") .. ": " .. state:action("move foot d4"))
    has("No: foot cannot", "No: " .. state:check("move foot e4"))
end

function tests.the_dice_still_roll_after_a_translator_fails()
    local is_broken = false
    local game = hm.Game(duel, {seed = 1, language = hm.Language(function() return is_broken and error() end)})
    local plain = hm.Game(duel, {seed = 1})
    game:play("end")
    is_broken = true
    raised(game.play, game, "attack foot d5")
    plain:play("end")
    plain:play("attack foot d5")
    equal(plain.hash, game.hash)
end

function tests.a_move_is_told_with_its_path()
    local game = hm.Game(duel)
    local moved = game:play("move foot d4")[1]
    equal("moved", moved.kind)
    equal(game:unit("foot").id, moved.unit)
    equal(game:place("d3").index, moved.origin)
    equal(game:place("d4").index, moved.message.args.place)
    equal(game:place("d4").at.y, moved.path[2].y)
    equal(nil, moved.target)
    equal(moved, game.events[1])
end

function tests.a_six_kills_the_last_enemy_and_wins()
    local game = hm.Game(duel, {manual_dice = true})
    game:play("end")
    game:play("attack foot d5")
    assert(game.to_act == hm.DICE and game.prompt.faces == 6 and #game:odds() == 3)
    equal("a die is due", raised(game.hints, game).message)
    equal("dice", game:factors()[1].kind)
    game:play("roll 6")
    equal("the game is over", raised(game.hints, game).message)
    equal("summary.side", game:summary()[1].message.key)
    assert(game.result.winner == 0 and game.to_act == nil and game.prompt == nil and #game.legal == 0)
    equal("lost", game:unit("foe").status)
    equal("foot | horse", joined(game.units))
    equal("foot | horse | foe", joined(game.all_units))
    equal("end | attack foot d5 | roll 6", joined(game.history))
    has("rolled 6", game:story())
    has("<html", game:html("Red"))
end

function tests.a_five_drives_back_and_a_six_kills()
    local state = duel:start()
    local odds = state:apply("end"):odds("attack foot d5")
    assert(#odds == 3 and odds[1].probability == 4 / 6 and odds[3].denominator == 6 and odds[3].exact)
    has("foe", odds[3].summary)
    local threat = state:threats("foot")[1]
    assert(threat.unit == state:unit("foe").id and threat.verb == "attack")
    assert(math.abs(threat.harm - 2 / 6) < 1e-6 and math.abs(threat.loss - 1 / 6) < 1e-6)
    assert(state:card("horse").type_name == "Cavalry" and state:card("horse").stats.move.value == 2)
end

function tests.undo_goes_back_over_the_bots_turn()
    local game, before = hm.Game(duel, {seed = 1, players = {"human", "greedy"}}), nil
    equal(false, game:undo())
    while game.turn == 1 do
        before = game.state
        game:play("end")
    end
    local after = game.state
    assert(game:undo() and game.state == before and #game.events == 0)
    assert(game:redo() and not game:redo() and game.state == after)
end

function tests.a_save_and_a_copy_go_on_as_the_game_does()
    local game = hm.Game("operational/hex", {seed = 0xffffffffffffffffULL, players = "human,random"})
    game:step()
    game:save("gué.yaml")
    equal(game:save(), harness.read("gué.yaml"))
    for _, each in ipairs {game, game:copy(), hm.Game.load("gué.yaml", {players = game.players})} do
        for _ = 1, 20 do each:step() end
        equal(game.hash, each.hash)
        equal(0xffffffffffffffffULL, each.seed)
    end
    equal("file", raised(game.save, game, "nowhere/game.yaml").status)
    assert(hm.Game(duel).seed ~= hm.Game(duel).seed)
end

function tests.a_game_in_slices_is_the_same_game()
    local sliced = hm.Game(duel, {seed = 7, players = "search:200", auto = false})
    equal("bot", sliced.awaits)
    while sliced.awaits ~= "nothing" do
        if sliced:think(50) == 0 then sliced:step() end
    end
    equal(joined(hm.Game(duel, {seed = 7, players = "search:200"}).history), joined(sliced.history))
end

function tests.a_campaign_goes_into_its_battles_and_out()
    for seed = 1, 20 do
        local game, has_fought = hm.Game("raid/horse-soldiers", {
            seed = seed, players = "random", auto = false, viewer = 0,
            overrides = {options = {battles = "checkerboard"}}}), false
        equal("Union", game.viewer)
        while game.awaits ~= "nothing" do
            local is_leaving = game.awaits == "report"
            assert(#game:step() > 0 or not is_leaving)
            has_fought = has_fought or game.scenario.rules == "checkerboard"
        end
        equal("raid", game.scenario.rules)
        if has_fought then return end
    end
    error("no battle was fought")
end

function tests.secrets_are_kept()
    local function told(viewer)
        local game, count = hm.Game("raid/grierson", {seed = 1, players = "random", auto = false, viewer = viewer}), 0
        for _ = 1, 100 do count = count + #game:step() end
        return count
    end
    assert(told(hm.SPECTATOR) < told(hm.UMPIRE))
    local whole = hm.Scenario("raid/grierson"):start()
    local view = whole:view(hm.SPECTATOR)
    assert(#view.units < #whole.units and view.viewer == hm.SPECTATOR and #view.links > 0)
    equal(view, view:guess(hm.Rng(1)):view(hm.SPECTATOR))
end

function tests.a_game_tells_and_draws_only_what_its_viewer_sees()
    local game = hm.Game("raid/horse-soldiers", {seed = 1, viewer = hm.SPECTATOR})
    game:step()
    local view = game:view(hm.SPECTATOR)
    equal(view:svg() .. view:text() .. view:json(), game:svg() .. game:text() .. game:json())
    assert(game:svg() ~= game.state:svg() and not game:json():find('"legal"') and game.state:json():find('"legal"'))
    assert(game:story() == game:story(hm.SPECTATOR) and game:story() ~= game:story(hm.UMPIRE))
end

function tests.seeking_keeps_the_steps_to_come_and_so_does_a_copy()
    local game = hm.Game(duel, {seed = 1, players = "random"})
    local ending, last = game.state, game.steps.last
    game:seek(0)
    for _, each in ipairs {game:copy(), game} do
        assert(each.state == duel:start() and each.steps.present == 0 and each.depth == 0)
        each:seek(last)
        equal(ending, each.state)
    end
    has("step", raised(game.seek, game, last + 1))
end

function tests.a_false_history_is_reported()
    local game = hm.Game(duel)
    game:play("move foot d4")
    equal(nil, game:verify())
    has("history.", hm.Game.parse((game:save():gsub("move foot d4", "move foot c3"))):verify().rule)
end

function tests.standing_orders_answer_a_move_that_awaits_a_reaction()
    local game, reaction = hm.Game("crossfire/first-volley", {seed = 1}), nil
    while not reaction do
        game:step()
        for _, action in ipairs(#game.path > 1 and game.legal or {}) do
            reaction = reaction or action.distance and action
        end
    end
    local stretches, side, step = game:stretches(reaction), game.to_act, game.steps.present
    assert(stretches[1][1] <= reaction.distance and reaction.distance <= stretches[#stretches][2])
    equal(2, raised(game.set_orders, game, side, "bot any\nsometimes any").line)
    game:set_orders(side, "never " .. game.scenario.decisions[1])
    equal("never any\n", game:orders(side))
    equal("pass", game.history[step + 1].intent)
end

function tests.what_an_interface_asks()
    local state, plane = duel:start(), hm.Game("onehour/bridge", {seed = 1})
    local route = state:route("move foot a3")
    equal("3 move foot c3", route.turns .. " " .. route.first)
    equal(0, #state:threats("foot", {place = "h1"}))
    equal(state:unit("foe").id, state:survey("foot")[state:place("d3").index + 1].unit)
    has("headquarters", joined(state:briefing(state:side("blue"))))
    equal("dice", state:apply("end"):factors("attack foot d5")[1].kind)
    equal(0, #state:reach("foot") + #state:arc("foot") + #state.path + #state:factors())
    assert(#plane:arc("line1") > 2 and plane:card("line1").stats.move.type == "length")
    equal(#plane:threats("line1"), #plane:threats("line1", {at = plane:unit("line1").at, facing = 0}))
end

function tests.states_and_actions_are_values()
    local start = duel:start()
    local move = start:action("MOVE foot D4")
    local moved, events = start:step(move)
    assert(start == duel:start() and start ~= moved and events[1].kind == "moved")
    equal(moved, hm.State.decode(duel, moved:encode()))
    equal(move, hm.Action.decode(duel, move:encode()))
    equal(move, start:action {verb = "move", unit = "foot", place = start:place("d4")})
    assert(move.text == "move foot d4" and move.intent == "move" and move.target == nil and move.point == nil)
    equal("guard", start:action {verb = "buy", choice = "infantry", variant = "guard"}.variant)
    equal(4, #start:legal_for("foot", "move")) -- a square each way
    assert(start:play_out(hm.Rng(1)).result and not start.result and start:is_legal(start:pick(hm.Rng(1))))
end

function tests.the_table_is_described()
    local state = duel:start()
    local foot = state:unit("foot")
    assert(state.table.layout == "squares" and #state.places == 64 and joined(state.sides) == "Blue | Red")
    assert(foot.title == "1er de ligne" and foot.arm == "infantry" and foot.facing == nil)
    assert(state:place(foot.place).name == "d3" and #state:outline(foot) == 4)
    equal("regular", state:attributes(foot).quality)
    has("hill", joined(state.features))
    has("<svg", state:svg())
    has('"Blue"', state:json())
    equal(state:text(), tostring(state))
end

function tests.bots_play_a_game_with_a_load_of_its_own()
    local game = hm.Game("duel.yaml")
    assert(game:is_legal(hm.Bot(duel, "greedy"):choose(game)))
    assert(#game:hints(2) == 2 and game:is_legal(game:hints(2)[2].action))
    equal("file", raised(hm.Bot, duel, "search", 0, "nowhere.yaml").status)
end

function tests.scenarios_are_changed_made_and_checked()
    equal('A "ford": {x}', hm.Scenario.load("duel.yaml", {name = 'A "ford": {x}'}).name)
    equal("France", hm.Scenario.parse(DUEL, {first = "France", sides = {[0] = {name = "France"}}}):start():side(0).name)
    equal(duel.fingerprint, hm.Scenario.parse(duel:text()).fingerprint)
    assert(hm.Scenario.make("onehour", {seed = 3}).fingerprint ~= hm.Scenario.make("onehour", {seed = 4}).fingerprint)
    has("picnic", raised(hm.Scenario.make, "onehour", {mission = "picnic"}))
    equal(0, #hm.Scenario.check(DUEL))
    local problems = hm.Scenario.check((DUEL:gsub("at: d%d", "at: z9")))
    assert(#problems == 2 and problems[1].line == 12 and problems[2].path == "sides[1].units[0].at")
    equal("ok", hm.Scenario.check((DUEL:gsub("Le gué", "Hill #3")))[1].status)
    equal("invalid", hm.Scenario.check("")[1].status)
end

function tests.files_come_from_the_host()
    local function read(path)
        local foot = path == "a.yaml" and 2 or 3
        return ("{format: 1, kind: army, rules: checkerboard, pieces: {infantry: %d}}"):format(foot)
    end
    equal(5, #hm.Scenario.parse(TWO_ARMIES, nil, read):start().all_units)
    has("a.yaml", raised(hm.Scenario.parse, TWO_ARMIES, nil, function() end))
    equal("no disk", raised(hm.Scenario.parse, TWO_ARMIES, nil, function() error("no disk", 0) end))
end

function tests.messages_are_translated_in_a_hot_loop_with_the_collector_running()
    local french = hm.Language(function(key)
        collectgarbage("step")
        return key == "checkerboard.moved" and "{unit} va à " .. "{place}"
    end)
    for _ = 1, 300 do
        equal("foot va à d4", tostring(hm.Game(duel, {language = french}):play("move foot d4")[1]))
    end
    local state = duel:start()
    equal("no words", raised(state.svg, state, hm.Language(function() error("no words", 0) end)))
end

function tests.what_a_game_gave_outlives_it()
    local lent, game = hm.Game(duel).handle, hm.Game("duel.yaml")
    local state, action = game.state, game.legal[1]
    game:close()
    game:close()
    collectgarbage()
    collectgarbage()
    equal(state.hash, hm.raw.hm_state_hash(lent))
    assert(state:apply(action) ~= state)
    has("closed", raised(game.play, game, action))
end

function tests.the_manuals_code_runs()
    local code = {}
    for block in harness.read("lua.md"):gmatch("```lua\n(.-)```") do code[#code + 1] = block end
    assert(#code > 0)
    assert(load(table.concat(code), "lua.md", "t", setmetatable({print = tostring}, {__index = _G})))()
end

os.exit(harness.run(tests))
