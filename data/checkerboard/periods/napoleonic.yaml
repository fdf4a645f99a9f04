format: 1
kind: data
rules: checkerboard
name: The Napoleonic Wars
allotment: standard
nations:
  france: {squares: 6, move-dice: 5}
  britain: {squares: 5, close-fire: +1}
  prussia: {squares: 5}
  russia: {retreat: 1}
