format: 1
kind: army
rules: checkerboard
name: British
period: napoleonic
nation: britain
pieces:
  infantry: {guard: 1, regular: 18}
  cavalry: {guard: 1, regular: 2}
  artillery: 3
  light-infantry: 3
  light-cavalry: 2
  light-artillery: 1
