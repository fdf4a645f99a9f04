format: 1
kind: army
rules: checkerboard
name: Mexicans
period: mexican-american
nation: mexico
pieces:
  infantry: {regular: 6, militia: 10}
  cavalry: 3
  light-cavalry: 3
  artillery: {militia: 1}
  light-artillery: 2
