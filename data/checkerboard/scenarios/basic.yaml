format: 1
rules: checkerboard
name: The basic game
description: Two equal armies on an open board. Take the enemy headquarters with infantry, and hold it.
sides:
  - {name: Blue, edge: south, army: basic/standard}
  - {name: Red, edge: north, army: basic/standard}
