format: 1
kind: data
rules: checkerboard
name: The American Civil War
allotment: {fort: 2, hill: 2, woods: 4}
nations:
  confederacy: {squares: 5, move-dice: 5}
