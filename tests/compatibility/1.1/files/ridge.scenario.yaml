format: 1
rules: operational
name: A ridge and a farm
grid: squares
options: {turn-limit: 8}
terrain: {hill: [c7, d7, e7, f7], town: [d5], forest: [h6, a4]}
zones:
  ridge: {from: c7, to: f7}
  farm: [d5]
sides:
  - name: French
    units:
      - {id: ney, type: commander, at: d1}
      - {id: ligne, type: regular, at: d2}
      - {id: legere, type: regular, at: e2}
      - {id: battery, type: artillery, at: f2}
      - {id: lancers, type: cavalry, at: b2}
  - name: Allies
    colour: "#c0392b"
    units:
      - {id: duke, type: commander, at: e8}
      - {id: guards, type: regular, at: f7, tags: [british]}
      - {id: rifles, type: irregular, at: d5, tags: [british, rifles]}
      - {id: chasse, type: militia, at: a9, arrives: {turn: 3}}
      - {id: bulow, type: regular, at: h5, facing: w, tags: [prussian], arrives: later}
house-rules:
  - {name: Reverse slope, roll: attack, add: -1, attacker: {arm: artillery}, target: {in: ridge}}
triggers:
  - name: The Prussians
    when: {turn: {from: 4}}
    chance: {faces: 6, needed: 4}
    do:
      - {arrive: {tag: prussian}}
      - {say: Dark columns on the road from Wavre}
  - {name: Dusk, when: {turn: 7}, do: {flag: night}}
scoring:
  - {side: Allies, holds: farm, points: 1, each: turn}
  - {side: French, holds: farm, points: 2, each: turn}
  - {side: French, destroys: {tag: british}, points: 2}
victory: {score: 8}
