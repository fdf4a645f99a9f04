format: 1
kind: data
rules: checkerboard
name: The War of 1812
allotment: {town: 1, hill: 2, woods: 4}
