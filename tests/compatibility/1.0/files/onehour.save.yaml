format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: onehour
  name: The bridge at Sankt Veit
  description: "The French must force a river, by its bridge or its ford, before the Austrians come up in strength. Whoever alone holds the crossroads behind it after fifteen turns wins."
  terrain:
    - type: hill
      name: Mill Hill
      polygon:
        - - 24
          - 5
        - - 30
          - 4
        - - 33
          - 7
        - - 31
          - 11
        - - 25
          - 10
    - type: hill
      name: Calvary
      polygon:
        - - 3
          - 27
        - - 9
          - 26
        - - 11
          - 30
        - - 8
          - 33
        - - 3
          - 32
    - type: woods
      polygon:
        - - 0
          - 8
        - - 4
          - 7
        - - 6
          - 11
        - - 4
          - 15
        - - 0
          - 15
    - type: town
      name: Sankt Veit
      polygon:
        - - 27
          - 28
        - - 33
          - 28
        - - 33
          - 33
        - - 27
          - 33
    - type: river
      line:
        - - 0
          - 19
        - - 5
          - 17
        - - 17
          - 17
        - - 21
          - 18
        - - 32
          - 18
        - - 36
          - 20
      width: 2
    - type: bridge
      line:
        - - 12
          - 15.5
        - - 12
          - 18.5
      width: 3
    - type: ford
      line:
        - - 26
          - 17
        - - 26
          - 19
      width: 4
  objectives:
    - name: crossroads
      at:
        - 18
        - 27
      diameter: 5
  first: France
  sides:
    - name: France
      colour: "#2f5fb3"
      edge: south
      victory:
        hold: crossroads
      units:
        - id: line1
          type: infantry
          at:
            - 10
            - 4
        - id: line2
          type: infantry
          at:
            - 15
            - 4
        - id: grenadier
          type: infantry
          quality: veteran
          at:
            - 20
            - 4
        - id: voltigeur
          type: skirmishers
          at:
            - 14
            - 8
        - id: hussar
          type: cavalry
          at:
            - 21
            - 8
        - id: battery
          type: artillery
          at:
            - 27
            - 8
        - id: marshal
          type: commander
          at:
            - 17
            - 1.5
      reserves:
        - id: line3
          type: infantry
        - id: dragoon
          type: cavalry
        - id: howitzer
          type: artillery
    - name: Austria
      colour: "#d4a817"
      edge: north
      victory:
        hold: crossroads
      units:
        - id: fusilier1
          type: infantry
          at:
            - 13
            - 26
        - id: fusilier2
          type: infantry
          at:
            - 19
            - 27
        - id: jaeger
          type: skirmishers
          at:
            - 25
            - 25
        - id: uhlan
          type: cavalry
          at:
            - 22
            - 32
        - id: cannon
          type: artillery
          at:
            - 8
            - 28
          facing: 160
        - id: archduke
          type: commander
          at:
            - 17
            - 31
      reserves:
        - id: fusilier3
          type: infantry
        - id: cuirassier
          type: cavalry
        - id: landwehr
          type: infantry
          quality: levy
  standalone: true
  data:
    table:
      width: 36
      depth: 36
    types:
      infantry:
        arm: infantry
        symbol: I
        prefix: inf
        bases: 2
        width: 4
        depth: 1
        move: 9
        last-base-move: 6
        range: 6
      skirmishers:
        arm: infantry
        open-order: true
        symbol: S
        prefix: skirm
        bases: 1
        width: 4
        depth: 1
        move: 9
        range: 6
        fire: -1
      cavalry:
        arm: cavalry
        symbol: C
        prefix: cav
        bases: 2
        width: 4
        depth: 1
        move: 12
      artillery:
        arm: artillery
        symbol: A
        prefix: gun
        bases: 1
        width: 2
        depth: 2
        move: 6
        range: 24
        close-range: 6
        long-fire: -1
      commander:
        arm: command
        symbol: G
        prefix: general
        bases: 1
        width: 1
        depth: 1
        move: 12
    die: 3
    resolve:
      regular:
        open: 4
        cover: 6
      veteran:
        open: 5
        cover: 7
      levy:
        open: 3
        cover: 5
    events:
      - confusion
      - initiative
      - ammunition-shortage
      - rally
      - demoralisation
      - reserves
    command-range: 12
    clearance: 1
    arc: 45
    escort-range: 1
    charge:
      pivot: 45
      counter: 3
      retire: 6
      hampered: -1
      massed: "+1"
      massed-bases: 2
      multiplier: 2
    square:
      bases: 2
      fire: -1
    terrain:
      woods:
        symbol: "&"
        colour: "#5d8a4e"
        barred-to:
          - infantry
          - cavalry
          - artillery
          - command
        cover: true
        blocks-sight: true
      town:
        symbol: "#"
        colour: "#b08a7c"
        no-halt-for:
          - cavalry
          - artillery
          - command
        cover: true
        blocks-sight: true
        all-round-fire: true
        fire: -1
      hill:
        symbol: "^"
        colour: "#c4a86a"
        hill: true
        open: true
        blocks-sight: true
      difficult:
        symbol: "%"
        colour: "#a9a377"
        barred-to:
          - cavalry
          - artillery
          - command
      marsh:
        symbol: ","
        colour: "#7fa89a"
        barred-to:
          - infantry
          - skirmishers
          - cavalry
          - artillery
          - command
      lake:
        symbol: o
        colour: "#5b9bd0"
        barred-to:
          - infantry
          - skirmishers
          - cavalry
          - artillery
          - command
      river:
        symbol: "~"
        colour: "#5b9bd0"
        water: true
        barred-to:
          - infantry
          - skirmishers
          - cavalry
          - artillery
          - command
        crossed-at:
          - bridge
          - ford
      stream:
        symbol: "-"
        colour: "#9cc7e4"
        water: true
        barred-to:
          - artillery
        crossed-at:
          - bridge
      bridge:
        symbol: "="
        colour: "#a9865b"
        open: true
      ford:
        symbol: ":"
        colour: "#c9dcd8"
        open: true
    options:
      turn-limit: 15
