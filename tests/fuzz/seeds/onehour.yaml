# Every optional key, on a table so small that the fighting starts at once.
format: 1
rules: onehour
umpire: true
table: {width: 24, depth: 16}
options: {turn-limit: 4}
terrain:
  - {type: town, name: Aspern, polygon: [[1, 10], [7, 10], [7, 14], [1, 14]]}
  - {type: hill, at: [19, 12], diameter: 6}
  - {type: stream, line: [[0, 7], [10, 8]], width: 1}
  - {type: bridge, at: [5, 7.5], diameter: 3}
objectives:
  - {name: church, at: [12, 9], diameter: 3}
first: Blue
sides:
  - name: Blue
    edge: south
    victory: {hold: church}
    units:
      - {id: guard, type: infantry, quality: veteran, at: [5, 5], facing: 10}
      - {type: cavalry, at: [13, 4]}
      - {type: artillery, at: [20, 3]}
      - {type: commander, at: [9, 1]}
    reserves:
      - {type: cavalry}
  - name: Red
    edge: north
    victory: {destroy: 3, leave: {edge: north, units: 2}}
    units:
      - {type: infantry, quality: levy, at: [12, 10], attributes: {hits: 2, square: false}}
      - {type: skirmishers, at: [4, 11]}
      - {type: cavalry, at: [19, 12], attributes: {bases-lost: 1}}
      - {type: artillery, at: [12, 12.5]}
