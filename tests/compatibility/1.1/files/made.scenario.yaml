format: 1
rules: onehour
name: The rearguard at Hazelstead
description: >-
  Red's rearguard stands at Hazelstead, to win time for the baggage.
  Blue's pursuit is strung out along the road.
meta: {seed: "7", points: 70, mission: rearguard, attacker: Blue}
options: {turn-limit: 12}

table: {width: 42, depth: 42}
terrain:
  - type: town
    polygon: &hazelstead
      [[17.75, 27.25], [18.25, 33.25], [24.25, 32.75], [23.75, 26.75]]
  - type: woods
    polygon: [[33, 9.75], [32.75, 11.25], [35, 11.75], [37.25, 15.5], [40.75, 15.5], [42, 15],
      [42, 12], [40.25, 11.75], [37.5, 9.25], [34.25, 9.5]]
  - type: hill
    name: Claymore Hill
    polygon: [[9.25, 36.75], [9, 38.25], [10.5, 39], [14, 39], [16.5, 39], [17.75, 38.25],
      [18, 36.75], [16.5, 36.25], [13, 36], [11, 36]]
  - type: woods
    polygon: [[15, 21.75], [14.75, 23.25], [16.25, 24.5], [19.25, 24], [21, 22.25], [21, 19.75],
      [19.5, 18], [16, 20.75]]
  - type: hill
    name: Ferndon Ridge
    polygon: [[24.25, 15.75], [23.75, 17.25], [25.25, 18], [28.75, 20.5], [31.25, 21.25], [33, 20.25],
      [33.5, 18.75], [32, 17.75], [28.5, 14.75], [25.5, 15.5]]
zones:
  Hazelstead: {polygon: *hazelstead}

first: Red
sides:
  - name: Blue
    edge: south
    meta: {points: 81}
    units:
      - {type: commander, at: [21, 2]}
      - {type: infantry, quality: veteran, at: [7.5, 4.5]}
      - {type: skirmishers, at: [12, 2], arrives: {turn: 3}}
      - {type: infantry, at: [12, 4.5]}
      - {type: infantry, quality: levy, at: [16.5, 2], arrives: {turn: 3}}
      - {type: infantry, at: [16.5, 4.5]}
      - {type: skirmishers, at: [16.5, 7]}
      - {type: artillery, at: [21, 4.5]}
      - {type: infantry, at: [25.5, 4.5]}
      - {type: cavalry, at: [30, 4.5]}
  - name: Red
    edge: north
    meta: {points: 55}
    units:
      - {type: commander, at: [27, 31]}
      - {type: infantry, quality: levy, at: [13.5, 28.5]}
      - {type: infantry, at: [18, 28.5]}
      - {type: infantry, at: [22.5, 28.5]}
      - {type: skirmishers, at: [27, 26]}
      - {type: artillery, at: [27, 28.5]}
      - {type: cavalry, at: [36, 28.5]}

scoring:
  - {side: Blue, destroys: {side: Red}, points: 1}
  - {side: Red, destroys: {side: Blue}, points: 1}
  - {side: Blue, holds: Hazelstead, points: 2, each: game}
triggers:
  - name: Time is won
    at: turn-end
    when: {all: [{turn: {from: 4, every: 4}}, {holds: Hazelstead, side: Red}]}
    repeat: true
    do:
      - {say: More of the baggage gets away}
      - {score: {side: Red, points: 1}}
