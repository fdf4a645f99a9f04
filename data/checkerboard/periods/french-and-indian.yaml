format: 1
kind: data
rules: checkerboard
name: The French and Indian War
allotment: {fort: 2, hill: 2, woods: 8}
