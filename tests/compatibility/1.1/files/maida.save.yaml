format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: crossfire
  name: Maida
  description: "4 July 1806. Reynier has crossed the Lamato to throw Stuart back into the sea. The armies meet in echelon, the light troops of each nearest the river, while the 20th Foot hurries up from the beach.\n"
  table:
    width: 1440
    depth: 1120
  options:
    face-the-march: true
    turn-limit: 60
  terrain:
    - type: stream
      name: Lamato
      line:
        - - 0
          - 40
        - - 420
          - 25
        - - 820
          - 55
        - - 1180
          - 40
        - - 1440
          - 130
      width: 30
    - type: rough
      name: River scrub
      polygon:
        - - 460
          - 60
        - - 850
          - 90
        - - 830
          - 160
        - - 650
          - 180
        - - 470
          - 165
    - type: orchard
      name: Thickets
      polygon:
        - - 560
          - 1010
        - - 800
          - 990
        - - 850
          - 1110
        - - 540
          - 1110
  zones:
    Beach road:
      polygon:
        - - 20
          - 420
        - - 150
          - 420
        - - 150
          - 700
        - - 20
          - 700
    The plain:
      at:
        - 720
        - 560
      diameter: 220
    The ford:
      at:
        - 1260
        - 90
      diameter: 160
  sides:
    - name: British
      colour: "#c0392b"
      edge: west
      units:
        - id: stuart
          type: commander-in-chief
          command: poor
          at:
            - 330
            - 360
        - id: kempt
          type: commander
          command: good
          at:
            - 470
            - 230
        - id: lights
          type: battalion
          morale: good
          fire-discipline: good
          at:
            - 580
            - 280
          tags:
            - redcoat
        - id: corsicans
          type: wing
          at:
            - 520
            - 120
        - id: acland
          type: commander
          at:
            - 380
            - 600
        - id: lemoine
          type: section
          at:
            - 520
            - 395
        - id: foot78
          type: battalion
          training: poor
          at:
            - 470
            - 520
          tags:
            - redcoat
        - id: foot81
          type: battalion
          training: poor
          at:
            - 470
            - 710
          tags:
            - redcoat
        - id: cole
          type: commander
          at:
            - 250
            - 900
        - id: grenadiers
          type: battalion
          morale: good
          at:
            - 390
            - 840
          tags:
            - redcoat
        - id: foot27
          type: battalion
          fire-discipline: good
          at:
            - 330
            - 1030
          tags:
            - redcoat
        - id: foot20
          type: battalion
          morale: good
          fire-discipline: good
          at:
            - 600
            - 1060
          facing: 135
          arrives: later
          tags:
            - redcoat
        - id: oswald
          type: commander
          at:
            - 195
            - 590
        - id: foot58
          type: battalion
          at:
            - 270
            - 520
          tags:
            - redcoat
        - id: watteville
          type: wing
          at:
            - 270
            - 680
    - name: French
      colour: "#2f5fb3"
      edge: east
      units:
        - id: reynier
          type: commander-in-chief
          at:
            - 1330
            - 620
        - id: compere
          type: commander
          command: good
          at:
            - 1040
            - 340
        - id: leger1a
          type: battalion
          morale: good
          at:
            - 930
            - 180
          tags:
            - leger
        - id: leger1b
          type: battalion
          morale: good
          at:
            - 930
            - 370
          tags:
            - leger
        - id: ligne42a
          type: battalion
          at:
            - 1010
            - 520
        - id: ligne42b
          type: battalion
          at:
            - 1010
            - 710
        - id: peyri
          type: commander
          at:
            - 1300
            - 440
        - id: swiss
          type: battalion
          formation: column
          at:
            - 1190
            - 330
        - id: poles1
          type: battalion
          formation: column
          morale: poor
          fire-discipline: poor
          at:
            - 1190
            - 460
        - id: poles2
          type: battalion
          formation: column
          morale: poor
          fire-discipline: poor
          at:
            - 1190
            - 590
        - id: digonet
          type: commander
          at:
            - 1320
            - 930
        - id: griois
          type: horse-battery
          at:
            - 1080
            - 870
        - id: leger23a
          type: battalion
          formation: column
          training: good
          at:
            - 1220
            - 880
        - id: leger23b
          type: battalion
          formation: column
          training: good
          at:
            - 1200
            - 1020
        - id: chasseurs
          type: squadron
          at:
            - 1170
            - 730
  house-rules:
    - name: Fire held to the last
      roll: fire
      add: 1
      attacker:
        tag: redcoat
        attributes:
          formation: line
      distance: 40mm
    - name: Dust and haze
      roll: fire
      add: -1
      attacker:
        arm: artillery
      when:
        turn:
          to: 6
    - name: Swiss in red coats
      roll: fire
      add: -2
      target:
        id: swiss
      when:
        not:
          flag: swiss-known
    - name: Noon heat
      roll: march
      add: -1
      when:
        turn:
          from: 30
  triggers:
    - name: The 20th Foot
      when:
        turn:
          from: 10
      chance:
        faces: 6
        needed: 5
      do:
        - arrive:
            id: foot20
        - say: Ross brings the 20th through the thickets on the French right
    - name: The Swiss open fire
      at: any-time
      when:
        count:
          id: swiss
          attributes:
            no-fire: true
        at-least: 1
      do:
        - flag: swiss-known
        - say: Those redcoats are not Watteville's
  scoring:
    - side: British
      destroys:
        side: French
        arm: infantry
      points: 2
    - side: British
      destroys:
        tag: leger
      points: 1
    - side: French
      destroys:
        side: British
        arm: infantry
      points: 2
    - side: British
      holds: The plain
      points: 3
      each: game
    - side: French
      holds: The plain
      points: 3
      each: game
    - side: British
      holds: The ford
      points: 5
      each: game
    - side: French
      holds: Beach road
      points: 5
      each: game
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
  step: {to-act: British, phase: initiative, turn: 2}
  initiative: {initiative: British, actions: 2}
  units:
    stuart: {status: in-play, side: British, type: commander-in-chief, x: 330mm, y: 360mm, facing: 90°, command: poor}
    kempt: {status: in-play, side: British, type: commander, x: 470mm, y: 230mm, facing: 90°, command: good}
    lights: {status: in-play, side: British, type: battalion, x: 580mm, y: 280mm, facing: 90°, morale: good, fire-discipline: good, commander: kempt}
    corsicans: {status: in-play, side: British, type: wing, x: 520mm, y: 120mm, facing: 90°, commander: kempt}
    acland: {status: in-play, side: British, type: commander, x: 380mm, y: 600mm, facing: 90°}
    lemoine: {status: in-play, side: British, type: section, x: 520mm, y: 395mm, facing: 90°, commander: acland}
    foot78: {status: in-play, side: British, type: battalion, x: 548mm, y: 532mm, facing: 90°, disorder: 1, no-fire: yes, moved: yes, training: poor, commander: acland}
    foot81: {status: in-play, side: British, type: battalion, x: 470mm, y: 710mm, facing: 90°, training: poor, commander: acland}
    cole: {status: in-play, side: British, type: commander, x: 250mm, y: 900mm, facing: 90°}
    grenadiers: {status: in-play, side: British, type: battalion, x: 390mm, y: 840mm, facing: 90°, morale: good, commander: cole}
    foot27: {status: in-play, side: British, type: battalion, x: 330mm, y: 1030mm, facing: 90°, fire-discipline: good, commander: cole}
    foot20: {status: waiting, side: British, type: battalion, morale: good, fire-discipline: good, commander: cole}
    oswald: {status: in-play, side: British, type: commander, x: 195mm, y: 590mm, facing: 90°}
    foot58: {status: in-play, side: British, type: battalion, x: 270mm, y: 520mm, facing: 90°, commander: oswald}
    watteville: {status: in-play, side: British, type: wing, x: 270mm, y: 680mm, facing: 90°, commander: oswald}
    reynier: {status: in-play, side: French, type: commander-in-chief, x: 1330mm, y: 620mm, facing: 270°}
    compere: {status: in-play, side: French, type: commander, x: 1040mm, y: 340mm, facing: 270°, command: good}
    leger1a: {status: in-play, side: French, type: battalion, x: 851mm, y: 184mm, facing: 273°, morale: good, commander: compere}
    leger1b: {status: lost, side: French, type: battalion, morale: good, commander: compere}
    ligne42a: {status: in-play, side: French, type: battalion, x: 936mm, y: 491mm, facing: 249°, commander: compere}
    ligne42b: {status: in-play, side: French, type: battalion, x: 939mm, y: 674mm, facing: 270°, commander: compere}
    peyri: {status: in-play, side: French, type: commander, x: 1300mm, y: 440mm, facing: 270°}
    swiss: {status: in-play, side: French, type: battalion, x: 1260mm, y: 90mm, facing: 164°, formation: column, commander: peyri}
    poles1: {status: in-play, side: French, type: battalion, x: 1033mm, y: 434mm, facing: 260°, formation: column, morale: poor, fire-discipline: poor, commander: peyri}
    poles2: {status: in-play, side: French, type: battalion, x: 1051mm, y: 667mm, facing: 270°, formation: column, morale: poor, fire-discipline: poor, commander: peyri}
    digonet: {status: in-play, side: French, type: commander, x: 1320mm, y: 930mm, facing: 270°}
    griois: {status: in-play, side: French, type: horse-battery, x: 1080mm, y: 870mm, facing: 270°, commander: digonet}
    leger23a: {status: in-play, side: French, type: battalion, x: 1177mm, y: 813mm, facing: 270°, formation: column, training: good, commander: digonet}
    leger23b: {status: in-play, side: French, type: battalion, x: 1171mm, y: 946mm, facing: 270°, formation: column, training: good, commander: digonet}
    chasseurs: {status: in-play, side: French, type: squadron, x: 1170mm, y: 730mm, facing: 270°, commander: digonet}
  scores:
    British: {score: 3}
  fates:
    leger1b: {counted: yes}
