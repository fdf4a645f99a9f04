format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: onehour
  name: Quatre Bras
  description: "Ney must take the crossroads before Wellington's army gathers there. Whoever alone holds it at dusk wins, and failing that, whoever has lost less."
  table:
    width: 42
    depth: 36
  options:
    turn-limit: 14
    bases-in-depth: true
  terrain:
    - type: rye
      polygon:
        - - 23
          - 19
        - - 33
          - 18
        - - 33
          - 20.5
        - - 23
          - 25
    - type: hill
      polygon:
        - - 15
          - 3
        - - 29
          - 2
        - - 31
          - 6
        - - 25
          - 8
        - - 16
          - 7
    - type: road
      line:
        - - 21
          - 0
        - - 21
          - 14
        - - 20
          - 27
        - - 20
          - 36
      width: 1
    - type: road
      line:
        - - 0
          - 29
        - - 20
          - 27
        - - 42
          - 18
      width: 1
    - type: woods
      name: Bossu
      polygon:
        - - 6
          - 12
        - - 11
          - 11
        - - 14
          - 17
        - - 16
          - 25
        - - 11
          - 26
        - - 7
          - 20
    - type: town
      name: Gemioncourt
      polygon:
        - - 23
          - 10.5
        - - 27
          - 10.5
        - - 27
          - 13.5
        - - 23
          - 13.5
    - type: town
      name: Piraumont
      polygon:
        - - 37
          - 7
        - - 41
          - 7
        - - 41
          - 10
        - - 37
          - 10
    - type: stream
      line:
        - - 20
          - 15
        - - 28
          - 15.5
        - - 35
          - 15
      width: 0.6
    - type: lake
      name: Materne
      at:
        - 36.5
        - 15
      diameter: 3.5
    - type: bridge
      line:
        - - 21
          - 14
        - - 21
          - 16
      width: 2
  objectives:
    - name: crossroads
      at:
        - 20
        - 27
      diameter: 4
  first: French
  sides:
    - name: French
      colour: "#2f5fb3"
      edge: south
      victory:
        hold: crossroads
      units:
        - id: ney
          type: commander
          at:
            - 21
            - 3
        - id: husson
          type: infantry
          at:
            - 32
            - 8
        - id: campi
          type: infantry
          at:
            - 27
            - 7
        - id: gauthier
          type: infantry
          at:
            - 17
            - 8
        - id: jamin
          type: infantry
          at:
            - 12
            - 7
        - id: pire
          type: cavalry
          at:
            - 16
            - 4
        - id: battery
          type: artillery
          at:
            - 22
            - 6
        - id: bauduin
          type: skirmishers
          at:
            - 10
            - 1
          arrives:
            turn: 3
        - id: soye
          type: infantry
          at:
            - 17
            - 1
          arrives:
            turn: 3
        - id: kellermann
          type: cavalry
          tags:
            - cuirassiers
          at:
            - 17
            - 1
          arrives:
            turn: 7
        - id: durutte
          type: infantry
          at:
            - 26
            - 1
          arrives: later
    - name: Allies
      colour: "#b3322f"
      edge: north
      victory:
        hold: crossroads
      units:
        - id: orange
          type: commander
          at:
            - 20
            - 30
        - id: bijlandt
          type: infantry
          quality: levy
          at:
            - 19
            - 21
        - id: weimar
          type: skirmishers
          at:
            - 11
            - 17
        - id: stevenart
          type: artillery
          at:
            - 24
            - 26
        - id: pack
          type: infantry
          tags:
            - picton
          at:
            - 20
            - 35
          arrives:
            turn: 3
        - id: kempt
          type: infantry
          tags:
            - picton
          at:
            - 25
            - 35
          arrives:
            turn: 3
        - id: merlen
          type: cavalry
          quality: levy
          at:
            - 2
            - 29
          facing: 90
          arrives:
            turn: 3
        - id: brunswick
          type: infantry
          quality: levy
          at:
            - 20
            - 35
          arrives:
            turn: 5
        - id: halkett
          type: infantry
          at:
            - 2
            - 29
          facing: 90
          arrives:
            turn: 7
        - id: guards
          type: skirmishers
          quality: veteran
          at:
            - 2
            - 29
          facing: 90
          arrives:
            turn: 10
  house-rules:
    - name: Tall rye
      roll: fire
      add: -1
      target:
        terrain: rye
      distance:
        from: 3
    - name: Cuirassiers
      roll: melee
      add: "+1"
      attacker:
        tag: cuirassiers
    - name: Peninsular veterans
      roll: rally
      add: "+1"
      units:
        tag: picton
    - name: Dusk
      stat: range
      set: 12
      units:
        arm: artillery
      when:
        turn:
          from: 13
  triggers:
    - name: Picton
      when:
        turn: 3
      do:
        - say: Picton's division comes down the Brussels road
    - name: D'Erlon
      when:
        turn:
          from: 8
          to: 10
      chance:
        faces: 6
        needed: 6
      do:
        - arrive:
            id: durutte
        - say: D'Erlon has turned back from Ligny in time
  standalone: true
  data:
    table:
      width: 36
      depth: 36
    types:
      infantry:
        name: Infantry
        arm: infantry
        symbol: I
        prefix: inf
        cost: 10
        bases: 2
        width: 4
        depth: 1
        move: 9
        last-base-move: 6
        range: 6
      skirmishers:
        name: Skirmishers
        arm: infantry
        open-order: true
        symbol: S
        prefix: skirm
        cost: 4
        bases: 1
        width: 4
        depth: 1
        move: 9
        range: 6
        fire: -1
      cavalry:
        name: Cavalry
        arm: cavalry
        symbol: C
        prefix: cav
        cost: 10
        bases: 2
        width: 4
        depth: 1
        move: 12
      artillery:
        name: Artillery
        arm: artillery
        symbol: A
        prefix: gun
        cost: 9
        bases: 1
        width: 2
        depth: 2
        move: 6
        range: 24
        close-range: 6
        long-fire: -1
      commander:
        name: Commander
        arm: command
        symbol: G
        prefix: general
        cost: 4
        bases: 1
        width: 1
        depth: 1
        move: 12
    premiums:
      quality:
        veteran: "+20"
        levy: -20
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
    qualities:
      veteran:
        name: Veteran
      regular:
        name: Regular
      levy:
        name: Levy
    terrain:
      woods:
        name: Woods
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
        name: Town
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
        name: Hill
        symbol: "^"
        colour: "#c4a86a"
        hill: true
        open: true
        blocks-sight: true
      difficult:
        name: Difficult ground
        symbol: "%"
        colour: "#a9a377"
        barred-to:
          - cavalry
          - artillery
          - command
      marsh:
        name: Marsh
        symbol: ","
        colour: "#7fa89a"
        barred-to:
          - infantry
          - skirmishers
          - cavalry
          - artillery
          - command
      lake:
        name: Lake
        symbol: o
        colour: "#5b9bd0"
        barred-to:
          - infantry
          - skirmishers
          - cavalry
          - artillery
          - command
      river:
        name: River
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
        name: Stream
        symbol: "-"
        colour: "#9cc7e4"
        water: true
        barred-to:
          - artillery
        crossed-at:
          - bridge
      bridge:
        name: Bridge
        symbol: "="
        colour: "#a9865b"
        open: true
      ford:
        name: Ford
        symbol: ":"
        colour: "#c9dcd8"
        open: true
      road:
        symbol: "."
        colour: "#d8c9a3"
        open: true
      rye:
        symbol: "\""
        colour: "#e3d98b"
        open: true
    options:
      turn-limit: 15
      bases-in-depth: false
