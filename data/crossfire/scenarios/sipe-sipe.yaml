format: 1
rules: crossfire
name: Sipe-Sipe
description: >
  29 November 1815, loosely. Pezuela's royalists have come down from the heights of Viluma and
  swung against the right of Rondeau's army, which waits among walled orchards below a low hill.
terrain:
  - {type: hill, name: The rise, polygon: [[520, 120], [700, 120], [720, 190], [620, 230], [500, 190]]}
  - {type: village, name: Sipe-Sipe, polygon: [[40, 20], [170, 20], [170, 120], [40, 120]]}
  - {type: orchard, polygon: [[300, 230], [430, 230], [430, 310], [300, 310]]}
  - {type: orchard, polygon: [[800, 210], [900, 210], [900, 290], [800, 290]]}
  - {type: rough, name: Dry ravine, line: [[330, 450], [480, 430], [620, 440]], width: 40}
objectives:
  - {name: The rise, at: [610, 175]}
first: Royalists
sides:
  - name: Patriots
    colour: "#5b9bd5"
    edge: south
    units:
      - {id: rondeau, type: commander-in-chief, command: poor, at: [610, 60]}
      - {id: cruz, type: commander, at: [470, 200]}
      - {id: primero, type: battalion, at: [365, 280]}
      - {id: noveno, type: battalion, training: poor, at: [560, 280]}
      - {id: cazadores, type: wing, fire-discipline: good, at: [850, 310]}
      - {id: sexto, type: battalion, morale: poor, at: [780, 130]}
      - {id: piezas, type: section, at: [710, 270]}
      - {id: necochea, type: commander, command: good, at: [1040, 130]}
      - {id: granaderos, type: regiment, morale: good, at: [1040, 220]}
      - {id: dragones, type: squadron, at: [170, 240]}
  - name: Royalists
    colour: "#c9a227"
    edge: north
    units:
      - {id: pezuela, type: commander-in-chief, command: good, at: [620, 765]}
      - {id: ramirez, type: commander, at: [480, 740]}
      - {id: cuzco, type: battalion, formation: column, fire-discipline: good, at: [400, 650]}
      - {id: chilotes, type: battalion, formation: column, morale: good, at: [580, 650]}
      - {id: partidarios, type: battalion, formation: column, training: good, at: [860, 650]}
      - {id: volante, type: horse-battery, formation: limbered, at: [720, 690]}
      - {id: talavera, type: wing, morale: good, at: [280, 700]}
      - {id: olarria, type: commander, at: [1040, 750]}
      - {id: escolta, type: regiment, morale: good, at: [1040, 660]}
      - {id: san-carlos, type: squadron, at: [170, 640]}