actions:
  - roll 5
  - roll 6
  - "move swiss 1234,177 164"
  - "move swiss 1260,90 164"
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - "move ligne42b 939,674 270"
  - "move poles2 1051,667 270"
  - "move leger1b 871,423 270"
  - "move ligne42a 936,491 249"
  - "move poles1 1033,434 260"
  - "move leger23a 1177,813 270"
  - "move leger23b 1171,946 270"
  - "move leger1b 812,476 270"
  - roll 3
  - roll 5
  - roll 2
  - "move leger1b 733,465 261"
  - roll 2
  - roll 1
  - roll 6
  - "move leger1b 654,476 239"
  - roll 6
  - roll 6
  - roll 6
  - "move leger1a 851,184 273"
  - "move leger1a 772,189 274"
  - roll 3
  - roll 3
  - roll 4
  - "move foot78 548,532 90"
  - reactive-fire leger1b 78.918
  - roll 1
  - roll 6
  - roll 2
  - fire foot78 leger1b
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 5
undone:
  - "move foot81 550,710 90"
  - "move foot27 294,960 208"
checks:
  - "f8ab 8aaa 18f5 6630 8da6 111a a3dc b6e5 e0d6 8551 8659 e765 63c2 f068 bb80 19de"
  - "9d52 3014 c33e b94f 3cc3 731c 2f94 2414 03f1 3a4a 8b87 426d 9d44 20b8 5711 ef9c"
  - "cfb0 1ffd a371 3633 8caf e1d7 6673 270a 909a b810 c7f2 fe4b d6b4"
