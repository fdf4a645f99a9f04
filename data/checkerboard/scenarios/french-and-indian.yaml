format: 1
rules: checkerboard
name: The French and Indian War
description: Militia and warriors in deep woods, with no cavalry.
period: french-and-indian
sides:
  - {edge: south, army: french-and-indian/britain}
  - {edge: north, army: french-and-indian/france}
