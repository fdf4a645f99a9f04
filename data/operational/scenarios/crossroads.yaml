format: 1
rules: operational
name: The crossroads
description: >-
  A small professional army attacks a larger one of mixed quality for a village, a ridge and a mill.
  Hold all three at the end of a turn to win at once, or the most of them after twelve turns.
  Both optional rules are in use.
grid: hexes
options: {turn-limit: 12, melee-lock: true, opposed-rolls: true}
map: |
  . . . . . . . . .
   . . . . . . . & .
  . & . . . . . . .
   & & . . . . . . .
  . . . . . . . # .
   . . . . # . . . .
  . ^ . . # . . . &
   ^ ^ . . . . . & &
  . . . . . . . . .
   . . . . . ^ . . .
  . & . . . . . . .
   . . . . . . . . .
objectives:
  - {at: e6, name: the village}
  - {at: b6, name: the ridge}
  - {at: h8, name: the mill}
sides:
  - name: Blue
    edge: south
    objectives-to-win: 3
    regiments: [[guard1, guard2], [line1, line2]]
    units:
      - {id: marshal, type: commander, at: d1}
      - {id: guard1, type: regular, at: c2}
      - {id: guard2, type: regular, at: d2}
      - {id: line1, type: regular, at: e2}
      - {id: line2, type: regular, at: f2}
      - {id: jaegers, type: irregular, at: g2}
      - {id: battery, type: artillery, at: e1}
      - {id: lancers, type: cavalry, at: c1}
      - {id: legion, type: dragoons, at: f1}
  - name: Red
    edge: north
    initiative: +1
    objectives-to-win: 3
    regiments: [[fus1, fus2]]
    units:
      - {id: general, type: commander, at: e12}
      - {id: fus1, type: regular, at: d11}
      - {id: fus2, type: regular, at: e11}
      - {id: scots, type: regular, at: f11}
      - {id: levy, type: militia, at: g11}
      - {id: militia, type: militia, at: c11}
      - {id: rangers, type: irregular, at: h11}
      - {id: guns, type: artillery, at: d12}
      - {id: hussars, type: cavalry, at: c12}
      - {id: yeomen, type: dragoons, at: f12}
