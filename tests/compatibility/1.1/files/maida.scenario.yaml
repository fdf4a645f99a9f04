# Sources: the brigades and their echelons follow Rambaud's account and Reynier's letter to Joseph,
# as extracted by George Nafziger and Jim Arnold (stefanov.no-ip.org/MagWeb/eel/v1n58/), and the
# French order of battle at it.frwiki.wiki; the 20th Foot's part, thehistoryfiles.com/battle-of-maida.
# The red coats of the Swiss, and where the 20th came in, are from general knowledge.
# Liberties: the ground is invented, the guns are massed, and all ratings and points are ours.
# Compere is in line, as Reynier says; British writers long had him in column.
format: 1
rules: crossfire
name: Maida
description: >
  4 July 1806. Reynier has crossed the Lamato to throw Stuart back into the sea. The armies meet in
  echelon, the light troops of each nearest the river, while the 20th Foot hurries up from the beach.
table: {width: 1440, depth: 1120}
options: {face-the-march: true, turn-limit: 60}
terrain:
  - {type: stream, name: Lamato, line: [[0, 40], [420, 25], [820, 55], [1180, 40], [1440, 130]], width: 30}
  - {type: rough, name: River scrub, polygon: [[460, 60], [850, 90], [830, 160], [650, 180], [470, 165]]}
  - {type: orchard, name: Thickets, polygon: [[560, 1010], [800, 990], [850, 1110], [540, 1110]]}
zones:
  Beach road: {polygon: [[20, 420], [150, 420], [150, 700], [20, 700]]}
  The plain: {at: [720, 560], diameter: 220}
  The ford: {at: [1260, 90], diameter: 160}
sides:
  - name: British
    colour: "#c0392b"
    edge: west
    units:
      - {id: stuart, type: commander-in-chief, command: poor, at: [330, 360]}
      - {id: kempt, type: commander, command: good, at: [470, 230]}
      - {id: lights, type: battalion, morale: good, fire-discipline: good, at: [580, 280], tags: [redcoat]}
      - {id: corsicans, type: wing, at: [520, 120]}
      - {id: acland, type: commander, at: [380, 600]}
      - {id: lemoine, type: section, at: [520, 395]}
      - {id: foot78, type: battalion, training: poor, at: [470, 520], tags: [redcoat]}
      - {id: foot81, type: battalion, training: poor, at: [470, 710], tags: [redcoat]}
      - {id: cole, type: commander, at: [250, 900]}
      - {id: grenadiers, type: battalion, morale: good, at: [390, 840], tags: [redcoat]}
      - {id: foot27, type: battalion, fire-discipline: good, at: [330, 1030], tags: [redcoat]}
      - {id: foot20, type: battalion, morale: good, fire-discipline: good, at: [600, 1060], facing: 135, arrives: later, tags: [redcoat]}
      - {id: oswald, type: commander, at: [195, 590]}
      - {id: foot58, type: battalion, at: [270, 520], tags: [redcoat]}
      - {id: watteville, type: wing, at: [270, 680]}
  - name: French
    colour: "#2f5fb3"
    edge: east
    units:
      - {id: reynier, type: commander-in-chief, at: [1330, 620]}
      - {id: compere, type: commander, command: good, at: [1040, 340]}
      - {id: leger1a, type: battalion, morale: good, at: [930, 180], tags: [leger]}
      - {id: leger1b, type: battalion, morale: good, at: [930, 370], tags: [leger]}
      - {id: ligne42a, type: battalion, at: [1010, 520]}
      - {id: ligne42b, type: battalion, at: [1010, 710]}
      - {id: peyri, type: commander, at: [1300, 440]}
      - {id: swiss, type: battalion, formation: column, at: [1190, 330]}
      - {id: poles1, type: battalion, formation: column, morale: poor, fire-discipline: poor, at: [1190, 460]}
      - {id: poles2, type: battalion, formation: column, morale: poor, fire-discipline: poor, at: [1190, 590]}
      - {id: digonet, type: commander, at: [1320, 930]}
      - {id: griois, type: horse-battery, at: [1080, 870]}
      - {id: leger23a, type: battalion, formation: column, training: good, at: [1220, 880]}
      - {id: leger23b, type: battalion, formation: column, training: good, at: [1200, 1020]}
      - {id: chasseurs, type: squadron, at: [1170, 730]}
house-rules:
  - name: Fire held to the last
    roll: fire
    add: 1
    attacker: {tag: redcoat, attributes: {formation: line}}
    distance: 40mm
  - {name: Dust and haze, roll: fire, add: -1, attacker: {arm: artillery}, when: {turn: {to: 6}}}
  - {name: Swiss in red coats, roll: fire, add: -2, target: {id: swiss}, when: {not: {flag: swiss-known}}}
  - {name: Noon heat, roll: march, add: -1, when: {turn: {from: 30}}}
triggers:
  - name: The 20th Foot
    when: {turn: {from: 10}}
    chance: {faces: 6, needed: 5}
    do:
      - {arrive: {id: foot20}}
      - {say: Ross brings the 20th through the thickets on the French right}
  - name: The Swiss open fire
    at: any-time
    when: {count: {id: swiss, attributes: {no-fire: true}}, at-least: 1}
    do:
      - {flag: swiss-known}
      - {say: Those redcoats are not Watteville's}
scoring:
  - {side: British, destroys: {side: French, arm: infantry}, points: 2}
  - {side: British, destroys: {tag: leger}, points: 1}
  - {side: French, destroys: {side: British, arm: infantry}, points: 2}
  - {side: British, holds: The plain, points: 3, each: game}
  - {side: French, holds: The plain, points: 3, each: game}
  - {side: British, holds: The ford, points: 5, each: game}
  - {side: French, holds: Beach road, points: 5, each: game}
