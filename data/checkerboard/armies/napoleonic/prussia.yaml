format: 1
kind: army
rules: checkerboard
name: Prussians
period: napoleonic
nation: prussia
pieces:
  infantry: {guard: 1, regular: 12, militia: 6}
  cavalry: {regular: 3, militia: 2}
  artillery: 3
  light-infantry: 2
  light-cavalry: 2
  light-artillery: 1
