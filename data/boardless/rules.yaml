# Chris Salander's Horse and Musket without the board. Lengths here are in inches. Moves, ranges and
# retreats stay in squares, as the checkerboard's data has them.
format: 1
kind: data
rules: boardless
extends: checkerboard/rules

square: 4 # also the breadth of terrain and of a headquarters, and the depth of the set-up area
piece-diameter: 1 # ours
table: {width: 24, depth: 24}
most-bought: {two-sides: 32, more-sides: 16} # as many as the board's set-up squares hold

terrain:
  bridge: {spans-water: true}
