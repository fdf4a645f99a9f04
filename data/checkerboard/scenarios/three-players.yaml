format: 1
rules: checkerboard
name: Three players
description: Three small armies, each for itself. The last one left wins.
sides:
  - {name: Blue, edge: south, army: basic/small}
  - {name: Red, edge: west, army: basic/small}
  - {name: Green, edge: north, army: basic/small}
