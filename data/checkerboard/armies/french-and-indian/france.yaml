format: 1
kind: army
rules: checkerboard
name: French and Canadians
period: french-and-indian
nation: france
pieces:
  infantry: {regular: 6, militia: 8}
  light-infantry: 2
  light-artillery: 2
  warrior: 8
