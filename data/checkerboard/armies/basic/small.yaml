format: 1
kind: army
rules: checkerboard
name: The army for three or four players
pieces:
  infantry: 8
  cavalry: 3
  artillery: 2
