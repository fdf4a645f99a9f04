# Every optional key, on a table so small that the fighting starts at once.
format: 1
rules: boardless
umpire: true
period: napoleonic
table: {width: 18, depth: 16}
options: {canister: true, infantry-line-of-sight: true, turn-limit: 3, withdrawal: true}
terrain:
  - {type: hill, name: Knoll, at: [3, 4], diameter: 3}
  - {type: woods, polygon: [[14, 10], [17, 10], [16, 11], [17, 13], [14, 13]]}
  - {type: river, line: [[0, 8], [7, 8]], width: 2}
  - {type: stream, line: [[7, 8], [12, 7], [18, 8]], width: 1}
  - {type: bridge, at: [3.5, 8], diameter: 2}
data: {traits: {dragoons: true}}
first: Blue
sides:
  - name: Blue
    edge: south
    nation: france
    headquarters: [9, 2]
    units:
      - {id: gun, type: artillery, at: [3, 4]}
      - {type: light-infantry, quality: guard, at: [9, 5]}
      - {type: cavalry, at: [11, 5.5]}
      - {type: infantry, count: 1}
  - name: Red
    edge: north
    nation: britain
    units:
      - {type: infantry, quality: militia, at: [9, 10]}
      - {type: light-cavalry, at: [6, 11]}
      - {type: warrior, at: [15, 11]}
