format: 1
kind: army
rules: checkerboard
name: Northern Italians
period: napoleonic
nation: northern-italy
pieces:
  infantry: {guard: 1, regular: 10, militia: 10}
  cavalry: {guard: 1, regular: 2}
  artillery: 3
  light-infantry: 2
  light-cavalry: 3
