format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: boardless
  name: Cowpens
  description: "Morgan's militia are to fire twice and retire, and draw Tarleton on to the Continentals behind. Each piece destroyed scores 1, and the knoll scores 3 at the end."
  period: american-revolution
  table:
    width: 24
    depth: 32
  options:
    canister: true
    turn-limit: 12
  first: British
  terrain:
    - type: hill
      name: The knoll
      polygon:
        - - 7
          - 8
        - - 9
          - 6.5
        - - 15
          - 6.5
        - - 17
          - 8
        - - 15
          - 10
        - - 9
          - 10
    - type: woods
      polygon:
        - - 0
          - 12
        - - 3
          - 13
        - - 4
          - 18
        - - 2
          - 22
        - - 0
          - 22
    - type: woods
      polygon:
        - - 24
          - 14
        - - 21
          - 15
        - - 20.5
          - 20
        - - 22
          - 24
        - - 24
          - 24
    - type: stream
      name: Suck Creek
      line:
        - - 0
          - 5
        - - 2
          - 8
        - - 2.5
          - 11
      width: 1
    - type: stream
      name: Island Creek
      line:
        - - 24
          - 7
        - - 22
          - 10
        - - 22
          - 13
      width: 1
  zones:
    knoll:
      polygon:
        - - 7
          - 8
        - - 9
          - 6.5
        - - 15
          - 6.5
        - - 17
          - 8
        - - 15
          - 10
        - - 9
          - 10
  sides:
    - name: Americans
      edge: south
      nation: united-states
      headquarters:
        - 12
        - 2.5
      units:
        - type: light-infantry
          quality: militia
          at:
            - 8
            - 18
          tags:
            - riflemen
        - type: light-infantry
          quality: militia
          at:
            - 12
            - 18
          tags:
            - riflemen
        - type: light-infantry
          quality: militia
          at:
            - 16
            - 18
          tags:
            - riflemen
        - type: infantry
          quality: militia
          at:
            - 7
            - 14
          tags:
            - pickens
        - type: infantry
          quality: militia
          at:
            - 9
            - 14
          tags:
            - pickens
        - type: infantry
          quality: militia
          at:
            - 11
            - 14
          tags:
            - pickens
        - type: infantry
          quality: militia
          at:
            - 13
            - 14
          tags:
            - pickens
        - type: infantry
          quality: militia
          at:
            - 15
            - 14
          tags:
            - pickens
        - type: infantry
          quality: militia
          at:
            - 17
            - 14
          tags:
            - pickens
        - type: infantry
          at:
            - 8.5
            - 8.5
          tags:
            - howard
        - type: infantry
          at:
            - 9.9
            - 8.5
          tags:
            - howard
        - type: infantry
          quality: guard
          at:
            - 11.3
            - 8.5
          tags:
            - howard
        - type: infantry
          quality: guard
          at:
            - 12.7
            - 8.5
          tags:
            - howard
        - type: infantry
          at:
            - 14.1
            - 8.5
          tags:
            - howard
        - type: infantry
          at:
            - 15.5
            - 8.5
          tags:
            - howard
        - id: washington
          name: Washington's dragoons
          type: cavalry
          at:
            - 16
            - 4
        - type: cavalry
          at:
            - 14.7
            - 4.8
        - id: mccall
          name: McCall's horse
          type: light-cavalry
          at:
            - 17.5
            - 4
        - type: infantry
          quality: militia
          count: 5
          at:
            - 5
            - 9
          tags:
            - rallied
          arrives: later
    - name: British
      edge: north
      nation: britain
      headquarters:
        - 12
        - 30
      units:
        - type: light-infantry
          at:
            - 6
            - 27
        - type: light-infantry
          at:
            - 7.3
            - 27
        - type: infantry
          at:
            - 8.6
            - 27
        - type: infantry
          at:
            - 9.9
            - 27
        - type: light-artillery
          at:
            - 11.3
            - 27
        - type: light-artillery
          at:
            - 12.7
            - 27
        - type: infantry
          at:
            - 14.1
            - 27
        - type: infantry
          at:
            - 15.4
            - 27
        - type: infantry
          at:
            - 16.7
            - 27
        - type: infantry
          at:
            - 18
            - 27
        - type: light-cavalry
          at:
            - 4
            - 27
        - type: light-cavalry
          at:
            - 20
            - 27
        - type: infantry
          quality: guard
          count: 2
          at:
            - 18
            - 30
          tags:
            - reserve
          arrives: later
        - type: light-cavalry
          count: 2
          at:
            - 6
            - 30
          tags:
            - reserve
          arrives: later
  house-rules:
    - name: Aim at the officers
      roll: fire
      add: 1
      attacker:
        tag:
          - riflemen
          - pickens
    - name: Rifles
      stat: range
      add: 1
      units:
        tag: riflemen
    - name: Behind the trees
      roll: attack
      add: -2
      target:
        tag: riflemen
    - name: Let them come on
      stat: move
      set: 0
      units:
        side: Americans
        arm: infantry
      when:
        not:
          flag: militia-retired
    - name: Marching since three
      roll: moves
      dice: -2
      units:
        side: British
      when:
        turn:
          from: 5
  triggers:
    - name: The riflemen fall back
      at: turn-end
      when:
        count:
          tag: riflemen
          near:
            units:
              side: British
            within: 8
        at-least: 1
      do:
        - withdraw:
            tag: riflemen
        - say: The riflemen slip back through the trees
    - name: The second volley
      at: turn-end
      when:
        flag: first-volley
      do:
        - withdraw:
            tag: pickens
        - flag: militia-retired
        - arrive:
            tag: reserve
        - say: "The militia file off. Tarleton takes it for a rout, and calls up the 71st"
    - name: The first volley
      at: turn-end
      when:
        any:
          - count:
              tag: pickens
              near:
                units:
                  side: British
                within: 8
            at-least: 1
          - lost:
              tag: pickens
            at-least: 1
      do:
        - flag: first-volley
    - name: Pickens rallies the militia
      when:
        all:
          - flag: militia-retired
          - lost:
              tag: pickens
            at-most: 5
      chance:
        faces: 6
        needed: 4
      do:
        - arrive:
            tag: rallied
        - say: The militia come round the knoll and back into the fight
  scoring:
    - side: Americans
      destroys:
        side: British
      points: 1
    - side: British
      destroys:
        side: Americans
      points: 1
    - side: Americans
      holds: knoll
      points: 3
      each: game
    - side: British
      holds: knoll
      points: 3
      each: game
  standalone: true
  data:
    types:
      infantry:
        name: Infantry
        arm: infantry
        move: 1
        range: 2
        dice: 1
        symbol: I
        prefix: inf
      cavalry:
        name: Cavalry
        arm: cavalry
        move: 2
        range: 1
        dice: 2
        symbol: C
        prefix: cav
        dismounts-as: infantry
      artillery:
        name: Artillery
        arm: artillery
        move: 1
        range: 4
        dice: 1
        symbol: A
        prefix: gun
        canister:
          range: 2
          dice: 2
      light-infantry:
        name: Light infantry
        arm: infantry
        move: 2
        range: 2
        dice: 1
        symbol: i
        prefix: linf
      light-cavalry:
        name: Light cavalry
        arm: cavalry
        move: 3
        range: 1
        dice: 1
        symbol: c
        prefix: lcav
        dismounts-as: infantry
      light-artillery:
        name: Light artillery
        arm: artillery
        move: 2
        range: 3
        dice: 1
        symbol: a
        prefix: lgun
        canister:
          range: 1
          dice: 2
      warrior:
        name: Warriors
        arm: infantry
        move: 2
        range: 1
        dice: 1
        symbol: W
        prefix: war
        aliases:
          - indian
    stacking: 4
    attack:
      results:
        5: retreat
        6: kill
      by-guard: "+1"
      at-militia: "+1"
    qualities:
      guard:
        name: Guard
      regular:
        name: Regular
      militia:
        name: Militia
    terrain:
      woods:
        name: Woods
        symbol: "&"
        colour: "#5d8a4e"
        barred-to:
          - cavalry
          - artillery
        safe-from:
          - cavalry
        results:
          kill: retreat
        blocks-fire: true
        stops-canister: true
        advance: true
      hill:
        name: Hill
        symbol: "^"
        colour: "#c4a86a"
        defence: -1
        blocks-fire: true
        raises-guns: true
        advance: true
      town:
        name: Town
        symbol: "#"
        colour: "#b08a7c"
        barred-to:
          - cavalry
          - artillery
        safe-from:
          - cavalry
        results:
          retreat: nothing
        blocks-fire: true
        stops-canister: true
        advance: true
      fort:
        name: Fort
        symbol: "@"
        colour: "#8d8d94"
        barred-to:
          - cavalry
          - artillery
        safe-from:
          - cavalry
        results:
          retreat: nothing
        blocks-fire: true
        stops-canister: true
        advance: true
      rough:
        name: Rough ground
        symbol: "%"
        colour: "#a9a377"
        barred-to:
          - cavalry
          - artillery
        safe-from:
          - cavalry
        results:
          kill: retreat
        advance: true
      stream:
        name: Stream
        symbol: "-"
        colour: "#9cc7e4"
        water: true
        stops-movement: true
        silences-guns: true
        attack: -1
      river:
        name: River
        symbol: "~"
        colour: "#5b9bd0"
        water: true
        barred-to:
          - infantry
          - cavalry
          - artillery
          - command
      bridge:
        name: Bridge
        symbol: "="
        colour: "#a9865b"
        water: true
        spans-water: true
    allotments:
      standard:
        woods: 2
        hill: 4
        town: 1
    prices:
      simple:
        infantry: 2
        cavalry: 4
        artillery: 4
        light-infantry: 4
        light-cavalry: 4
        light-artillery: 4
        warrior: 2
      quality:
        infantry:
          guard: 3
          regular: 2
          militia: 1
        cavalry:
          guard: 5
          regular: 4
          militia: 3
        artillery:
          guard: 5
          regular: 4
          militia: 3
        light-infantry:
          guard: 4
          regular: 3
          militia: 2
        light-cavalry:
          guard: 6
          regular: 5
          militia: 4
        light-artillery:
          guard: 6
          regular: 5
          militia: 4
        warrior: 2
    traits:
      squares: 4
      move-dice: 4
      retreat: 2
      close-fire: 0
      dragoons: false
    nations:
      france:
        name: France
        colour: "#2f5fb3"
      britain:
        name: Britain
        colour: "#c0392b"
      russia:
        name: Russia
        colour: "#2e7d3e"
      prussia:
        name: Prussia
        colour: "#2b2b33"
      austria:
        name: Austria
        colour: "#d4a817"
      spain:
        name: Spain
        colour: "#d4a817"
      united-states:
        name: United States
        colour: "#2f5fb3"
      canada:
        name: Canada
        colour: "#c0392b"
      northern-italy:
        name: Northern Italy
        colour: "#2e7d3e"
      turkey:
        name: Turkey
        colour: "#c0392b"
      naples:
        name: Naples
        colour: "#2e7d3e"
      portugal:
        name: Portugal
        colour: "#7a5230"
      dutch-belgian:
        name: Dutch-Belgian
        colour: "#e07b1a"
      bavaria:
        name: Bavaria
        colour: "#5aa9dd"
      saxony:
        name: Saxony
        colour: "#9aa39a"
      poland:
        name: Poland
        colour: "#9c1f4a"
      sweden:
        name: Sweden
        colour: "#1f7a99"
      mexico:
        name: Mexico
        colour: "#2e7d3e"
      union:
        name: Union
        colour: "#2f5fb3"
      confederacy:
        name: Confederacy
        colour: "#7d7d7d"
    options:
      canister: false
      infantry-line-of-sight: false
      price-list: quality
      turn-limit: 100
      withdrawal: false
      withdraw-at: 25
    square: 4
    piece-diameter: 1
    table:
      width: 24
      depth: 24
    most-bought:
      two-sides: 32
      more-sides: 16
    allotment:
      fort: 1
      hill: 2
      woods: 4
