format: 1
kind: save
revision: 2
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
position:
  step: {to-act: Red, phase: orders, turn: 3}
  turn: {active: Red, first: Red}
  sides:
    Blue: {initiative-points: 2}
    Red: {initiative-points: 3}
  units:
    marshal: {status: in-play, side: Blue, type: commander, at: d3}
    guard1: {status: in-play, side: Blue, type: regular, at: b4, partner: guard2}
    guard2: {status: in-play, side: Blue, type: regular, at: c4, partner: guard1}
    swiss: {status: in-play, side: Blue, type: regular, at: f4, disordered: yes}
    levy: {status: in-play, side: Blue, type: militia, at: a3}
    jaegers: {status: in-play, side: Blue, type: irregular, at: a5}
    guns: {status: in-play, side: Blue, type: artillery, at: e2, fired: yes}
    legion: {status: in-play, side: Blue, type: dragoons, at: f7, disordered: yes}
    hussars: {status: lost, side: Blue, type: cavalry}
    general: {status: in-play, side: Red, type: commander, at: d9, facing: s}
    line1: {status: in-play, side: Red, type: regular, at: d7, facing: ne, partner: line2, activated: yes}
    line2: {status: in-play, side: Red, type: regular, at: e8, facing: se, partner: line1, disordered: yes, activated: yes, tried-rally: yes}
    scots: {status: in-play, side: Red, type: regular, at: g9, facing: s, disordered: yes}
    militia: {status: in-play, side: Red, type: militia, at: b9, facing: s}
    rangers: {status: in-play, side: Red, type: irregular, at: c6, facing: s}
    battery: {status: in-play, side: Red, type: artillery, at: e9, facing: s, disordered: yes, fired: yes, tried-rally: yes}
    yeomen: {status: in-play, side: Red, type: dragoons, at: f9, facing: s, activated: yes}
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
  - activate marshal
  - activate levy
  - move levy a3
  - activate guard2
  - move guard2 c4
  - follow guard1
  - activate jaegers
  - move jaegers a4
  - activate hussars
  - move hussars e4
  - activate swiss
  - move swiss f4
  - activate legion
  - move legion d4
  - end
  - activate general
  - activate rangers
  - move rangers c6
  - activate line1
  - move line1 b6
  - end
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - first Blue
  - fire battery swiss
  - roll 2
  - roll 2
  - end
  - activate marshal
  - move marshal d3
  - activate hussars
  - move hussars g7
  - melee hussars scots
  - roll 2
  - roll 5
  - occupy hussars f8
  - activate legion
  - move legion f7
  - melee legion battery
  - roll 6
  - roll 3
  - occupy legion e8
  - activate guard2
  - fire guard2 line1
  - roll 6
  - roll 5
  - retreat line1 a6
  - follow guard1
  - fire guard1 line1
  - roll 3
  - roll 4
  - retreat line1 b7
  - activate jaegers
  - move jaegers a5
  - fire jaegers line1
  - roll 4
  - roll 5
  - retreat line1 c7
  - end
  - rally battery
  - roll 2
  - roll 3
  - rally line1
  - roll 6
  - roll 3
  - activate line1
  - move line1 d7
  - face line1 ne
  - fire line1 legion
  - roll 2
  - roll 2
  - activate line2
  - face line2 se
  - melee line2 legion
  - roll 6
  - roll 3
  - occupy line2 e8
  - end
  - roll 2
  - roll 1
  - roll 3
  - roll 6
  - first Red
  - fire battery jaegers
  - roll 5
  - roll 1
  - end
  - fire guns line2
  - roll 5
  - roll 1
  - end
  - rally battery
  - roll 4
  - roll 1
  - rally line2
  - roll 2
  - roll 1
  - activate line1
  - fire line1 legion
  - roll 1
  - roll 1
  - activate yeomen
  - melee yeomen hussars
  - roll 6
  - roll 1
  - activate line2
  - fire line2 hussars
  - roll 3
  - roll 6
undone:
  - activate lancers
  - move lancers g7
checks:
  - "10d2 1cd2 aca2 7405 2c38 8e1c 6761 6f44 418c 816f 1d2b 2ff7 aa63 1dad aa05 9bc5"
  - "cdee fdeb 4f27 54f1 3639 b3c2 596c 0ea2 0aed 1f1a 5e5f efc5 36a3 4e49 f00f 80c1"
  - "61ad b271 4241 ca71 1680 fbd5 8650 f8d8 44e7 94e0 864a b3df ac02 9c12 7c53 151f"
  - "612e 56db bd17 b15b 76c5 c3e9 6125 57f6 0de2 f147 9c15 3951 8f7b 9bea b95b 1af3"
  - "be88 6ac6 367f 06f9 9143 d634 71f0 2607 55bc beea 66e5 b2f4 1a8e 10ef ae2b cc22"
  - "2277 f8a8 25f4 157d 618c 18bc 31b3 6678 b100 4e3c 9269 993e 9c2a e839 f3a5 973a"
  - "79ab 24a5 005d d9a2 2043 4dfb 0624 df69 b2d0 2a48 7be1 179d 2f8a 98b9 e4c8 7ad2"
  - "882d 6c5c fc2c 0304 5193 9eae 3bea 459f 76dd e18c 8521 7cc4"
