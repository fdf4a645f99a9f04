-- Beside the table: the question, the buttons and the log. And the tip under the pointer.
local Battle = require "battle"
local board = require "board"
local orders = require "orders"
local ui = require "ui"

local panel = {WIDTH = 340}
local PAD, ROW, SLOTS = 16, 31, 10
local INNER = panel.WIDTH - 2 * PAD
local TIP_WIDTH, GUESSES, MOST_OUTCOMES = 290, 20, 6
local INKS = {phase = ui.GOLD, ended = ui.GOLD, removed = ui.ORANGE, dice = ui.FADED, modifier = ui.FADED}

local function banner(text, x, y, rgb, ink)
    local height = ui.height(text, INNER - 20, ui.normal) + 18
    ui.box(x, y, INNER, height, rgb)
    ui.text(text, x + 10, y + 9, INNER - 20, ui.normal, ink)
    return y + height + 8
end

-- A choice among actions; or else those that need a button, and the units that are off the table.
local function offers(battle)
    local list = {}
    for i, action in ipairs(battle.choices or orders.unaimed(battle)) do
        list[i] = {action.text, function() battle:play(action) end}
    end
    for _, unit in ipairs(battle.choices and {battle.choices.or_select or nil} or orders.actors(battle)) do
        if battle.choices or unit.status ~= "in-play" then
            local is_selected = battle.selected and battle.selected.id == unit.id
            list[#list + 1] = {unit.name, function() battle:select(unit.id) end, is_selected}
        end
    end
    if #list <= SLOTS then return list end
    local first = battle.page % math.ceil(#list / (SLOTS - 1)) * (SLOTS - 1) + 1
    list = {unpack(list, first, math.min(#list, first + SLOTS - 2))}
    list[#list + 1] = {"More...", function() battle.page = battle.page + 1 end}
    return list
end

local function draw_log(battle, x, top, bottom)
    ui.box(x, top, INNER, bottom - top, ui.NIGHT)
    for i = #battle.log, 1, -1 do
        local event = battle.log[i]
        bottom = bottom - ui.height(tostring(event), INNER - 16, ui.small) - 4
        if bottom < top + 8 then break end
        ui.text(tostring(event), x + 8, bottom - 2, INNER - 16, ui.small, INKS[event.kind] or ui.PAPER)
    end
end

function panel.draw(battle)
    local width, height = love.graphics.getDimensions()
    local x, view = width - panel.WIDTH + PAD, battle.view
    ui.box(x - PAD, 0, panel.WIDTH, height, ui.PANEL, 0)
    local y = ui.text(battle.scenario.name, x, PAD, INNER, ui.large, ui.GOLD) + 6
    ui.box(x, y + 2, 12, 12, battle.sides[battle.side + 1].colour, 3)
    local stage = (view.turn > 0 and "Turn " .. view.turn or "Set-up") .. ", " .. view.phase
    y = ui.text(("You are %s. %s"):format(battle.me, stage), x + 20, y, INNER - 20, ui.normal, ui.FADED) + 10
    if view.result then
        y = banner(tostring(view.result), x, y, ui.GOLD, ui.INK)
    elseif battle.is_my_turn then
        y = banner(battle.choices and "Which do you mean?" or tostring(view.prompt), x, y, ui.PAPER, ui.INK)
    else
        y = banner("Waiting for the enemy and the dice...", x, y, ui.BUTTON, ui.PAPER)
    end
    if battle.refusal then y = banner(battle.refusal.message, x, y, ui.RED, 0xffffff) end

    local list, half = offers(battle), (INNER + 6) / 2
    for i, offer in ipairs(list) do
        ui.button(offer[1], x + (i - 1) % 2 * half, y + math.floor((i - 1) / 2) * ROW, half - 6, offer[2], offer[3])
    end
    draw_log(battle, x, y + math.ceil(#list / 2) * ROW + 4, height - PAD - ROW - 4)

    y = height - PAD - 26
    ui.button("Undo", x, y, 62, function() battle:undo() end)
    ui.button("Play for me", x + 68, y, 110, function() battle:delegate() end)
    ui.button("Fast", x + 184, y, 56, function() Battle.is_fast = not Battle.is_fast end, Battle.is_fast)
    ui.button("Menu", x + 246, y, 62, panel.leave)
end

local function odds_lines(battle, action)
    local ok, outcomes = pcall(battle.view.odds, battle.view, action, GUESSES)
    if not ok then return {action.text, outcomes.message} end
    table.sort(outcomes, function(a, b) return a.probability > b.probability end)
    local lines = {action.text}
    for i = 1, math.min(#outcomes, MOST_OUTCOMES) do
        lines[i + 1] = ("%.0f%%  %s"):format(100 * outcomes[i].probability, outcomes[i].summary)
    end
    return lines
end

local function card_lines(battle, unit)
    local card, parts = battle.view:card(unit), {}
    for i, stat in ipairs(card.stats) do
        parts[i] = stat.type == "length"
            and ("%s %g%s"):format(stat.title, stat.value / battle.table.length_unit, battle.table.length_name)
            or ("%s %d"):format(stat.title, stat.value)
    end
    local marks = {}
    for name, value in pairs(battle.view:attributes(unit)) do
        if value and value ~= 0 then marks[#marks + 1] = value == true and name or name .. " " .. value end
    end
    table.sort(marks)
    return {("%s: %s"):format(unit.title ~= "" and unit.title or unit.name, card.type_name),
            table.concat(parts, ", "), table.concat(marks, ", ")}
end

local function place_text(battle, place)
    local parts = {place.name}
    for _, feature in ipairs(battle.features) do
        if feature.place == place.index then parts[#parts + 1] = feature.name ~= "" and feature.name or feature.type end
    end
    return table.concat(parts, ", ")
end

-- The odds of the attack that a click would make, or else the card of the unit under the pointer.
function panel.draw_tip(battle)
    local action, unit = board.meant[1], board.pointed and board.pointed.unit
    local place = board.pointed and board.pointed.place
    if place then ui.text(place_text(battle, place), 8, love.graphics.getHeight() - 16, 600, ui.small, ui.PAPER) end
    local lines = action and action.intent == "attack" and odds_lines(battle, action)
        or unit and card_lines(battle, unit)
    panel.tip = lines and table.concat(lines, "\n", 2)
    if not lines then return end
    local height = ui.height(lines[1], TIP_WIDTH, ui.normal) + ui.height(panel.tip, TIP_WIDTH, ui.small) + 20
    local x, y = love.mouse.getPosition()
    x, y = x + 22, math.min(y + 18, love.graphics.getHeight() - height)
    ui.box(x, y, TIP_WIDTH + 20, height, ui.NIGHT, 5, 0.93)
    y = ui.text(lines[1], x + 10, y + 8, TIP_WIDTH, ui.normal, ui.GOLD)
    ui.text(panel.tip, x + 10, y + 4, TIP_WIDTH, ui.small, ui.PAPER)
end

return panel
