# Every optional key, on a table so small that the fighting starts at once.
format: 1
rules: crossfire
umpire: true
table: {width: 640, depth: 400}
options: {turn-limit: 12, close-combat: attrition, long-range: 4, long-range-keeps-initiative: true}
data: {limits: {actions: 8}}
terrain:
  - {type: woods, name: Copse, polygon: [[10, 220], [130, 220], [130, 330], [10, 330]]}
  - {type: wall, line: [[280, 215], [400, 215]], width: 8}
objectives:
  - {name: Well, at: [320, 200], diameter: 100}
first: Blue
sides:
  - name: Blue
    edge: south
    units:
      - {id: colonel, type: commander, command: good, at: [500, 70]}
      - {type: battalion, morale: good, training: poor, commander: colonel, at: [540, 140]}
      - {type: horse-battery, formation: line, at: [360, 120]}
      - {type: squadron, at: [190, 130], facing: 350}
  - name: Red
    edge: north
    units:
      - {type: commander-in-chief, at: [300, 370]}
      - {type: wing, fire-discipline: good, at: [190, 250], attributes: {disorder: 1}}
      - {type: battalion, formation: column, at: [370, 290], attributes: {no-fire: false}}
      - {type: squadron, at: [275, 265]}
      - {type: regiment, at: [540, 280]}
