format: 1
rules: operational
name: Meeting on hexes
description: Two equal armies meet among woods and a village. Eliminate five of the enemy's eight units.
grid: hexes
map: |
  . . . . . . . .
   . . . . . . . .
  . & . . . . . .
   . . . . . . ^ .
  & . . # . . . .
   . . . . . . ^ .
  . & . . . . . .
   . . . . . . . .
  . . . . . . . .
# Every unit of a front line has an empty tile behind it to retreat to.
sides:
  - name: Blue
    edge: south
    regiments: [[guard1, guard2]]
    units:
      - {id: marshal, type: commander, at: d1}
      - {id: guard1, type: regular, at: c2}
      - {id: guard2, type: regular, at: d2}
      - {id: swiss, type: regular, at: f2}
      - {id: levy, type: militia, at: b1}
      - {id: jaegers, type: irregular, at: b2}
      - {id: guns, type: artillery, at: e2}
      - {id: legion, type: dragoons, at: f1}
      - {id: hussars, type: cavalry, at: h1}
  - name: Red
    edge: north
    regiments: [[line1, line2]]
    units:
      - {id: general, type: commander, at: d9}
      - {id: line1, type: regular, at: c8}
      - {id: line2, type: regular, at: d8}
      - {id: scots, type: regular, at: f8}
      - {id: militia, type: militia, at: b9}
      - {id: rangers, type: irregular, at: b8}
      - {id: battery, type: artillery, at: e8}
      - {id: yeomen, type: dragoons, at: f9}
      - {id: lancers, type: cavalry, at: h9}
