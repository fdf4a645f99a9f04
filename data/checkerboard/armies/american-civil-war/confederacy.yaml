format: 1
kind: army
rules: checkerboard
name: Confederacy
period: american-civil-war
nation: confederacy
pieces:
  infantry: 14
  cavalry: 6
  artillery: 4
