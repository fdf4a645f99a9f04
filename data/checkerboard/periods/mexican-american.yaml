format: 1
kind: data
rules: checkerboard
name: The Mexican-American War
allotment: {fort: 2, hill: 4, rough: 4}
nations:
  united-states: {dragoons: true}
