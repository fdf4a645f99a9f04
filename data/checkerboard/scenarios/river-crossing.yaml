format: 1
rules: checkerboard
name: The river crossing
description: A river with two bridges divides a wider board, and a stream can be waded in the east.
board: {columns: 10, rows: 9}
options: {canister: true}
terrain:
  river: [a5, b5, d5, e5, g5]
  bridge: [c5, f5]
  stream: [h5, i5, j5]
  hill: [d3, h3, d7, h7]
  woods: [a4, j3, a6, j7]
  town: [e4, e6]
sides:
  - {name: Blue, edge: south, army: basic/standard}
  - {name: Red, edge: north, army: basic/standard}