position:
  step: {to-act: dice, turn: 5, faces: 6}
  turn: {active: French}
  units:
    ney: {status: in-play, side: French, type: commander, x: 21in, y: 3in}
    husson: {status: in-play, side: French, type: infantry, x: 25.75in, y: 22.2in, facing: 260°}
    campi: {status: in-play, side: French, type: infantry, x: 24.71268in, y: 16.5972in, facing: 356.42°, hits: 2}
    gauthier: {status: lost, side: French, type: infantry}
    jamin: {status: in-play, side: French, type: infantry, x: 15.3in, y: 15.3in, facing: 292°, hits: 3}
    pire: {status: in-play, side: French, type: cavalry, x: 17.15in, y: 10.7in, facing: 10°}
    battery: {status: in-play, side: French, type: artillery, x: 21.3in, y: 11.9in, facing: 346°}
    bauduin: {status: in-play, side: French, type: skirmishers, x: 13.2in, y: 9.35in, facing: 26°}
    soye: {status: in-play, side: French, type: infantry, x: 17.5in, y: 5.45in, facing: 6°}
    kellermann: {status: waiting, side: French, type: cavalry}
    durutte: {status: waiting, side: French, type: infantry}
    orange: {status: in-play, side: Allies, type: commander, x: 20in, y: 31in, facing: 180°}
    bijlandt: {status: in-play, side: Allies, type: infantry, x: 19in, y: 21in, facing: 180°, quality: levy}
    weimar: {status: in-play, side: Allies, type: skirmishers, x: 17in, y: 23.65in, facing: 192°, hits: 2}
    stevenart: {status: in-play, side: Allies, type: artillery, x: 20.7in, y: 29in, facing: 193°}
    pack: {status: in-play, side: Allies, type: infantry, x: 14.5in, y: 32.65in, facing: 133°}
    kempt: {status: in-play, side: Allies, type: infantry, x: 24.45in, y: 29.6in, facing: 170°}
    merlen: {status: in-play, side: Allies, type: cavalry, x: 13.95in, y: 28.65in, facing: 174°, quality: levy}
    brunswick: {status: in-play, side: Allies, type: infantry, x: 20in, y: 35in, facing: 180°, quality: levy}
    halkett: {status: waiting, side: Allies, type: infantry}
    guards: {status: waiting, side: Allies, type: skirmishers, quality: veteran}
  triggers:
    "0": {fired: 1}
