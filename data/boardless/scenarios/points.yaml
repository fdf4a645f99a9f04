format: 1
rules: boardless
name: Seventy-five points
description: Each side buys its own army, and then places the standard terrain.
points: 75
allotment: standard
options: {price-list: quality}
sides:
  - {name: Blue, edge: south}
  - {name: Red, edge: north}
