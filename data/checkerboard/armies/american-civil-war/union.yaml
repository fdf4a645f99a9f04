format: 1
kind: army
rules: checkerboard
name: Union
period: american-civil-war
nation: union
pieces:
  infantry: 18
  cavalry: 4
  artillery: 5
