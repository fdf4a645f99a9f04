format: 1
kind: army
rules: checkerboard
name: Austrians
period: napoleonic
nation: austria
pieces:
  infantry: {regular: 12, militia: 6}
  cavalry: 4
  artillery: 3
  light-infantry: 3
  light-cavalry: 3
  light-artillery: 1
