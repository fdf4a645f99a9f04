format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: operational
  name: Ferozeshah
  description: "21 and 22 December 1845. Gough storms Lal Singh's entrenched camp at dusk, lies out all night, and must finish the work before Tej Singh's army comes up, if it does."
  options:
    turn-limit: 16
    attached-commanders: true
    break-above: 70
  map: ". . . . . . . . . . . & &\n . . . . . . . . . . . . &\n. . . . . n n n . . . . .\n . . . = n n n = . . . . .\n. . . . = n # n = . . . .\n . . . = n n n = . . . & .\n. . . . = n n = . . . . .\n . . . . = = = . . . . . .\n& . . . . . . . . . . . .\n & . . . . . . . . . . . &\n& & . . . . . . . . . & &\n & & . . . . . . # . & & &\n"
  zones:
    village:
      at: g8
      holder: Sikhs
    camp:
      at:
        - f10
        - g10
        - h10
        - e9
        - f9
        - g9
        - f8
        - h8
        - e7
        - f7
        - g7
        - f6
        - g6
      holder: Sikhs
    magazine:
      - f7
  objectives:
    - at: g8
      name: Ferozeshah
      holder: Sikhs
  sides:
    - name: British
      colour: "#b22222"
      initiative: "+1"
      units:
        - id: gough
          name: Gough
          type: commander
          at: h2
        - id: hardinge
          name: Hardinge
          type: commander
          at: e2
        - id: foot29
          name: 29th Foot
          type: regular
          at: i3
          tags:
            - european
        - id: foot80
          name: 80th Foot
          type: regular
          at: h3
          tags:
            - european
        - id: europeans
          name: 1st Bengal Europeans
          type: regular
          at: f3
          tags:
            - european
        - id: foot9
          name: 9th Foot
          type: regular
          at: e3
          tags:
            - european
        - id: foot50
          name: 50th Foot
          type: regular
          at: f1
          tags:
            - european
        - id: gilbert
          type: sepoys
          at: j3
        - id: wallace
          type: sepoys
          at: d3
        - id: smith
          type: sepoys
          at: g1
        - id: dragoons3
          name: 3rd Light Dragoons
          type: cavalry
          at: j2
          tags:
            - european
        - id: horse-guns
          type: artillery
          at: g3
        - id: field-guns
          type: artillery
          at: g2
        - id: littler
          name: Littler
          type: commander
          at: a5
          arrives:
            turn: 2
        - id: foot62
          name: 62nd Foot
          type: regular
          at: a5
          facing: ne
          tags:
            - european
          arrives:
            turn: 2
        - id: ashburnham
          type: sepoys
          at: b4
          facing: ne
          arrives:
            turn: 2
    - name: Sikhs
      colour: "#d99a1c"
      initiative: "+2"
      units:
        - id: lal-singh
          name: Lal Singh
          type: commander
          at: f8
          tags:
            - lal
        - id: ain1
          type: regular
          at: e5
        - id: ain2
          type: regular
          at: g5
        - id: ain3
          type: regular
          at: d7
          facing: sw
        - id: ain4
          type: regular
          at: h7
          facing: se
        - id: levies
          type: militia
          at: g8
        - id: battery1
          type: artillery
          at: f5
        - id: battery2
          type: artillery
          at: e6
          facing: sw
        - id: battery3
          type: artillery
          at: h6
          facing: se
        - id: horse1
          type: ghorchurras
          at: f10
          tags:
            - lal
        - id: horse2
          type: ghorchurras
          at: h10
          tags:
            - lal
        - id: tej-singh
          name: Tej Singh
          type: commander
          at: a11
          contingent: tej
          tags:
            - tej
          arrives: later
        - id: ain5
          type: regular
          at: a11
          facing: se
          contingent: tej
          tags:
            - tej
          arrives: later
        - id: ain6
          type: regular
          at: a10
          facing: se
          contingent: tej
          tags:
            - tej
          arrives: later
        - id: horse3
          type: ghorchurras
          at: b12
          facing: se
          contingent: tej
          tags:
            - tej
          arrives: later
        - id: battery4
          type: artillery
          at: b11
          facing: se
          contingent: tej
          tags:
            - tej
          arrives: later
  house-rules:
    - name: Heavier metal
      roll: fire
      add: "+1"
      attacker:
        side: Sikhs
        arm: artillery
    - name: Darkness
      stat: range
      set: 1
      units:
        arm: infantry
      when:
        flag: night
    - name: Firing blind
      roll: attack
      add: -2
      when:
        flag: night
    - name: Lost in the dark
      roll: initiative
      dice: -1
      when:
        flag: night
    - name: A night's rest
      roll: rally
      add: "+2"
      when:
        flag: night
    - name: No shot left
      stat: range
      set: 0
      units:
        side: British
        arm: artillery
      when:
        turn:
          from: 12
  triggers:
    - name: The magazine
      when:
        turn:
          from: 3
          to: 8
      chance:
        faces: 6
        needed: 6
      do:
        - set:
            units:
              in: camp
            attributes:
              disordered: true
        - terrain:
            zone: magazine
            type: ashes
        - say: A magazine blows up in the middle of the camp
    - name: Nightfall
      when:
        turn: 6
      do:
        - flag: night
        - say: Night falls on the burning camp
    - name: Lal Singh
      when:
        flag: night
      chance:
        faces: 6
        needed: 6
      do:
        - withdraw:
            tag: lal
        - say: Lal Singh rides off with his horsemen
    - name: Dawn
      when:
        turn: 9
      do:
        - clear: night
        - set:
            units:
              near:
                units:
                  arm: command
                within: 2
            attributes:
              disordered: false
        - say: The generals have formed their men again by dawn
    - name: Tej Singh comes
      when:
        turn:
          from: 11
      chance:
        faces: 6
        needed: 4
      do:
        - arrive:
            tag: tej
        - say: The dust in the west is a second Sikh army
    - name: Tej Singh goes
      at: turn-end
      when:
        count:
          tag: tej
        at-least: 1
        holds: village
        side: British
      chance:
        faces: 6
        needed: 5
      do:
        - withdraw:
            tag: tej
        - say: Tej Singh finds the camp lost and turns back
  scoring:
    - side: British
      holds: village
      points: 6
      each: game
    - side: British
      destroys:
        arm: artillery
      points: 2
    - side: British
      destroys:
        not:
          arm: artillery
      points: 1
    - side: Sikhs
      holds: village
      points: 6
      each: game
    - side: Sikhs
      destroys:
        tag: european
      points: 2
    - side: Sikhs
      destroys:
        not:
          tag: european
      points: 1
  victory:
    margin: 2
  standalone: true
  data:
    types:
      regular:
        name: Regular infantry
        arm: infantry
        move: 2
        range: 2
        shoot: "+1"
        melee: "+1"
        regiments: true
        symbol: R
        prefix: reg
        cost: 10
      militia:
        name: Militia
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: -1
        symbol: M
        prefix: mil
        cost: 6
      irregular:
        name: Irregular infantry
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: -1
        tile-cost: 1
        symbol: I
        prefix: irr
        cost: 6
      dragoons:
        name: Dragoons
        arm: cavalry
        move: 4
        melee: "+1"
        dismounts-as: foot-dragoons
        symbol: D
        prefix: drag
        cost: 8
      foot-dragoons:
        name: Dismounted dragoons
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: 0
        mounts-as: dragoons
        symbol: d
        prefix: foot
        cost: 8
      cavalry:
        name: Cavalry
        arm: cavalry
        move: 4
        melee: "+2"
        symbol: C
        prefix: cav
        cost: 9
      artillery:
        name: Artillery
        arm: artillery
        move: 2
        range: 6
        shoot: "+1"
        symbol: A
        prefix: gun
        cost: 22
      commander:
        name: Commander
        arm: command
        move: 4
        symbol: G
        prefix: gen
        cost: 15
      sepoys:
        arm: infantry
        move: 2
        range: 2
        shoot: "+1"
        melee: 0
        symbol: S
        prefix: sep
      ghorchurras:
        arm: cavalry
        move: 4
        melee: 0
        symbol: H
        prefix: horse
    open-terrain: open
    terrain:
      open:
        name: Open ground
        symbol: "."
        colour: "#d9d2b0"
        cost: 1
        footing: open
      forest:
        name: Forest
        symbol: "&"
        colour: "#5d8a4e"
        cost: 2
        barred-to:
          - cavalry
          - artillery
          - command
        cover: true
        blocks-sight: true
        footing: strong
      hill:
        name: Hill
        symbol: "^"
        colour: "#c4a86a"
        cost: 2
        blocks-sight: true
        footing: strong
      town:
        name: Town
        symbol: "#"
        colour: "#b08a7c"
        cost: 1
        no-halt-for:
          - cavalry
          - artillery
          - command
        cover: true
        blocks-sight: true
        all-round: true
      works:
        name: entrenchment
        symbol: "="
        colour: "#8f7b58"
        cost: 2
        cover: true
        footing: strong
      camp:
        symbol: n
        colour: "#e9e0cf"
        cost: 1
        footing: open
      ashes:
        symbol: x
        colour: "#6f6a66"
        cost: 2
        footing: open
    water:
      river:
        name: River
        symbol: ≈
        colour: "#5b93c7"
        barred-to:
          - infantry
          - cavalry
          - artillery
          - command
      stream:
        name: Stream
        symbol: "~"
        colour: "#7fb0d8"
        cost: 1
        melee: -1
      bridge:
        name: Bridge
        symbol: H
        colour: "#6e5238"
        melee: -1
      ford:
        name: Ford
        symbol: o
        colour: "#b9d3dc"
        cost: 1
        melee: -2
    road:
      name: Road
      symbol: ":"
      colour: "#a5845a"
      cost: 1
      bonus: 1
    initiative:
      dice: 2
    command:
      radius: 2
      near-cost: 1
      far-cost: 2
      gun-cost: 1
    rally:
      cost: 1
      dice: 2
      score: 7
    mounting-cost: 1
    attack:
      dice: 2
      opposed-par: 7
    modifiers:
      artillery:
        flank: "+1"
        close-range: "+1"
        second-target: "+1"
        target-in-cover: -1
        disordered: -1
        enemy-commander: -1
      shooting:
        flank: "+1"
        from-cover: "+1"
        second-target: "+1"
        target-in-cover: -1
        disordered: -1
        enemy-commander: -1
      melee:
        flank: "+1"
        from-strong-ground: "+1"
        at-artillery: "+1"
        own-commander: "+1"
        second-target: "+1"
        into-strong-ground: -1
        disordered: -1
        enemy-commander: -1
    results:
      failure:
        ordered-attacker: disorder
        disordered-attacker: retreat
      stand-off:
        from: 6
      partial:
        from: 7
        ordered: disorder
        disordered: retreat
        commander: eliminate
      total:
        from: 10
        ordered:
          - disorder
          - retreat
        disordered: eliminate
        commander: eliminate
    options:
      opposed-rolls: false
      melee-lock: false
      attached-commanders: false
      turn-limit: 20
      break-above: 50
  indented-rows: odd
