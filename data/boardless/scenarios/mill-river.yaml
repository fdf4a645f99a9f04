format: 1
rules: boardless
name: The mill river
description: A river with one bridge shrinks to a stream in the east, where it can be waded.
table: {width: 32, depth: 28}
options: {canister: true}
terrain:
  - {type: river, name: Mill River, line: [[0, 14], [16, 14]], width: 4}
  - {type: stream, name: The Shallows, line: [[16, 14], [32, 14]], width: 2}
  - {type: bridge, name: Mill Bridge, at: [9, 14]}
  - {type: town, name: Southwick, at: [14, 9]}
  - {type: town, name: Northwick, at: [14, 19]}
  - {type: hill, at: [23, 8]}
  - {type: hill, at: [23, 20]}
  - {type: woods, at: [3, 9]}
  - {type: woods, at: [3, 19]}
sides:
  - {name: Blue, edge: south, army: basic/standard}
  - {name: Red, edge: north, army: basic/standard}
