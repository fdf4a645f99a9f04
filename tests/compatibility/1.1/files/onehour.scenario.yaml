format: 1
rules: onehour
name: The bridge at Sankt Veit
description: >-
  The French must force a river, by its bridge or its ford, before the Austrians come up in strength.
  Whoever alone holds the crossroads behind it after fifteen turns wins.
terrain:
  - {type: hill, name: Mill Hill, polygon: [[24, 5], [30, 4], [33, 7], [31, 11], [25, 10]]}
  - {type: hill, name: Calvary, polygon: [[3, 27], [9, 26], [11, 30], [8, 33], [3, 32]]}
  - {type: woods, polygon: [[0, 8], [4, 7], [6, 11], [4, 15], [0, 15]]}
  - {type: town, name: Sankt Veit, polygon: [[27, 28], [33, 28], [33, 33], [27, 33]]}
  - {type: river, line: [[0, 19], [5, 17], [17, 17], [21, 18], [32, 18], [36, 20]], width: 2}
  - {type: bridge, line: [[12, 15.5], [12, 18.5]], width: 3}
  - {type: ford, line: [[26, 17], [26, 19]], width: 4}
objectives:
  - {name: crossroads, at: [18, 27], diameter: 5}
first: France
sides:
  - name: France
    colour: "#2f5fb3"
    edge: south
    victory: {hold: crossroads}
    units:
      - {id: line1, type: infantry, at: [10, 4]}
      - {id: line2, type: infantry, at: [15, 4]}
      - {id: grenadier, type: infantry, quality: veteran, at: [20, 4]}
      - {id: voltigeur, type: skirmishers, at: [14, 8]}
      - {id: hussar, type: cavalry, at: [21, 8]}
      - {id: battery, type: artillery, at: [27, 8]}
      - {id: marshal, type: commander, at: [17, 1.5]}
    reserves:
      - {id: line3, type: infantry}
      - {id: dragoon, type: cavalry}
      - {id: howitzer, type: artillery}
  - name: Austria
    colour: "#d4a817"
    edge: north
    victory: {hold: crossroads}
    units:
      - {id: fusilier1, type: infantry, at: [13, 26]}
      - {id: fusilier2, type: infantry, at: [19, 27]}
      - {id: jaeger, type: skirmishers, at: [25, 25]}
      - {id: uhlan, type: cavalry, at: [22, 32]}
      - {id: cannon, type: artillery, at: [8, 28], facing: 160}
      - {id: archduke, type: commander, at: [17, 31]}
    reserves:
      - {id: fusilier3, type: infantry}
      - {id: cuirassier, type: cavalry}
      - {id: landwehr, type: infantry, quality: levy}