position:
  step: {to-act: dice, turn: 2, faces: 6}
  turn: {active: British, dice: 2}
  units:
    gough: {status: in-play, side: British, type: commander, at: h2}
    hardinge: {status: in-play, side: British, type: commander, at: e2}
    foot29: {status: lost, side: British, type: regular}
    foot80: {status: in-play, side: British, type: regular, at: h4}
    europeans: {status: in-play, side: British, type: regular, at: f3}
    foot9: {status: in-play, side: British, type: regular, at: e3}
    foot50: {status: in-play, side: British, type: regular, at: f2}
    gilbert: {status: in-play, side: British, type: sepoys, at: i5, facing: nw}
    wallace: {status: in-play, side: British, type: sepoys, at: d3}
    smith: {status: in-play, side: British, type: sepoys, at: g1}
    dragoons3: {status: in-play, side: British, type: cavalry, at: h5}
    horse-guns: {status: in-play, side: British, type: artillery, at: g3}
    field-guns: {status: in-play, side: British, type: artillery, at: g2}
    littler: {status: in-play, side: British, type: commander, at: a5}
    foot62: {status: in-play, side: British, type: regular, at: a5, facing: ne}
    ashburnham: {status: in-play, side: British, type: sepoys, at: b4, facing: ne}
    lal-singh: {status: in-play, side: Sikhs, type: commander, at: f8, facing: s}
    ain1: {status: in-play, side: Sikhs, type: regular, at: e5, facing: s, disordered: yes}
    ain2: {status: lost, side: Sikhs, type: regular}
    ain3: {status: in-play, side: Sikhs, type: regular, at: d7, facing: sw}
    ain4: {status: in-play, side: Sikhs, type: regular, at: h7, facing: se}
    levies: {status: in-play, side: Sikhs, type: militia, at: g8, facing: s}
    battery1: {status: in-play, side: Sikhs, type: artillery, at: f5, facing: s}
    battery2: {status: in-play, side: Sikhs, type: artillery, at: e6, facing: sw}
    battery3: {status: in-play, side: Sikhs, type: artillery, at: h6, facing: se}
    horse1: {status: in-play, side: Sikhs, type: ghorchurras, at: f10, facing: s}
    horse2: {status: in-play, side: Sikhs, type: ghorchurras, at: h10, facing: s}
    tej-singh: {status: waiting, side: Sikhs, type: commander}
    ain5: {status: waiting, side: Sikhs, type: regular}
    ain6: {status: waiting, side: Sikhs, type: regular}
    horse3: {status: waiting, side: Sikhs, type: ghorchurras}
    battery4: {status: waiting, side: Sikhs, type: artillery}
  objectives:
    "0": {holder: Sikhs}
  contingents:
    tej-singh: {contingent: tej}
    ain5: {contingent: tej}
    ain6: {contingent: tej}
    horse3: {contingent: tej}
    battery4: {contingent: tej}
  patches:
    "0": {terrain: camp}
  scores:
    British: {score: 1}
    Sikhs: {score: 2}
  zones:
    "0": {holder: Sikhs}
    "2": {holder: Sikhs}
  fates:
    foot29: {counted: yes}
    ain2: {counted: yes}