position:
  step: {to-act: dice, phase: move, turn: 2, faces: 6}
  turn: {active: British, first: British}
  move-roll: {dice: 4}
  headquarters:
    Americans: {x: 12in, y: 2.5in}
    British: {x: 12in, y: 30in}
  units:
    linf1: {status: lost, side: Americans, type: light-infantry, quality: militia}
    linf2: {status: left, side: Americans, type: light-infantry, quality: militia}
    linf3: {status: left, side: Americans, type: light-infantry, quality: militia}
    inf1: {status: lost, side: Americans, type: infantry, quality: militia}
    inf2: {status: in-play, side: Americans, type: infantry, quality: militia}
    inf3: {status: in-play, side: Americans, type: infantry, quality: militia}
    inf4: {status: in-play, side: Americans, type: infantry, quality: militia}
    inf5: {status: in-play, side: Americans, type: infantry, quality: militia}
    inf6: {status: lost, side: Americans, type: infantry, quality: militia}
    inf7: {status: in-play, side: Americans, type: infantry}
    inf8: {status: in-play, side: Americans, type: infantry}
    inf9: {status: in-play, side: Americans, type: infantry, quality: guard}
    inf10: {status: in-play, side: Americans, type: infantry, quality: guard}
    inf11: {status: in-play, side: Americans, type: infantry}
    inf12: {status: in-play, side: Americans, type: infantry}
    washington: {status: in-play, side: Americans, type: cavalry}
    cav1: {status: in-play, side: Americans, type: cavalry}
    mccall: {status: in-play, side: Americans, type: light-cavalry}
    inf13: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf14: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf15: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf16: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf17: {status: waiting, side: Americans, type: infantry, quality: militia}
    linf4: {status: in-play, side: British, type: light-infantry}
    linf5: {status: in-play, side: British, type: light-infantry}
    inf18: {status: in-play, side: British, type: infantry}
    inf19: {status: in-play, side: British, type: infantry}
    lgun1: {status: in-play, side: British, type: light-artillery}
    lgun2: {status: lost, side: British, type: light-artillery}
    inf20: {status: in-play, side: British, type: infantry}
    inf21: {status: in-play, side: British, type: infantry}
    inf22: {status: in-play, side: British, type: infantry}
    inf23: {status: in-play, side: British, type: infantry}
    lcav1: {status: lost, side: British, type: light-cavalry}
    lcav2: {status: lost, side: British, type: light-cavalry}
    inf24: {status: waiting, side: British, type: infantry, quality: guard}
    inf25: {status: waiting, side: British, type: infantry, quality: guard}
    lcav3: {status: waiting, side: British, type: light-cavalry}
    lcav4: {status: waiting, side: British, type: light-cavalry}
  positions:
    inf2: {x: 9in, y: 14in}
    inf3: {x: 11in, y: 14in}
    inf4: {x: 13in, y: 14in}
    inf5: {x: 15in, y: 14in}
    inf7: {x: 8.5in, y: 8.5in}
    inf8: {x: 9.9in, y: 8.5in}
    inf9: {x: 11.3in, y: 8.5in}
    inf10: {x: 12.7in, y: 8.5in}
    inf11: {x: 14.1in, y: 8.5in}
    inf12: {x: 15.5in, y: 8.5in}
    washington: {x: 16in, y: 12in}
    cav1: {x: 14.7in, y: 12.8in}
    mccall: {x: 15.05in, y: 15.7in}
    linf4: {x: 7.9in, y: 19.25in}
    linf5: {x: 12.9in, y: 29.4in}
    inf18: {x: 8.6in, y: 23in}
    inf19: {x: 10.2in, y: 23.05in}
    lgun1: {x: 11.65in, y: 21.9in}
    inf20: {x: 13.8in, y: 23.05in}
    inf21: {x: 14.9in, y: 23.05in}
    inf22: {x: 15.95in, y: 23.1in}
    inf23: {x: 17.05in, y: 23.15in}
  scores:
    Americans: {score: 3}
    British: {score: 3}
  triggers:
    "0": {fired: 1}
    "2": {fired: 1}
  fates:
    linf1: {counted: yes}
    inf1: {counted: yes}
    inf6: {counted: yes}
    lgun2: {counted: yes}
    lcav1: {counted: yes}
    lcav2: {counted: yes}
  flags: {first-volley: yes}
