format: 1
kind: army
rules: checkerboard
name: Americans and French
period: american-revolution
nation: united-states
pieces:
  infantry: {regular: 8, militia: 10}
  light-infantry: 2
  light-cavalry: 2
  light-artillery: 3
