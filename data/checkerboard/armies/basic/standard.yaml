format: 1
kind: army
rules: checkerboard
name: The standard army
pieces:
  infantry: 16
  cavalry: 6
  artillery: 4
