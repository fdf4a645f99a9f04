format: 1
kind: army
rules: checkerboard
name: Americans
period: mexican-american
nation: united-states
pieces:
  infantry: {regular: 10, militia: 4}
  light-cavalry: 4
  artillery: 2
  light-artillery: 2
