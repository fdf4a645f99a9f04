# The ids of a regiment's other elements were two bytes too long for the battle's own scenario.
extends: raid/horse-soldiers
options: {battles: checkerboard}
sides:
  0:
    units:
      - id: wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
        formation: cavalry-regiment
        at: Ripley
  1:
    units:
      - {id: a, type: company, at: New Albany}
      - {id: b, type: company, at: Baldwyn}
      - {id: c, type: company, at: Holly Springs}
