format: 1
rules: crossfire
name: First volley
description: >
  A brigade a side on a small table, for learning the game. Whoever walks into musket range is
  shot at first, so try the guns, and mind the cavalry.
table: {width: 720, depth: 480}
terrain:
  - {type: woods, polygon: [[20, 190], [120, 190], [120, 290], [20, 290]]}
objectives:
  - {name: Crossroads, at: [360, 240]}
first: Blue
sides:
  - name: Blue
    units:
      - {id: colonel, type: commander, at: [300, 30]}
      - {id: grenadiers, type: battalion, morale: good, at: [200, 110]}
      - {id: fusiliers, type: battalion, at: [390, 110]}
      - {id: cannon, type: section, at: [530, 90]}
      - {id: hussars, type: squadron, at: [650, 70]}
  - name: Red
    units:
      - {id: brigadier, type: commander, at: [300, 450]}
      - {id: guards, type: battalion, morale: good, at: [200, 370]}
      - {id: musketeers, type: battalion, at: [390, 370]}
      - {id: howitzer, type: section, at: [530, 390]}
      - {id: dragoons, type: squadron, at: [650, 410]}
