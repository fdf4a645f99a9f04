format: 1
rules: crossfire
name: Albuera
description: >
  16 May 1811, loosely. Soult has crossed the stream and turned the Allied right. His columns and
  lancers make for the knoll, where the Spanish must stand until the British lines come up.
terrain:
  - {type: village, name: Albuera, polygon: [[1040, 560], [1170, 560], [1170, 700], [1040, 700]]}
  - {type: stream, name: Chicapierna, line: [[1190, 0], [1140, 250], [1185, 520]], width: 20}
  - {type: hill, name: The knoll, polygon: [[530, 370], [670, 370], [700, 420], [660, 470], [540, 470], [500, 420]]}
  - {type: orchard, name: Olive grove, polygon: [[240, 500], [340, 500], [340, 600], [240, 600]]}
  - {type: woods, name: Ilex wood, polygon: [[940, 200], [1080, 190], [1080, 320], [950, 310]]}
objectives:
  - {name: The knoll, at: [600, 420]}
sides:
  - name: French
    colour: "#2f5fb3"
    edge: south
    units:
      - {id: soult, type: commander-in-chief, command: good, at: [600, 30]}
      - {id: girard, type: commander, at: [480, 60]}
      - {id: ligne34, type: battalion, formation: column, at: [420, 160]}
      - {id: ligne40, type: battalion, formation: column, morale: good, at: [600, 160]}
      - {id: ruty, type: foot-battery, at: [770, 190]}
      - {id: werle, type: commander, at: [860, 30]}
      - {id: leger12, type: battalion, formation: column, training: good, at: [740, 90]}
      - {id: ligne55, type: battalion, formation: column, at: [960, 110]}
      - {id: latour, type: commander, command: good, at: [190, 60]}
      - {id: lancers, type: regiment, morale: good, formation: column, at: [280, 160]}
      - {id: dragoons, type: regiment, at: [110, 160]}
  - name: Allies
    colour: "#c0392b"
    edge: north
    units:
      - {id: beresford, type: commander-in-chief, command: poor, at: [600, 770]}
      - {id: zayas, type: commander, command: good, at: [510, 620]}
      - {id: guardias, type: battalion, morale: good, training: poor, at: [600, 540]}
      - {id: irlanda, type: battalion, training: poor, at: [370, 540]}
      - {id: stewart, type: commander, at: [860, 740]}
      - {id: buffs, type: battalion, fire-discipline: good, at: [730, 670]}
      - {id: diehards, type: battalion, morale: good, fire-discipline: good, at: [930, 670]}
      - {id: cleeves, type: foot-battery, at: [820, 560]}
      - {id: lumley, type: commander, at: [150, 750]}
      - {id: heavies, type: regiment, morale: good, at: [110, 660]}
      - {id: loy, type: regiment, at: [300, 700]}
