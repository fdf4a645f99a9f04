format: 1
kind: save
revision: 2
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
      face-the-march: false
      turn-limit: 200
      break-at: 50
    table:
      width: 15
      depth: 10
    stand-depth: 0.5
    off-facing:
      beyond: 45
      speed: 50
    types:
      battalion:
        name: Infantry battalion
        arm: infantry
        stands: 2
        moves:
          line: 1
          column: 2
          square: 0
        symbol: I
        prefix: inf
        cost: 10
      wing:
        name: Infantry wing
        arm: infantry
        stands: 1
        moves:
          line: 1
        symbol: i
        prefix: wing
        cost: 7
      regiment:
        name: Cavalry regiment
        arm: cavalry
        stands: 2
        moves:
          line: 2
          column: 4
        symbol: C
        prefix: cav
        cost: 6
      squadron:
        name: Cavalry squadron
        arm: cavalry
        stands: 1
        moves:
          line: 2
        symbol: c
        prefix: sqn
        cost: 5
      foot-battery:
        name: Foot battery
        arm: artillery
        stands: 2
        moves:
          line: 0
          limbered: 2
        symbol: A
        prefix: guns
        cost: 15
      horse-battery:
        name: Horse battery
        arm: artillery
        stands: 2
        moves:
          line: 0
          limbered: 4
        symbol: H
        prefix: horse
        cost: 16
      section:
        name: Artillery section
        arm: artillery
        stands: 1
        moves:
          line: 0
        symbol: a
        prefix: section
        cost: 6
      commander:
        name: Brigade commander
        arm: command
        moves:
          line: 4
        symbol: g
        prefix: general
        cost: 3
      commander-in-chief:
        name: Commander-in-chief
        arm: command
        chief: true
        moves:
          line: 4
        symbol: G
        prefix: chief
        cost: 4
    premiums:
      morale:
        poor: -10
        good: "+10"
      training:
        poor: -10
        good: "+10"
      fire-discipline:
        poor: -30
        good: "+20"
      command:
        poor: -30
        good: "+30"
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
    qualities:
      good:
        name: Good
      okay:
        name: Okay
      poor:
        name: Poor
    terrain:
      woods:
        name: Woods
        symbol: "&"
        colour: "#5d8a4e"
        difficult: true
        cover: true
        blocks-sight: true
      village:
        name: Village
        symbol: "#"
        colour: "#b08a7c"
        difficult: true
        cover: true
        blocks-sight: true
      orchard:
        name: Orchard
        symbol: "%"
        colour: "#93b26b"
        difficult: true
        cover: true
      rough:
        name: Rough ground
        symbol: ":"
        colour: "#a89f7d"
        difficult: true
      stream:
        name: Stream
        symbol: "~"
        colour: "#6fa3cf"
        difficult: true
      hill:
        name: Hill
        symbol: "^"
        colour: "#c4a86a"
        blocks-sight: true
      wall:
        name: Wall
        symbol: "="
        colour: "#8c8c8c"
        cover: true
position:
  step: {to-act: Allies, phase: initiative, turn: 3}
  initiative: {initiative: Allies}
  units:
    soult: {status: in-play, side: French, type: commander-in-chief, x: 600mm, y: 30mm, command: good}
    girard: {status: in-play, side: French, type: commander, x: 480mm, y: 60mm}
    ligne34: {status: lost, side: French, type: battalion, commander: girard}
    ligne40: {status: in-play, side: French, type: battalion, x: 600mm, y: 160mm, formation: column, morale: good, commander: girard}
    ruty: {status: in-play, side: French, type: foot-battery, x: 770mm, y: 190mm, disorder: 1, commander: girard}
    werle: {status: in-play, side: French, type: commander, x: 860mm, y: 30mm}
    leger12: {status: in-play, side: French, type: battalion, x: 740mm, y: 90mm, formation: column, training: good, commander: werle}
    ligne55: {status: in-play, side: French, type: battalion, x: 960mm, y: 110mm, formation: column, commander: werle}
    latour: {status: in-play, side: French, type: commander, x: 190mm, y: 60mm, command: good}
    lancers: {status: in-play, side: French, type: regiment, x: 280mm, y: 160mm, formation: column, morale: good, commander: latour}
    dragoons: {status: in-play, side: French, type: regiment, x: 110mm, y: 160mm, commander: latour}
    beresford: {status: in-play, side: Allies, type: commander-in-chief, x: 600mm, y: 770mm, facing: 180°, command: poor}
    zayas: {status: in-play, side: Allies, type: commander, x: 510mm, y: 620mm, facing: 180°, command: good}
    guardias: {status: in-play, side: Allies, type: battalion, x: 600mm, y: 460mm, facing: 180°, morale: good, training: poor, commander: zayas}
    irlanda: {status: in-play, side: Allies, type: battalion, x: 440mm, y: 503mm, facing: 180°, training: poor, commander: zayas}
    stewart: {status: in-play, side: Allies, type: commander, x: 860mm, y: 740mm, facing: 180°}
    buffs: {status: in-play, side: Allies, type: battalion, x: 694mm, y: 600mm, facing: 180°, fire-discipline: good, commander: stewart}
    diehards: {status: in-play, side: Allies, type: battalion, x: 867mm, y: 622mm, facing: 180°, morale: good, fire-discipline: good, commander: stewart}
    cleeves: {status: in-play, side: Allies, type: foot-battery, x: 820mm, y: 560mm, facing: 180°, commander: stewart}
    lumley: {status: in-play, side: Allies, type: commander, x: 150mm, y: 750mm, facing: 180°}
    heavies: {status: in-play, side: Allies, type: regiment, x: 500.858mm, y: 356.273mm, facing: 162°, formation: column, morale: good, commander: lumley}
    loy: {status: in-play, side: Allies, type: regiment, x: 300mm, y: 700mm, facing: 180°, commander: lumley}
actions:
  - roll 5
  - roll 6
  - "move guardias 600,460 180"
  - "move buffs 694,600 180"
  - "move diehards 867,622 180"
  - fire cleeves ruty
  - roll 5
  - roll 3
  - "move irlanda 440,503 180"
  - reactive-charge lancers 50
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - "move heavies 110,500 180"
  - "move heavies 170,353 198"
  - roll 3
  - roll 5
  - roll 2
  - form heavies column
  - roll 2
  - roll 1
  - roll 6
  - "move heavies 486,402 198"
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - "move irlanda 518,516 180"
  - roll 3
  - roll 3
  - "move ligne34 525,280 342"
  - reactive-charge heavies 159.453
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 4
undone:
  - fire cleeves ruty
  - roll 3
checks:
  - "db11 6d10 51f3 1bf6 6451 1e79 b13b ccca d9e1 48d0 7046 f3ba 2a13 3844 51ee 5416"
  - "d78a 6a4c f0aa 0b7a 8eee c547 0c47 a048 2427 a79b ddf4 54c4 21f5 584e a7d6 b7e9"
  - "c39c eb12 6e86 0148 7b58 95e7 1a83 db1a 44aa 6c20 7c02 b25b 0c60 1216 f7e3 6337"
  - "e67d 8282 f812"
