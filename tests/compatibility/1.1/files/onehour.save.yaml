format: 1
kind: save
revision: 2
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
    options:
      turn-limit: 15
      bases-in-depth: false
position:
  step: {to-act: dice, turn: 3, faces: 6}
  turn: {active: Austria}
  units:
    line1: {status: in-play, side: France, type: infantry, x: 11.7in, y: 13.7in, facing: 6°}
    line2: {status: in-play, side: France, type: infantry, x: 12in, y: 15.5in}
    grenadier: {status: in-play, side: France, type: infantry, x: 26in, y: 16.5in, quality: veteran}
    voltigeur: {status: in-play, side: France, type: skirmishers, x: 12in, y: 18.5in, hits: 3}
    hussar: {status: in-play, side: France, type: cavalry, x: 26in, y: 24.92996in, hits: 1}
    battery: {status: in-play, side: France, type: artillery, x: 26.25in, y: 13.9in, facing: 339°}
    marshal: {status: in-play, side: France, type: commander, x: 17in, y: 1.5in}
    line3: {status: waiting, side: France, type: infantry}
    dragoon: {status: waiting, side: France, type: cavalry}
    howitzer: {status: waiting, side: France, type: artillery}
    fusilier1: {status: in-play, side: Austria, type: infantry, x: 12.6in, y: 21.95in, facing: 185°, hits: 2}
    fusilier2: {status: in-play, side: Austria, type: infantry, x: 19in, y: 27in, facing: 137°}
    jaeger: {status: lost, side: Austria, type: skirmishers}
    uhlan: {status: in-play, side: Austria, type: cavalry, x: 20in, y: 29.5in, facing: 166°}
    cannon: {status: in-play, side: Austria, type: artillery, x: 9.15in, y: 25.25in, facing: 157°}
    archduke: {status: in-play, side: Austria, type: commander, x: 17in, y: 31in, facing: 180°}
    fusilier3: {status: waiting, side: Austria, type: infantry}
    cuirassier: {status: waiting, side: Austria, type: cavalry}
    landwehr: {status: waiting, side: Austria, type: infantry, quality: levy}
actions:
  - roll 5
  - "move line2 12.75,12.65 1"
  - "move voltigeur 12,15.5 0"
  - "move hussar 26,16.5 0"
  - "move grenadier 23.85,12.05 5"
  - "move line1 10.75,8.4 8"
  - end
  - shoot battery jaeger
  - roll 2
  - end
  - roll 4
  - rally jaeger
  - roll 1
  - "move fusilier1 12.6,21.95 185"
  - "move jaeger 21.5,26 155"
  - "move uhlan 20,29.5 166"
  - end
  - shoot cannon voltigeur
  - roll 1
  - end
  - roll 2
  - inspire battery
  - "move hussar 26,19.5 0"
  - "move voltigeur 12,18.5 0"
  - "move grenadier 26,16.5 0"
  - "move battery 26.25,13.9 339"
  - "move line2 12,15.5 0"
  - "move line1 11.4,11.95 7"
  - end
  - shoot battery fusilier1
  - roll 2
  - end
  - roll 3
  - "move cannon 9.15,25.25 157"
  - "move jaeger 22.3,24.85 145"
  - turn fusilier2 137
  - end
  - shoot fusilier1 voltigeur
  - roll 3
  - end
  - roll 2
  - inspire line1
  - "move line1 11.7,13.7 6"
  - end
  - shoot voltigeur fusilier1
  - roll 2
  - shoot battery fusilier1
  - roll 1
  - end
  - charge hussar jaeger
  - shoot jaeger hussar
  - roll 1
  - roll 2
  - end
undone:
  - roll 6
  - "enter fusilier3 18,35.5 180"
checks:
  - "aabc 514d 98c5 6411 28bb d788 1c48 8f01 c1a5 23f1 8c84 914f 0f49 12f8 acce 64f9"
  - "a9b9 c26c 7a21 69f5 c3bc d205 54bd a6ae 5af0 1b84 87a1 854c ca0c 270e e618 db7b"
  - "1659 d205 9bb2 d295 1755 7ea9 a65c 9857 f21e f62a 9dae e26e c4f5 eae6 47e8 3371"
  - "31d2 2a30 ec81 a188 9baa ccdf"
