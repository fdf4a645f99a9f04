format: 1
rules: operational
name: Meeting on squares
description: Two equal armies meet across a ridge and a farm. Eliminate five of the enemy's eight units.
grid: squares
map: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . & . . . ^ . .
  . & . # # . & .
  . . ^ . . . & .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
sides:
  - name: Blue
    edge: south
    regiments: [[guard1, guard2]]
    units:
      - {id: marshal, type: commander, at: d1}
      - {id: guard1, type: regular, at: d2}
      - {id: guard2, type: regular, at: e2}
      - {id: swiss, type: regular, at: c2}
      - {id: levy, type: militia, at: c1}
      - {id: jaegers, type: irregular, at: b2}
      - {id: guns, type: artillery, at: f2}
      - {id: legion, type: dragoons, at: e1}
      - {id: hussars, type: cavalry, at: f1}
  - name: Red
    edge: north
    regiments: [[line1, line2]]
    units:
      - {id: general, type: commander, at: e9}
      - {id: line1, type: regular, at: e8}
      - {id: line2, type: regular, at: d8}
      - {id: scots, type: regular, at: f8}
      - {id: militia, type: militia, at: f9}
      - {id: rangers, type: irregular, at: g8}
      - {id: battery, type: artillery, at: c8}
      - {id: yeomen, type: dragoons, at: d9}
      - {id: lancers, type: cavalry, at: c9}
