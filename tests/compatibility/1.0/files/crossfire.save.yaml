format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: crossfire
  name: Albuera
  description: "16 May 1811, loosely. Soult has crossed the stream and turned the Allied right. His columns and lancers make for the knoll, where the Spanish must stand until the British lines come up.\n"
  terrain:
    - type: village
      name: Albuera
      polygon:
        - - 1040
          - 560
        - - 1170
          - 560
        - - 1170
          - 700
        - - 1040
          - 700
    - type: stream
      name: Chicapierna
      line:
        - - 1190
          - 0
        - - 1140
          - 250
        - - 1185
          - 520
      width: 20
    - type: hill
      name: The knoll
      polygon:
        - - 530
          - 370
        - - 670
          - 370
        - - 700
          - 420
        - - 660
          - 470
        - - 540
          - 470
        - - 500
          - 420
    - type: orchard
      name: Olive grove
      polygon:
        - - 240
          - 500
        - - 340
          - 500
        - - 340
          - 600
        - - 240
          - 600
    - type: woods
      name: Ilex wood
      polygon:
        - - 940
          - 200
        - - 1080
          - 190
        - - 1080
          - 320
        - - 950
          - 310
  objectives:
    - name: The knoll
      at:
        - 600
        - 420
  sides:
    - name: French
      colour: "#2f5fb3"
      edge: south
      units:
        - id: soult
          type: commander-in-chief
          command: good
          at:
            - 600
            - 30
        - id: girard
          type: commander
          at:
            - 480
            - 60
        - id: ligne34
          type: battalion
          formation: column
          at:
            - 420
            - 160
        - id: ligne40
          type: battalion
          formation: column
          morale: good
          at:
            - 600
            - 160
        - id: ruty
          type: foot-battery
          at:
            - 770
            - 190
        - id: werle
          type: commander
          at:
            - 860
            - 30
        - id: leger12
          type: battalion
          formation: column
          training: good
          at:
            - 740
            - 90
        - id: ligne55
          type: battalion
          formation: column
          at:
            - 960
            - 110
        - id: latour
          type: commander
          command: good
          at:
            - 190
            - 60
        - id: lancers
          type: regiment
          morale: good
          formation: column
          at:
            - 280
            - 160
        - id: dragoons
          type: regiment
          at:
            - 110
            - 160
    - name: Allies
      colour: "#c0392b"
      edge: north
      units:
        - id: beresford
          type: commander-in-chief
          command: poor
          at:
            - 600
            - 770
        - id: zayas
          type: commander
          command: good
          at:
            - 510
            - 620
        - id: guardias
          type: battalion
          morale: good
          training: poor
          at:
            - 600
            - 540
        - id: irlanda
          type: battalion
          training: poor
          at:
            - 370
            - 540
        - id: stewart
          type: commander
          at:
            - 860
            - 740
        - id: buffs
          type: battalion
          fire-discipline: good
          at:
            - 730
            - 670
        - id: diehards
          type: battalion
          morale: good
          fire-discipline: good
          at:
            - 930
            - 670
        - id: cleeves
          type: foot-battery
          at:
            - 820
            - 560
        - id: lumley
          type: commander
          at:
            - 150
            - 750
        - id: heavies
          type: regiment
          morale: good
          at:
            - 110
            - 660
        - id: loy
          type: regiment
          at:
            - 300
            - 700
  standalone: true
  data:
    options:
      base-width: 80mm
      close-combat: decisive
      long-range: unlimited
      long-range-keeps-initiative: false
      turn-limit: 200
      break-at: 50
    table:
      width: 15
      depth: 10
    stand-depth: 0.5
    types:
      battalion:
        arm: infantry
        stands: 2
        moves:
          line: 1
          column: 2
          square: 0
        symbol: I
        prefix: inf
      wing:
        arm: infantry
        stands: 1
        moves:
          line: 1
        symbol: i
        prefix: wing
      regiment:
        arm: cavalry
        stands: 2
        moves:
          line: 2
          column: 4
        symbol: C
        prefix: cav
      squadron:
        arm: cavalry
        stands: 1
        moves:
          line: 2
        symbol: c
        prefix: sqn
      foot-battery:
        arm: artillery
        stands: 2
        moves:
          line: 0
          limbered: 2
        symbol: A
        prefix: guns
      horse-battery:
        arm: artillery
        stands: 2
        moves:
          line: 0
          limbered: 4
        symbol: H
        prefix: horse
      section:
        arm: artillery
        stands: 1
        moves:
          line: 0
        symbol: a
        prefix: section
      commander:
        arm: command
        moves:
          line: 4
        symbol: g
        prefix: general
      commander-in-chief:
        arm: command
        chief: true
        moves:
          line: 4
        symbol: G
        prefix: chief
    dice:
      hit-on: 5
      ratings:
        poor: 2
        okay: 3
        good: 4
      column: "+1"
      least: 1
    disorder:
      pinned: 1
      suppressed: 2
      removed: 3
    fire:
      short-range: 1
      arc: 45
      guns:
        short: 2
        long: 1
      cover: -1
    close-combat:
      per-disorder: -1
      flank-or-rear: -1
      guns: -1
      against-square: -1
    commanders:
      support-within: 1
      dice:
        poor: 0
        okay: 1
        good: 2
    limits:
      actions: 100
      idle: 6
    terrain:
      woods:
        symbol: "&"
        colour: "#5d8a4e"
        difficult: true
        cover: true
        blocks-sight: true
      village:
        symbol: "#"
        colour: "#b08a7c"
        difficult: true
        cover: true
        blocks-sight: true
      orchard:
        symbol: "%"
        colour: "#93b26b"
        difficult: true
        cover: true
      rough:
        symbol: ":"
        colour: "#a89f7d"
        difficult: true
      stream:
        symbol: "~"
        colour: "#6fa3cf"
        difficult: true
      hill:
        symbol: "^"
        colour: "#c4a86a"
        blocks-sight: true
      wall:
        symbol: "="
        colour: "#8c8c8c"
        cover: true
