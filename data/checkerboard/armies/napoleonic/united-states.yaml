format: 1
kind: army
rules: checkerboard
name: Americans
period: napoleonic
nation: united-states
pieces:
  infantry: {regular: 10, militia: 18}
  cavalry: {militia: 1}
  artillery: {regular: 1, militia: 1}
  light-cavalry: 1
