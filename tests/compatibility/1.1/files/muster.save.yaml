format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: operational
  name: Muster on hexes
  description: "Two armies of equal cost are set up by their players, and meet around a village."
  grid: hexes
  map: ". . . . . . . . . .\n . . . . . . . . . .\n. . . . . . . . . .\n . & . . . . . ^ . .\n& . . . # . . . ^ .\n . & . . . . . ^ . .\n. . . . . . . . . .\n . . . . . . . . . .\n. . . . . . . . . .\n"
  points: 105
  sides:
    - edge: south
      army:
        name: Prussian
        description: "Regular foot, with heavy horse."
        nation: prussia
        points: 105
        pieces:
          commander: 1
          regular: 5
          cavalry: 2
          artillery: 1
    - edge: north
      army:
        name: Austrian
        description: Light troops and horse.
        nation: austria
        points: 105
        pieces:
          commander: 1
          regular: 2
          irregular: 5
          cavalry: 2
          artillery: 1
  period: seven-years-war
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
    nations:
      prussia:
        name: Prussia
        colour: "#2b2b33"
        at-most:
          irregular: 1
      austria:
        name: Austria
        colour: "#d4a817"
        at-most:
          militia: 2
      russia:
        name: Russia
        colour: "#2e7d3e"
        at-most:
          cavalry: 1
      britain:
        name: Britain
        colour: "#c0392b"
        at-most:
          cavalry: 2
      france:
        name: France
        colour: "#2f5fb3"
        at-most:
          artillery: 2
position:
  step: {to-act: Prussia, phase: deploy}
  units:
    gun1: {status: in-play, side: Prussia, type: artillery, at: e2}
    cav1: {status: waiting, side: Prussia, type: cavalry}
    cav2: {status: waiting, side: Prussia, type: cavalry}
    gen1: {status: waiting, side: Prussia, type: commander}
    reg1: {status: in-play, side: Prussia, type: regular, at: c2}
    reg2: {status: in-play, side: Prussia, type: regular, at: g2}
    reg3: {status: in-play, side: Prussia, type: regular, at: d2}
    reg4: {status: in-play, side: Prussia, type: regular, at: h2}
    reg5: {status: in-play, side: Prussia, type: regular, at: f2}
    gun2: {status: in-play, side: Austria, type: artillery, at: e8, facing: s}
    cav3: {status: waiting, side: Austria, type: cavalry}
    cav4: {status: waiting, side: Austria, type: cavalry}
    gen2: {status: waiting, side: Austria, type: commander}
    irr1: {status: in-play, side: Austria, type: irregular, at: h8, facing: s}
    irr2: {status: waiting, side: Austria, type: irregular}
    irr3: {status: in-play, side: Austria, type: irregular, at: c8, facing: s}
    irr4: {status: waiting, side: Austria, type: irregular}
    irr5: {status: in-play, side: Austria, type: irregular, at: f8, facing: s}
    reg6: {status: in-play, side: Austria, type: regular, at: d8, facing: s}
    reg7: {status: in-play, side: Austria, type: regular, at: g8, facing: s}
actions:
  - place gun1 e2
  - place gun2 e8
  - place reg5 f2
  - place irr5 f8
  - place reg3 d2
  - place reg6 d8
  - place reg2 g2
  - place reg7 g8
  - place reg1 c2
  - place irr3 c8
  - place reg4 h2
  - place irr1 h8
undone:
  - place cav2 b2
  - place irr4 b8
checks:
  - "604c 9c62 61d3 45ee 0754 b1de 644f c01f 246b ddd1 a048 573b"