position:
  step: {to-act: French, phase: initiative, turn: 2}
  initiative: {initiative: French, actions: 10}
  units:
    soult: {status: in-play, side: French, type: commander-in-chief, x: 600mm, y: 220mm, moved: yes, command: good}
    girard: {status: in-play, side: French, type: commander, x: 420mm, y: 220mm, moved: yes}
    ligne34: {status: in-play, side: French, type: battalion, x: 420mm, y: 320mm, formation: column, moved: yes, commander: girard}
    ligne40: {status: in-play, side: French, type: battalion, x: 600mm, y: 320mm, formation: column, moved: yes, morale: good, commander: girard}
    ruty: {status: in-play, side: French, type: foot-battery, x: 770mm, y: 190mm, commander: girard}
    werle: {status: in-play, side: French, type: commander, x: 1012mm, y: 179mm, moved: yes}
    leger12: {status: in-play, side: French, type: battalion, x: 740mm, y: 90mm, formation: column, training: good, commander: werle}
    ligne55: {status: in-play, side: French, type: battalion, x: 929mm, y: 424mm, facing: 346°, formation: column, no-fire: yes, moved: yes, commander: werle}
    latour: {status: in-play, side: French, type: commander, x: 145mm, y: 231mm, moved: yes, command: good}
    lancers: {status: in-play, side: French, type: regiment, x: 280mm, y: 160mm, formation: column, morale: good, commander: latour}
    dragoons: {status: in-play, side: French, type: regiment, x: 181mm, y: 303mm, facing: 27°, moved: yes, commander: latour}
    beresford: {status: in-play, side: Allies, type: commander-in-chief, x: 600mm, y: 770mm, facing: 180°, command: poor}
    zayas: {status: in-play, side: Allies, type: commander, x: 370mm, y: 620mm, facing: 180°, command: good}
    guardias: {status: in-play, side: Allies, type: battalion, x: 600mm, y: 540mm, facing: 180°, morale: good, training: poor, commander: zayas}
    irlanda: {status: in-play, side: Allies, type: battalion, x: 370mm, y: 540mm, facing: 180°, training: poor, commander: zayas}
    stewart: {status: in-play, side: Allies, type: commander, x: 860mm, y: 740mm, facing: 180°}
    buffs: {status: in-play, side: Allies, type: battalion, x: 694mm, y: 600mm, facing: 180°, fire-discipline: good, commander: stewart}
    diehards: {status: in-play, side: Allies, type: battalion, x: 867mm, y: 622mm, facing: 180°, morale: good, fire-discipline: good, commander: stewart}
    cleeves: {status: lost, side: Allies, type: foot-battery, commander: stewart}
    lumley: {status: in-play, side: Allies, type: commander, x: 110mm, y: 740mm, facing: 180°}
    heavies: {status: in-play, side: Allies, type: regiment, x: 110mm, y: 660mm, facing: 180°, morale: good, commander: lumley}
    loy: {status: in-play, side: Allies, type: regiment, x: 300mm, y: 700mm, facing: 180°, commander: lumley}
actions:
  - roll 5
  - roll 6
  - "move buffs 694,600 180"
  - "move diehards 867,622 180"
  - "move lumley 110,740 180"
  - "move zayas 370,620 180"
  - fire cleeves ruty
  - roll 3
  - roll 3
  - "move ligne55 967,269 333"
  - "move dragoons 181,303 27"
  - "move ligne34 420,320 0"
  - "move ligne40 600,320 0"
  - "move girard 420,220 0"
  - "move latour 145,231 0"
  - "move soult 600,220 0"
  - "move werle 1012,179 0"
  - "move ligne55 929,424 346"
  - roll 2
  - roll 6
  - roll 2
  - roll 1
  - fire ligne55 cleeves
  - roll 5
  - roll 6
  - roll 6
undone:
  - "move ligne55 1032,545 346"
  - roll 5
checks:
  - "db11 6d10 5d16 747c c700 6e77 acc7 e320 fbb8 c62d 3b29 0ebd ad36 dad4 75c7 757b"
  - "ef9f 2559 4ccf 2cac 6305 b976 fbdb dbb8 9e7f eb7f"