actions:
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - first British
  - fire horse-guns ain2
  - roll 5
  - roll 3
  - end
  - fire battery1 foot29
  - roll 4
  - roll 4
  - fire battery3 foot29
  - roll 1
  - roll 1
  - fire battery2 wallace
  - roll 3
  - roll 5
  - end
  - retreat wallace e2
  - rally wallace
  - roll 1
  - roll 6
  - activate europeans
  - fire europeans ain2
  - roll 6
  - roll 6
  - activate foot9
  - fire foot9 ain1
  - roll 3
  - roll 3
  - activate wallace
  - move wallace d3
  - fire wallace ain1
  - roll 1
  - roll 6
  - activate foot80
  - move foot80 h4
  - fire foot80 battery1
  - roll 4
  - roll 2
  - activate dragoons3
  - move dragoons3 h5
  - activate foot50
  - move foot50 f2
  - activate gilbert
  - move gilbert i5
  - face gilbert nw
  - end
  - activate ain1
  - fire ain1 europeans
  - roll 2
  - roll 3
  - activate levies
  - end
undone:
  - roll 3
  - roll 6
checks:
  - "af1e 11e0 a1b0 acd9 650c 6f9a 48df d168 a3b0 6f3d 0af9 415f 41c3 d193 8a2e 1d25"
  - "c0ba c0a6 7b40 9111 fd57 8d27 5387 1cac 8b2e 286a 5211 7be2 2b0a ce9f cdde 6a79"
  - "3cd7 15fb a5cb b218 9002 2a9b 8ebc 2a78 1c00 30e7 f9ba a817 2232 0755 c3d4 9e4f"
  - "0616 c992 cd99 19a8 aec5 7de3 6d9e"
