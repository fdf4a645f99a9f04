format: 1
kind: army
rules: checkerboard
name: French
period: napoleonic
nation: france
pieces:
  infantry: {guard: 3, regular: 12}
  cavalry: {guard: 1, regular: 4}
  artillery: {guard: 1, regular: 3}
  light-infantry: 4
  light-cavalry: 3
  light-artillery: 1
