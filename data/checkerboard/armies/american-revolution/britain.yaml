format: 1
kind: army
rules: checkerboard
name: British, Tories and Hessians
period: american-revolution
nation: britain
pieces:
  infantry: {regular: 12, militia: 4}
  light-infantry: 2
  light-cavalry: 2
  light-artillery: 3
  warrior: 2