actions:
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - "move linf4 7.9,19.25"
  - "move lcav1 7.7,15.6"
  - "move linf5 12.9,21.4"
  - "move lcav2 16.3,15.6"
  - "move inf23 17.05,23.15"
  - "move inf22 15.95,23.1"
  - "move inf20 13.8,23.05"
  - "move inf18 8.6,23"
  - "move inf19 10.2,23.05"
  - "move inf21 14.9,23.05"
  - "move lgun1 11.65,21.9"
  - "move lgun2 12.7,19"
  - end
  - attack linf4 inf1
  - roll 2
  - attack linf5 inf5
  - roll 2
  - attack lcav2 inf6
  - roll 6
  - attack lcav1 inf1
  - roll 6
  - attack inf18 linf1
  - roll 6
  - attack inf19 linf3
  - roll 5
  - attack inf23 linf3
  - roll 3
  - attack inf20 linf3
  - roll 3
  - attack inf22 linf3
  - roll 1
  - attack inf21 linf3
  - roll 2
  - end
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - "move washington 16,12"
  - "move cav1 14.7,12.8"
  - "move mccall 15.05,15.7"
  - end
  - attack cav1 lcav2
  - roll 1
  - roll 2
  - attack washington lcav2
  - roll 4
  - roll 2
  - attack inf3 lcav2
  - roll 1
  - attack linf2 lcav2
  - roll 3
  - attack linf3 lcav2
  - roll 5
  - attack inf2 lgun2
  - roll 6
  - attack inf9 lcav1
  - roll 3
  - attack inf4 lcav1
  - roll 6
  - attack inf5 linf5
  - roll 4
  - end
undone:
  - roll 3
  - roll 4
checks:
  - "3586 42fd 83ac 2762 009d ad3a d7cb 8082 00a1 c7b5 d213 2fea acf1 9a33 96d2 e261"
  - "973e 8722 d16c fe0e 745f 49f5 c0cf 3590 be11 7118 06fa fbff 963e f872 9222 caa6"
  - "1a69 d084 a12c 9647 d690 2aae e4b5 1ba0 902e a801 364b aa69 bc23 8605 6ef8 7565"
  - "4ddf ce59 d4c6 fc8e 0f26 0766 aa48 150e 6325 9332 7b8d 3935 da0d b358 1125 17bb"
  - "21b8 a750 9924"
