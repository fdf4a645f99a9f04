# Every optional key, on a board so small that the fighting starts at once.
format: 1
rules: operational
umpire: true
grid: hexes
board: {columns: 5, rows: 5}
terrain: {forest: [a3], hill: [d4], town: [c3]}
options: {turn-limit: 4, melee-lock: true, opposed-rolls: true}
objectives:
  - {at: c3, name: farm, holder: Red}
  - e3
sides:
  - name: Blue
    edge: south
    initiative: +1
    objectives-to-win: 2
    regiments: [[first, second]]
    units:
      - {type: commander, at: a1}
      - {id: first, type: regular, at: b2}
      - {id: second, type: regular, at: c2, facing: ne}
      - {type: artillery, at: d1}
      - {type: cavalry, at: e2}
  - name: Red
    edge: north
    units:
      - {type: commander, at: c5}
      - {type: irregular, at: b4}
      - {type: militia, at: c3}
      - {type: dragoons, at: d4, attributes: {disordered: true}}