actions:
  - roll 5
  - "move jamin 15.3,15.3 292"
  - "move gauthier 18.4,16.85 271"
  - "move campi 25,12 326"
  - "move pire 17,9.9 320"
  - "move husson 32.41996,13.88083 4.09"
  - end
  - shoot battery stevenart
  - roll 2
  - end
  - roll 4
  - rally stevenart
  - roll 1
  - "move stevenart 20.05,26.1 190"
  - "move weimar 17,23.65 192"
  - end
  - shoot bijlandt gauthier
  - roll 3
  - end
  - roll 6
  - "move pire 17.15,10.7 10"
  - "move husson 32.6053,16.47453 4.09"
  - "move campi 24.87496,14.002 356.42"
  - end
  - shoot battery weimar
  - roll 3
  - end
  - roll 5
  - end
  - shoot bijlandt gauthier
  - roll 2
  - shoot weimar jamin
  - roll 2
  - end
  - roll 1
  - end
  - shoot battery weimar
  - roll 2
  - end
  - roll 4
  - rally weimar
  - roll 1
  - "move merlen 13.95,28.65 174"
  - "move kempt 23.35,30.85 201"
  - "move pack 14.5,32.65 187"
  - "move stevenart 20.7,29 193"
  - end
  - shoot bijlandt gauthier
  - roll 1
  - shoot weimar jamin
  - roll 2
  - end
  - roll 3
  - "move husson 25.75,22.2 260"
  - "move campi 24.71268,16.5972 356.42"
  - "move bauduin 13.2,9.35 26"
  - "move battery 21.3,11.9 346"
  - "move soye 17.5,5.45 6"
  - end
  - roll 6
  - "move kempt 24.45,29.6 170"
  - turn pack 133
  - end
  - shoot bijlandt gauthier
  - roll 2
  - shoot stevenart campi
  - roll 3
  - shoot weimar jamin
  - roll 2
  - end
undone:
  - roll 4
  - rally jamin
checks:
  - "3715 7e76 bec5 3ce8 4975 8841 cd01 1b19 b255 04f2 6d85 67fc 4a81 09b7 63d4 a894"
  - "7882 0efc 8cbb d648 7339 4df8 dff5 24b5 bcc5 cabe 6af7 b321 f7e1 c7cf 1c1a 7db0"
  - "17f9 a7bd b0ba f57a 8d8a 8d3c 3071 9904 c529 c392 9ffe 37cb cc48 3686 7b46 4b34"
  - "c000 2196 ee8e 8c16 c857 7d87 c7e0 88e8 a935 5fe9 7b7f c3a9 2e1c 0a09 4ec9 1eb7"
  - "e646 6df9 b924 1aba 2714 96e0"
