format: 1
rules: onehour
name: A pitched battle
description: >-
  Two like armies meet across a low ridge. The first to destroy five units wins; failing that,
  whoever alone holds the ridge after fifteen turns.
terrain:
  - {type: hill, name: The ridge, polygon: [[13, 16], [18, 15], [23, 16], [23, 20], [18, 21], [13, 20]]}
  - {type: woods, polygon: [[0, 19], [4, 18], [6, 22], [4, 26], [0, 26]]}
  - {type: woods, polygon: [[36, 17], [32, 18], [30, 14], [32, 10], [36, 10]]}
  - {type: difficult, polygon: [[0, 9], [4, 9], [5, 13], [0, 14]]}
  - {type: difficult, polygon: [[36, 27], [32, 27], [31, 23], [36, 22]]}
objectives:
  - {name: ridge, at: [18, 18], diameter: 5}
first: France
sides:
  - name: France
    colour: "#2f5fb3"
    edge: south
    victory: {destroy: 5, hold: ridge}
    units:
      - {id: line1, type: infantry, at: [13, 3]}
      - {id: line2, type: infantry, at: [18, 3]}
      - {id: line3, type: infantry, at: [23, 3]}
      - {id: voltigeur, type: skirmishers, at: [29, 5]}
      - {id: hussar, type: cavalry, at: [4, 3]}
      - {id: battery, type: artillery, at: [9, 3]}
      - {id: marshal, type: commander, at: [18, 1]}
    reserves:
      - {id: guard, type: infantry, quality: veteran}
      - {id: dragoon, type: cavalry}
      - {id: conscript, type: infantry, quality: levy}
  - name: Britain
    colour: "#c0392b"
    edge: north
    victory: {destroy: 5, hold: ridge}
    units:
      - {id: foot1, type: infantry, at: [23, 33]}
      - {id: foot2, type: infantry, at: [18, 33]}
      - {id: foot3, type: infantry, at: [13, 33]}
      - {id: rifle, type: skirmishers, at: [7, 31]}
      - {id: horse1, type: cavalry, at: [32, 33]}
      - {id: cannon, type: artillery, at: [27, 33]}
      - {id: duke, type: commander, at: [18, 35]}
    reserves:
      - {id: highlander, type: infantry, quality: veteran}
      - {id: horse2, type: cavalry}
      - {id: militia, type: infantry, quality: levy}
