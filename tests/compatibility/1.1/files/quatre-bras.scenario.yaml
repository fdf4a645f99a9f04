# Quatre Bras, 16 June 1815. A turn is about half an hour, from two in the afternoon until dusk.
#
# Sources: the ground, the forces and their hours are from general knowledge of the battle, and follow
# no one book.
#
# Liberties: a unit is about a brigade, and both armies are pared down. Only skirmishers can enter
# woods in these rules, so the brigades that fought through Bossu are skirmishers. The farms are towns,
# the roads are only drawn, and the Gemioncourt brook is a stream. D'Erlon's corps marched between two
# battles and fought in neither; here one brigade of it may come.
format: 1
rules: onehour
name: Quatre Bras
description: >-
  Ney must take the crossroads before Wellington's army gathers there. Whoever alone holds it at dusk
  wins, and failing that, whoever has lost less.
table: {width: 42, depth: 36}
options: {turn-limit: 14, bases-in-depth: true}
data:
  terrain:
    road: {symbol: ".", colour: "#d8c9a3", open: true}
    rye: {symbol: '"', colour: "#e3d98b", open: true}
terrain:
  - {type: rye, polygon: [[23, 19], [33, 18], [33, 20.5], [23, 25]]}
  - {type: hill, polygon: [[15, 3], [29, 2], [31, 6], [25, 8], [16, 7]]}
  - {type: road, line: [[21, 0], [21, 14], [20, 27], [20, 36]], width: 1}
  - {type: road, line: [[0, 29], [20, 27], [42, 18]], width: 1}
  - {type: woods, name: Bossu, polygon: [[6, 12], [11, 11], [14, 17], [16, 25], [11, 26], [7, 20]]}
  - {type: town, name: Gemioncourt, polygon: [[23, 10.5], [27, 10.5], [27, 13.5], [23, 13.5]]}
  - {type: town, name: Piraumont, polygon: [[37, 7], [41, 7], [41, 10], [37, 10]]}
  - {type: stream, line: [[20, 15], [28, 15.5], [35, 15]], width: 0.6}
  - {type: lake, name: Materne, at: [36.5, 15], diameter: 3.5}
  - {type: bridge, line: [[21, 14], [21, 16]], width: 2}
objectives:
  - {name: crossroads, at: [20, 27], diameter: 4}
first: French
sides:
  - name: French
    colour: "#2f5fb3"
    edge: south
    victory: {hold: crossroads}
    units:
      - {id: ney, type: commander, at: [21, 3]}
      - {id: husson, type: infantry, at: [32, 8]}
      - {id: campi, type: infantry, at: [27, 7]}
      - {id: gauthier, type: infantry, at: [17, 8]}
      - {id: jamin, type: infantry, at: [12, 7]}
      - {id: pire, type: cavalry, at: [16, 4]}
      - {id: battery, type: artillery, at: [22, 6]}
      - {id: bauduin, type: skirmishers, at: [10, 1], arrives: {turn: 3}}
      - {id: soye, type: infantry, at: [17, 1], arrives: {turn: 3}}
      - {id: kellermann, type: cavalry, tags: [cuirassiers], at: [17, 1], arrives: {turn: 7}}
      - {id: durutte, type: infantry, at: [26, 1], arrives: later}
  - name: Allies
    colour: "#b3322f"
    edge: north
    victory: {hold: crossroads}
    units:
      - {id: orange, type: commander, at: [20, 30]}
      - {id: bijlandt, type: infantry, quality: levy, at: [19, 21]}
      - {id: weimar, type: skirmishers, at: [11, 17]}
      - {id: stevenart, type: artillery, at: [24, 26]}
      - {id: pack, type: infantry, tags: [picton], at: [20, 35], arrives: {turn: 3}}
      - {id: kempt, type: infantry, tags: [picton], at: [25, 35], arrives: {turn: 3}}
      - {id: merlen, type: cavalry, quality: levy, at: [2, 29], facing: 90, arrives: {turn: 3}}
      - {id: brunswick, type: infantry, quality: levy, at: [20, 35], arrives: {turn: 5}}
      - {id: halkett, type: infantry, at: [2, 29], facing: 90, arrives: {turn: 7}}
      - {id: guards, type: skirmishers, quality: veteran, at: [2, 29], facing: 90, arrives: {turn: 10}}
house-rules:
  - {name: Tall rye, roll: fire, add: -1, target: {terrain: rye}, distance: {from: 3}}
  - {name: Cuirassiers, roll: melee, add: +1, attacker: {tag: cuirassiers}}
  - {name: Peninsular veterans, roll: rally, add: +1, units: {tag: picton}}
  - {name: Dusk, stat: range, set: 12, units: {arm: artillery}, when: {turn: {from: 13}}}
triggers:
  - name: Picton
    when: {turn: 3}
    do: [{say: Picton's division comes down the Brussels road}]
  - name: D'Erlon
    when: {turn: {from: 8, to: 10}}
    chance: {faces: 6, needed: 6}
    do:
      - {arrive: {id: durutte}}
      - {say: "D'Erlon has turned back from Ligny in time"}
