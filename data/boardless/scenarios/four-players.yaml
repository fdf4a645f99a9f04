format: 1
rules: boardless
name: Four players
description: Four small armies, one at each edge. The last one left wins.
sides:
  - {name: Blue, edge: south, army: basic/small}
  - {name: Red, edge: west, army: basic/small}
  - {name: Green, edge: north, army: basic/small}
  - {name: Yellow, edge: east, army: basic/small}
