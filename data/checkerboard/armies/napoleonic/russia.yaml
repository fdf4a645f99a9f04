format: 1
kind: army
rules: checkerboard
name: Russians
period: napoleonic
nation: russia
pieces:
  infantry: {guard: 2, regular: 15}
  cavalry: {guard: 1, regular: 3}
  artillery: 5
  light-infantry: 2
  light-cavalry: 3
  light-artillery: 1
