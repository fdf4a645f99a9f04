format: 1
kind: army
rules: checkerboard
name: Spanish
period: napoleonic
nation: spain
pieces:
  infantry: {regular: 10, militia: 12}
  cavalry: {regular: 2, militia: 2}
  artillery: {regular: 2, militia: 2}
  light-cavalry: 2
