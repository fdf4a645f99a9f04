format: 1
kind: army
rules: checkerboard
name: British and Canadians
period: war-of-1812
nation: britain
pieces:
  infantry: {regular: 14, militia: 6}
  light-cavalry: 2
  light-artillery: 3
