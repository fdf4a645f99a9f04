format: 1
kind: data
rules: checkerboard
name: The American Revolution
allotment: {fort: 1, hill: 2, woods: 4}
