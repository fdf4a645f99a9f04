format: 1
rules: boardless
name: The basic game, without the board
description: Two equal armies on an open table. Take the enemy headquarters with infantry, and hold it.
sides:
  - {name: Blue, edge: south, army: basic/standard}
  - {name: Red, edge: north, army: basic/standard}
