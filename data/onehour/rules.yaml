# The numbers of a Napoleonic variant of Neil Thomas's One-Hour Wargames. Lengths are in inches, and
# angles in degrees. Those marked "ours" are this project's, where the variant gives none.
format: 1
kind: data
rules: onehour

table: {width: 36, depth: 36} # ours

types: # each width, depth and cost is ours
  infantry:
    {name: Infantry, arm: infantry, symbol: I, prefix: inf, cost: 10, bases: 2, width: 4, depth: 1, move: 9, last-base-move: 6, range: 6}
  skirmishers:
    {name: Skirmishers, arm: infantry, open-order: true, symbol: S, prefix: skirm, cost: 4, bases: 1, width: 4, depth: 1, move: 9, range: 6, fire: -1}
  cavalry:
    {name: Cavalry, arm: cavalry, symbol: C, prefix: cav, cost: 10, bases: 2, width: 4, depth: 1, move: 12}
  artillery:
    {name: Artillery, arm: artillery, symbol: A, prefix: gun, cost: 9, bases: 1, width: 2, depth: 2, move: 6, range: 24, close-range: 6, long-fire: -1}
  commander:
    {name: Commander, arm: command, symbol: G, prefix: general, cost: 4, bases: 1, width: 1, depth: 1, move: 12}

premiums: # per cent of a cost; ours
  quality: {veteran: +20, levy: -20}

die: 3

resolve: # the hits that cost a base
  regular: {open: 4, cover: 6}
  veteran: {open: 5, cover: 7}
  levy: {open: 3, cover: 5}

events: [confusion, initiative, ammunition-shortage, rally, demoralisation, reserves]
command-range: 12

clearance: 1 # from the enemy; ours
arc: 45 # of fire, to either side
escort-range: 1 # within which infantry saves guns from a charge

charge:
  pivot: 45
  counter: 3
  retire: 6
  hampered: -1 # against cavalry, or uphill
  massed: +1
  massed-bases: 2
  multiplier: 2 # against a flank, a rear or skirmishers

square:
  bases: 2
  fire: -1 # ours

qualities:
  veteran: {name: Veteran}
  regular: {name: Regular}
  levy: {name: Levy}

terrain: # what is cover, what is open and what blocks sight are ours
  woods:
    name: Woods
    symbol: "&"
    colour: "#5d8a4e"
    barred-to: [infantry, cavalry, artillery, command]
    cover: true
    blocks-sight: true
  town:
    name: Town
    symbol: "#"
    colour: "#b08a7c"
    no-halt-for: [cavalry, artillery, command]
    cover: true
    blocks-sight: true
    all-round-fire: true
    fire: -1
  hill: {name: Hill, symbol: "^", colour: "#c4a86a", hill: true, open: true, blocks-sight: true}
  difficult:
    {name: Difficult ground, symbol: "%", colour: "#a9a377", barred-to: [cavalry, artillery, command]}
  marsh:
    name: Marsh
    symbol: ","
    colour: "#7fa89a"
    barred-to: &everyone [infantry, skirmishers, cavalry, artillery, command]
  lake: {name: Lake, symbol: "o", colour: "#5b9bd0", barred-to: *everyone}
  river:
    {name: River, symbol: "~", colour: "#5b9bd0", water: true, barred-to: *everyone, crossed-at: [bridge, ford]}
  stream:
    {name: Stream, symbol: "-", colour: "#9cc7e4", water: true, barred-to: [artillery], crossed-at: [bridge]}
  bridge: {name: Bridge, symbol: "=", colour: "#a9865b", open: true}
  ford: {name: Ford, symbol: ":", colour: "#c9dcd8", open: true}

options:
  turn-limit: 15 # ours
  bases-in-depth: false