position:
  step: {to-act: dice, turn: 3, faces: 6}
  turn: {active: Austria}
  units:
    line1: {status: in-play, side: France, type: infantry, x: 11.8in, y: 14.15in, facing: 6°}
    line2: {status: in-play, side: France, type: infantry, x: 12.95in, y: 11.9in, facing: 358°}
    grenadier: {status: in-play, side: France, type: infantry, x: 26in, y: 16.5in, quality: veteran}
    voltigeur: {status: in-play, side: France, type: skirmishers, x: 12in, y: 15.5in, hits: 3}
    hussar: {status: in-play, side: France, type: cavalry, x: 26in, y: 21.79276in, hits: 3}
    battery: {status: in-play, side: France, type: artillery, x: 27in, y: 8in}
    marshal: {status: in-play, side: France, type: commander, x: 19.05in, y: 12.2in, facing: 351°}
    line3: {status: waiting, side: France, type: infantry}
    dragoon: {status: waiting, side: France, type: cavalry}
    howitzer: {status: waiting, side: France, type: artillery}
    fusilier1: {status: in-play, side: Austria, type: infantry, x: 12.6in, y: 21.95in, facing: 185°, hits: 2}
    fusilier2: {status: in-play, side: Austria, type: infantry, x: 18in, y: 27in, facing: 143°}
    jaeger: {status: lost, side: Austria, type: skirmishers}
    uhlan: {status: in-play, side: Austria, type: cavalry, x: 18.05in, y: 20.75in, facing: 229°}
    cannon: {status: in-play, side: Austria, type: artillery, x: 8in, y: 28in, facing: 160°}
    archduke: {status: in-play, side: Austria, type: commander, x: 16.75in, y: 27.95in, facing: 201°}
    fusilier3: {status: waiting, side: Austria, type: infantry}
    cuirassier: {status: waiting, side: Austria, type: cavalry}
    landwehr: {status: waiting, side: Austria, type: infantry, quality: levy}
actions:
  - roll 5
  - "move hussar 26,16.5 0"
  - "move voltigeur 12,15.5 0"
  - "move grenadier 23.85,12.05 5"
  - "move line1 11.55,12.8 6"
  - "move line2 13.85,8.35 355"
  - "move marshal 19.05,12.2 351"
  - end
  - shoot battery jaeger
  - roll 2
  - end
  - roll 4
  - rally jaeger
  - roll 1
  - "move jaeger 25.25,22.95 173"
  - "move fusilier2 18,27 143"
  - "move uhlan 18.05,20.75 118"
  - "move archduke 16.75,27.95 201"
  - "move fusilier1 12.6,21.95 185"
  - end
  - shoot cannon voltigeur
  - roll 1
  - end
  - roll 5
  - "move hussar 26,19.5 0"
  - "move grenadier 26,16.5 0"
  - "move line1 11.8,14.15 6"
  - "move line2 12.95,11.9 30"
  - end
  - shoot battery jaeger
  - roll 2
  - shoot voltigeur fusilier1
  - roll 2
  - end
  - roll 1
  - turn uhlan 229
  - end
  - shoot fusilier1 voltigeur
  - roll 3
  - shoot cannon voltigeur
  - roll 1
  - shoot jaeger hussar
  - roll 3
  - end
  - roll 5
  - turn line2 358
  - end
  - shoot battery jaeger
  - roll 1
  - shoot voltigeur fusilier1
  - roll 2
  - end
  - charge hussar jaeger
  - shoot jaeger hussar
  - roll 3
  - roll 2
  - end
undone:
  - roll 5
  - "move fusilier2 20.55,25.35 123"
checks:
  - "aabc 7608 bd80 822a 0588 f295 0561 4a21 bcda ef7e 9cc4 0557 0a22 881c 48e4 145c"
  - "566c 7b31 7ee0 c3a0 dc53 9408 8af5 d482 573a 0b7c 054f 8afb cfbb 4274 7518 579f"
  - "5011 27cf 2f69 cf02 13c2 7b16 a2c9 bb7c 7331 bbcf 3d13 435a 8ce7 a4ff e9bf 5c78"
  - "324a 14d1 3ac2 3923 3181 5a45 c200 1ead dd3c"
