format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: operational
  name: Meeting on hexes
  description: Two equal armies meet among woods and a village. Eliminate five of the enemy's eight units.
  grid: hexes
  map: ". . . . . . . .\n . . . . . . . .\n. & . . . . . .\n . . . . . . ^ .\n& . . # . . . .\n . . . . . . ^ .\n. & . . . . . .\n . . . . . . . .\n. . . . . . . .\n"
  sides:
    - name: Blue
      edge: south
      regiments:
        - - guard1
          - guard2
      units:
        - id: marshal
          type: commander
          at: d1
        - id: guard1
          type: regular
          at: c2
        - id: guard2
          type: regular
          at: d2
        - id: swiss
          type: regular
          at: f2
        - id: levy
          type: militia
          at: b1
        - id: jaegers
          type: irregular
          at: b2
        - id: guns
          type: artillery
          at: e2
        - id: legion
          type: dragoons
          at: f1
        - id: hussars
          type: cavalry
          at: h1
    - name: Red
      edge: north
      regiments:
        - - line1
          - line2
      units:
        - id: general
          type: commander
          at: d9
        - id: line1
          type: regular
          at: c8
        - id: line2
          type: regular
          at: d8
        - id: scots
          type: regular
          at: f8
        - id: militia
          type: militia
          at: b9
        - id: rangers
          type: irregular
          at: b8
        - id: battery
          type: artillery
          at: e8
        - id: yeomen
          type: dragoons
          at: f9
        - id: lancers
          type: cavalry
          at: h9
  standalone: true
  data:
    types:
      regular:
        arm: infantry
        move: 2
        range: 2
        shoot: "+1"
        melee: "+1"
        regiments: true
        symbol: R
        prefix: reg
      militia:
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: -1
        symbol: M
        prefix: mil
      irregular:
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: -1
        tile-cost: 1
        symbol: I
        prefix: irr
      dragoons:
        arm: cavalry
        move: 4
        melee: "+1"
        dismounts-as: foot-dragoons
        symbol: D
        prefix: drag
      foot-dragoons:
        arm: infantry
        move: 2
        range: 2
        shoot: 0
        melee: 0
        mounts-as: dragoons
        symbol: d
        prefix: foot
      cavalry:
        arm: cavalry
        move: 4
        melee: "+2"
        symbol: C
        prefix: cav
      artillery:
        arm: artillery
        move: 2
        range: 6
        shoot: "+1"
        symbol: A
        prefix: gun
      commander:
        arm: command
        move: 4
        symbol: G
        prefix: gen
    open-terrain: open
    terrain:
      open:
        symbol: "."
        colour: "#d9d2b0"
        cost: 1
        footing: open
      forest:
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
        symbol: "^"
        colour: "#c4a86a"
        cost: 2
        blocks-sight: true
        footing: strong
      town:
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
      turn-limit: 20
      break-above: 50
position:
  step: {to-act: Blue, phase: orders, turn: 2}
  turn: {active: Blue, first: Blue}
  sides:
    Blue: {initiative-points: 7}
    Red: {initiative-points: 6}
  units:
    marshal: {status: in-play, side: Blue, type: commander, at: d2}
    guard1: {status: in-play, side: Blue, type: regular, at: d5, partner: guard2, activated: yes}
    guard2: {status: in-play, side: Blue, type: regular, at: e5, partner: guard1, activated: yes}
    swiss: {status: in-play, side: Blue, type: regular, at: e4}
    levy: {status: in-play, side: Blue, type: militia, at: c3}
    jaegers: {status: in-play, side: Blue, type: irregular, at: a4}
    guns: {status: in-play, side: Blue, type: artillery, at: e2}
    legion: {status: in-play, side: Blue, type: dragoons, at: f5, disordered: yes}
    hussars: {status: in-play, side: Blue, type: cavalry, at: f4}
    general: {status: in-play, side: Red, type: commander, at: d8, facing: se}
    line1: {status: in-play, side: Red, type: regular, at: c8, facing: s, partner: line2}
    line2: {status: lost, side: Red, type: regular, partner: line1}
    scots: {status: in-play, side: Red, type: regular, at: f8, facing: s, disordered: yes}
    militia: {status: in-play, side: Red, type: militia, at: b9, facing: s}
    rangers: {status: in-play, side: Red, type: irregular, at: b8, facing: s}
    battery: {status: in-play, side: Red, type: artillery, at: e8, facing: s, fired: yes}
    yeomen: {status: in-play, side: Red, type: dragoons, at: f6, facing: s}
    lancers: {status: in-play, side: Red, type: cavalry, at: h9, facing: s}
actions:
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - first Blue
  - fire guns scots
  - roll 5
  - roll 3
  - end
  - fire battery swiss
  - roll 4
  - roll 4
  - end
  - activate guard1
  - move guard1 c4
  - follow guard2
  - activate marshal
  - move marshal d2
  - rally swiss
  - roll 6
  - roll 2
  - activate swiss
  - move swiss e4
  - activate jaegers
  - move jaegers a4
  - activate legion
  - move legion f5
  - activate levy
  - move levy c3
  - activate hussars
  - move hussars f4
  - end
  - activate line2
  - move line2 e7
  - face line2 se
  - fire line2 legion
  - roll 2
  - roll 3
  - activate yeomen
  - move yeomen f6
  - activate general
  - move general d8
  - face general se
  - end
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - first Blue
  - fire battery legion
  - roll 4
  - roll 2
  - end
  - activate guard1
  - move guard1 d5
  - fire guard1 line2
  - roll 6
  - roll 5
  - follow guard2
  - fire guard2 line2
  - roll 5
  - roll 3
undone:
  - activate hussars
  - move hussars g6
checks:
  - "10d2 1cd2 aca2 7405 2c38 8e1c 6761 6f44 418c 816f 1d2b 2ff7 aa63 df35 14a6 48ac"
  - "9a48 6a80 4b7c e8b8 1dcd fbb7 6c4f bff8 a140 031b 049d 6bbc 38e5 a7a9 fe2c a86d"
  - "33d0 0398 8f59 b2c5 fed4 4c65 fabe 068a 0991 5838 3304 0df3 e738 daf5 7831 6035"
  - "eab0 d2c3 6e7f afa3 aa0c e238 afbc 26cb c407 a370 cc0c 961c 6f61 892a"
