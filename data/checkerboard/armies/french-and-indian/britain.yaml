format: 1
kind: army
rules: checkerboard
name: British and colonists
period: french-and-indian
nation: britain
pieces:
  infantry: {regular: 10, militia: 8}
  light-infantry: 2
  light-artillery: 2
  warrior: 4
