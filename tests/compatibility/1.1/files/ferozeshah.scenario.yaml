# A hex is about 300 metres, and a unit a brigade or a strong regiment. Turns 1 to 5 are the evening,
# 6 to 8 the night, and the rest the second day. docs/rules/operational.md gives the sources and the liberties.
format: 1
rules: operational
name: Ferozeshah
description: >-
  21 and 22 December 1845. Gough storms Lal Singh's entrenched camp at dusk, lies out all night, and
  must finish the work before Tej Singh's army comes up, if it does.
options: {turn-limit: 16, attached-commanders: true, break-above: 70}
data:
  terrain:
    works: {name: entrenchment, symbol: "=", colour: "#8f7b58", cost: 2, cover: true, footing: strong}
    camp: {symbol: "n", colour: "#e9e0cf", cost: 1, footing: open}
    ashes: {symbol: "x", colour: "#6f6a66", cost: 2, footing: open}
  types:
    sepoys: {arm: infantry, move: 2, range: 2, shoot: +1, melee: 0, symbol: S, prefix: sep}
    ghorchurras: {arm: cavalry, move: 4, melee: 0, symbol: H, prefix: horse}

map: |
  . . . . . . . . . . . & &
   . . . . . . . . . . . . &
  . . . . . n n n . . . . .
   . . . = n n n = . . . . .
  . . . . = n # n = . . . .
   . . . = n n n = . . . & .
  . . . . = n n = . . . . .
   . . . . = = = . . . . . .
  & . . . . . . . . . . . .
   & . . . . . . . . . . . &
  & & . . . . . . . . . & &
   & & . . . . . . # . & & &

zones:
  village: {at: g8, holder: Sikhs}
  camp: {at: [f10, g10, h10, e9, f9, g9, f8, h8, e7, f7, g7, f6, g6], holder: Sikhs}
  magazine: [f7]
objectives:
  - {at: g8, name: Ferozeshah, holder: Sikhs}

sides:
  - name: British
    colour: "#b22222"
    initiative: +1
    units:
      - {id: gough, name: Gough, type: commander, at: h2}
      - {id: hardinge, name: Hardinge, type: commander, at: e2}
      - {id: foot29, name: 29th Foot, type: regular, at: i3, tags: [european]}
      - {id: foot80, name: 80th Foot, type: regular, at: h3, tags: [european]}
      - {id: europeans, name: 1st Bengal Europeans, type: regular, at: f3, tags: [european]}
      - {id: foot9, name: 9th Foot, type: regular, at: e3, tags: [european]}
      - {id: foot50, name: 50th Foot, type: regular, at: f1, tags: [european]}
      - {id: gilbert, type: sepoys, at: j3}
      - {id: wallace, type: sepoys, at: d3}
      - {id: smith, type: sepoys, at: g1}
      - {id: dragoons3, name: 3rd Light Dragoons, type: cavalry, at: j2, tags: [european]}
      - {id: horse-guns, type: artillery, at: g3}
      - {id: field-guns, type: artillery, at: g2}
      - {id: littler, name: Littler, type: commander, at: a5, arrives: {turn: 2}}
      - {id: foot62, name: 62nd Foot, type: regular, at: a5, facing: ne, tags: [european], arrives: {turn: 2}}
      - {id: ashburnham, type: sepoys, at: b4, facing: ne, arrives: {turn: 2}}
  - name: Sikhs
    colour: "#d99a1c"
    initiative: +2
    units:
      - {id: lal-singh, name: Lal Singh, type: commander, at: f8, tags: [lal]}
      - {id: ain1, type: regular, at: e5}
      - {id: ain2, type: regular, at: g5}
      - {id: ain3, type: regular, at: d7, facing: sw}
      - {id: ain4, type: regular, at: h7, facing: se}
      - {id: levies, type: militia, at: g8}
      - {id: battery1, type: artillery, at: f5}
      - {id: battery2, type: artillery, at: e6, facing: sw}
      - {id: battery3, type: artillery, at: h6, facing: se}
      - {id: horse1, type: ghorchurras, at: f10, tags: [lal]}
      - {id: horse2, type: ghorchurras, at: h10, tags: [lal]}
      - {id: tej-singh, name: Tej Singh, type: commander, at: a11, contingent: tej, tags: [tej], arrives: later}
      - {id: ain5, type: regular, at: a11, facing: se, contingent: tej, tags: [tej], arrives: later}
      - {id: ain6, type: regular, at: a10, facing: se, contingent: tej, tags: [tej], arrives: later}
      - {id: horse3, type: ghorchurras, at: b12, facing: se, contingent: tej, tags: [tej], arrives: later}
      - {id: battery4, type: artillery, at: b11, facing: se, contingent: tej, tags: [tej], arrives: later}

house-rules:
  - {name: Heavier metal, roll: fire, add: +1, attacker: {side: Sikhs, arm: artillery}}
  - {name: Darkness, stat: range, set: 1, units: {arm: infantry}, when: {flag: night}}
  - {name: Firing blind, roll: attack, add: -2, when: {flag: night}}
  - {name: Lost in the dark, roll: initiative, dice: -1, when: {flag: night}}
  - {name: A night's rest, roll: rally, add: +2, when: {flag: night}}
  - {name: No shot left, stat: range, set: 0, units: {side: British, arm: artillery}, when: {turn: {from: 12}}}

triggers:
  - name: The magazine
    when: {turn: {from: 3, to: 8}}
    chance: {faces: 6, needed: 6}
    do:
      - {set: {units: {in: camp}, attributes: {disordered: true}}}
      - {terrain: {zone: magazine, type: ashes}}
      - {say: A magazine blows up in the middle of the camp}
  - name: Nightfall
    when: {turn: 6}
    do: [{flag: night}, {say: Night falls on the burning camp}]
  - name: Lal Singh
    when: {flag: night}
    chance: {faces: 6, needed: 6}
    do: [{withdraw: {tag: lal}}, {say: Lal Singh rides off with his horsemen}]
  - name: Dawn
    when: {turn: 9}
    do:
      - {clear: night}
      - {set: {units: {near: {units: {arm: command}, within: 2}}, attributes: {disordered: false}}}
      - {say: The generals have formed their men again by dawn}
  - name: Tej Singh comes
    when: {turn: {from: 11}}
    chance: {faces: 6, needed: 4}
    do: [{arrive: {tag: tej}}, {say: The dust in the west is a second Sikh army}]
  - name: Tej Singh goes
    at: turn-end
    when: {count: {tag: tej}, at-least: 1, holds: village, side: British}
    chance: {faces: 6, needed: 5}
    do: [{withdraw: {tag: tej}}, {say: Tej Singh finds the camp lost and turns back}]

scoring:
  - {side: British, holds: village, points: 6, each: game}
  - {side: British, destroys: {arm: artillery}, points: 2}
  - {side: British, destroys: {not: {arm: artillery}}, points: 1}
  - {side: Sikhs, holds: village, points: 6, each: game}
  - {side: Sikhs, destroys: {tag: european}, points: 2}
  - {side: Sikhs, destroys: {not: {tag: european}}, points: 1}
victory: {margin: 2}
