format: 1
rules: checkerboard
name: The American Revolution
description: British regulars against an army that is half militia.
period: american-revolution
sides:
  - {edge: south, army: american-revolution/britain}
  - {edge: north, army: american-revolution/united-states}
