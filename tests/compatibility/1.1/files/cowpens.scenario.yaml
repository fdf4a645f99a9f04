# 17 January 1781. Morgan's order of battle follows Charles Campbell's History of the Colony and
# Ancient Dominion of Virginia; the rest is from general knowledge.
# Liberties: a piece is about fifty men, the field is turned about, the two knolls are one, the
# flanking woods and creeks are drawn in, and the militia who come back are fresh pieces.
format: 1
rules: boardless
name: Cowpens
description: >-
  Morgan's militia are to fire twice and retire, and draw Tarleton on to the Continentals behind.
  Each piece destroyed scores 1, and the knoll scores 3 at the end.
period: american-revolution
table: {width: 24, depth: 32}
options: {canister: true, turn-limit: 12}
first: British
terrain:
  - {type: hill, name: The knoll, polygon: [[7, 8], [9, 6.5], [15, 6.5], [17, 8], [15, 10], [9, 10]]}
  - {type: woods, polygon: [[0, 12], [3, 13], [4, 18], [2, 22], [0, 22]]}
  - {type: woods, polygon: [[24, 14], [21, 15], [20.5, 20], [22, 24], [24, 24]]}
  - {type: stream, name: Suck Creek, line: [[0, 5], [2, 8], [2.5, 11]], width: 1}
  - {type: stream, name: Island Creek, line: [[24, 7], [22, 10], [22, 13]], width: 1}
zones:
  knoll: {polygon: [[7, 8], [9, 6.5], [15, 6.5], [17, 8], [15, 10], [9, 10]]}
sides:
  - name: Americans
    edge: south
    nation: united-states
    headquarters: [12, 2.5]
    units:
      - {type: light-infantry, quality: militia, at: [8, 18], tags: [riflemen]}
      - {type: light-infantry, quality: militia, at: [12, 18], tags: [riflemen]}
      - {type: light-infantry, quality: militia, at: [16, 18], tags: [riflemen]}
      - {type: infantry, quality: militia, at: [7, 14], tags: [pickens]}
      - {type: infantry, quality: militia, at: [9, 14], tags: [pickens]}
      - {type: infantry, quality: militia, at: [11, 14], tags: [pickens]}
      - {type: infantry, quality: militia, at: [13, 14], tags: [pickens]}
      - {type: infantry, quality: militia, at: [15, 14], tags: [pickens]}
      - {type: infantry, quality: militia, at: [17, 14], tags: [pickens]}
      - {type: infantry, at: [8.5, 8.5], tags: [howard]}
      - {type: infantry, at: [9.9, 8.5], tags: [howard]}
      - {type: infantry, quality: guard, at: [11.3, 8.5], tags: [howard]}
      - {type: infantry, quality: guard, at: [12.7, 8.5], tags: [howard]}
      - {type: infantry, at: [14.1, 8.5], tags: [howard]}
      - {type: infantry, at: [15.5, 8.5], tags: [howard]}
      - {id: washington, name: Washington's dragoons, type: cavalry, at: [16, 4]}
      - {type: cavalry, at: [14.7, 4.8]}
      - {id: mccall, name: McCall's horse, type: light-cavalry, at: [17.5, 4]}
      - {type: infantry, quality: militia, count: 5, at: [5, 9], tags: [rallied], arrives: later}
  - name: British
    edge: north
    nation: britain
    headquarters: [12, 30]
    units:
      - {type: light-infantry, at: [6, 27]}
      - {type: light-infantry, at: [7.3, 27]}
      - {type: infantry, at: [8.6, 27]}
      - {type: infantry, at: [9.9, 27]}
      - {type: light-artillery, at: [11.3, 27]}
      - {type: light-artillery, at: [12.7, 27]}
      - {type: infantry, at: [14.1, 27]}
      - {type: infantry, at: [15.4, 27]}
      - {type: infantry, at: [16.7, 27]}
      - {type: infantry, at: [18, 27]}
      - {type: light-cavalry, at: [4, 27]}
      - {type: light-cavalry, at: [20, 27]}
      - {type: infantry, quality: guard, count: 2, at: [18, 30], tags: [reserve], arrives: later}
      - {type: light-cavalry, count: 2, at: [6, 30], tags: [reserve], arrives: later}
house-rules:
  - {name: Aim at the officers, roll: fire, add: 1, attacker: {tag: [riflemen, pickens]}}
  - {name: Rifles, stat: range, add: 1, units: {tag: riflemen}}
  - {name: Behind the trees, roll: attack, add: -2, target: {tag: riflemen}}
  - name: Let them come on
    stat: move
    set: 0
    units: {side: Americans, arm: infantry}
    when: {not: {flag: militia-retired}}
  - {name: Marching since three, roll: moves, dice: -2, units: {side: British}, when: {turn: {from: 5}}}
triggers:
  - name: The riflemen fall back
    at: turn-end
    when: {count: {tag: riflemen, near: {units: {side: British}, within: 8}}, at-least: 1}
    do:
      - {withdraw: {tag: riflemen}}
      - {say: The riflemen slip back through the trees}
  - name: The second volley
    at: turn-end
    when: {flag: first-volley}
    do:
      - {withdraw: {tag: pickens}}
      - {flag: militia-retired}
      - {arrive: {tag: reserve}}
      - {say: "The militia file off. Tarleton takes it for a rout, and calls up the 71st"}
  - name: The first volley
    at: turn-end
    when:
      any:
        - {count: {tag: pickens, near: {units: {side: British}, within: 8}}, at-least: 1}
        - {lost: {tag: pickens}, at-least: 1}
    do: [{flag: first-volley}]
  - name: Pickens rallies the militia
    when: {all: [{flag: militia-retired}, {lost: {tag: pickens}, at-most: 5}]}
    chance: {faces: 6, needed: 4}
    do:
      - {arrive: {tag: rallied}}
      - {say: The militia come round the knoll and back into the fight}
scoring:
  - {side: Americans, destroys: {side: British}, points: 1}
  - {side: British, destroys: {side: Americans}, points: 1}
  - {side: Americans, holds: knoll, points: 3, each: game}
  - {side: British, holds: knoll, points: 3, each: game}
