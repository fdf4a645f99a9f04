format: 1
kind: army
rules: checkerboard
name: Turks
period: napoleonic
nation: turkey
pieces:
  infantry: {regular: 4, militia: 9}
  cavalry: {guard: 2, regular: 2, militia: 2}
  artillery: {regular: 3, militia: 3}
  light-infantry: 3
  light-cavalry: 4
