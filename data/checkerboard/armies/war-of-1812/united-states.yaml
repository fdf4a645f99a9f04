format: 1
kind: army
rules: checkerboard
name: Americans
period: war-of-1812
nation: united-states
pieces:
  infantry: {regular: 10, militia: 10}
  light-cavalry: 2
  light-artillery: 3
