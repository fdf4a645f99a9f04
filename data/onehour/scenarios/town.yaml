format: 1
rules: onehour
name: The defence of Lindenau
description: >-
  A Prussian rearguard holds a town behind a stream, and waits for help. The French win if they alone
  are in the town after fifteen turns, and the Prussians if they alone are.
terrain:
  - {type: town, name: Lindenau, polygon: &lindenau [[14, 21], [22, 21], [22, 27], [14, 27]]}
  - {type: hill, polygon: [[26, 25], [32, 24], [34, 28], [31, 31], [26, 30]]}
  - {type: woods, polygon: [[2, 20], [7, 19], [9, 24], [6, 28], [2, 26]]}
  - {type: marsh, polygon: [[0, 9], [4, 10], [4, 15], [0, 16]]}
  - {type: stream, line: [[3, 12], [36, 12]], width: 1}
  - {type: bridge, line: [[24, 11], [24, 13]], width: 3}
objectives:
  - {name: Lindenau, polygon: *lindenau}
first: France
sides:
  - name: France
    colour: "#2f5fb3"
    edge: south
    victory: {hold: Lindenau}
    units:
      - {id: line1, type: infantry, at: [11, 4]}
      - {id: line2, type: infantry, at: [16, 4]}
      - {id: grenadier, type: infantry, quality: veteran, at: [21, 4]}
      - {id: voltigeur, type: skirmishers, at: [8, 7]}
      - {id: battery, type: artillery, at: [25, 5]}
      - {id: chasseur, type: cavalry, at: [31, 4]}
      - {id: marshal, type: commander, at: [18, 1.5]}
    reserves:
      - {id: line3, type: infantry}
      - {id: line4, type: infantry}
      - {id: howitzer, type: artillery}
  - name: Prussia
    colour: "#2b2b33"
    edge: north
    victory: {hold: Lindenau}
    units:
      - {id: musketeer, type: infantry, quality: veteran, at: [18, 23]}
      - {id: fusilier, type: infantry, quality: veteran, at: [25, 22]}
      - {id: jaeger, type: skirmishers, at: [6, 22]}
      - {id: cannon, type: artillery, at: [29, 26], facing: 200}
      - {id: colonel, type: commander, at: [19, 29]}
    reserves:
      - {id: uhlan, type: cavalry}
      - {id: landwehr1, type: infantry, quality: levy}
      - {id: landwehr2, type: infantry, quality: levy}
