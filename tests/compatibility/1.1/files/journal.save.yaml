format: 1
kind: save
revision: 1
seed: "1"
scenario:
  format: 1
  rules: checkerboard
  name: The Napoleonic Wars
  description: "British volleys against French speed, with terrain and canister."
  period: napoleonic
  options:
    canister: true
  sides:
    - edge: south
      army:
        name: British
        nation: britain
        pieces:
          infantry:
            guard: 1
            regular: 18
          cavalry:
            guard: 1
            regular: 2
          artillery: 3
          light-infantry: 3
          light-cavalry: 2
          light-artillery: 1
    - edge: north
      army:
        name: French
        nation: france
        pieces:
          infantry:
            guard: 3
            regular: 12
          cavalry:
            guard: 1
            regular: 4
          artillery:
            guard: 1
            regular: 3
          light-infantry: 4
          light-cavalry: 3
          light-artillery: 1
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
        squares: 6
        move-dice: 5
      britain:
        name: Britain
        colour: "#c0392b"
        squares: 5
        close-fire: "+1"
      russia:
        name: Russia
        colour: "#2e7d3e"
        retreat: 1
      prussia:
        name: Prussia
        colour: "#2b2b33"
        squares: 5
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
    allotment: standard
position:
  step: {to-act: Britain, phase: move, turn: 44}
  turn: {active: Britain, first: France, squares-left: 1}
  sides:
    Britain: {headquarters: a1}
    France: {headquarters: e8}
  units:
    gun1: {status: in-play, side: Britain, type: artillery, at: b5}
    gun2: {status: in-play, side: Britain, type: artillery, at: d1}
    gun3: {status: in-play, side: Britain, type: artillery, at: a2, moved: yes}
    cav1: {status: lost, side: Britain, type: cavalry, quality: guard}
    cav2: {status: in-play, side: Britain, type: cavalry, at: b4, moved: yes}
    cav3: {status: lost, side: Britain, type: cavalry}
    inf1: {status: in-play, side: Britain, type: infantry, at: b5, quality: guard}
    inf2: {status: lost, side: Britain, type: infantry}
    inf3: {status: in-play, side: Britain, type: infantry, at: b3}
    inf4: {status: in-play, side: Britain, type: infantry, at: h2}
    inf5: {status: in-play, side: Britain, type: infantry, at: h2}
    inf6: {status: lost, side: Britain, type: infantry}
    inf7: {status: in-play, side: Britain, type: infantry, at: f2, moved: yes}
    inf8: {status: in-play, side: Britain, type: infantry, at: d2, moved: yes}
    inf9: {status: in-play, side: Britain, type: infantry, at: a1}
    inf10: {status: in-play, side: Britain, type: infantry, at: h2}
    inf11: {status: in-play, side: Britain, type: infantry, at: g2}
    inf12: {status: in-play, side: Britain, type: infantry, at: a1}
    inf13: {status: in-play, side: Britain, type: infantry, at: e2}
    inf14: {status: in-play, side: Britain, type: infantry, at: h2}
    inf15: {status: in-play, side: Britain, type: infantry, at: f4}
    inf16: {status: in-play, side: Britain, type: infantry, at: e2}
    inf17: {status: in-play, side: Britain, type: infantry, at: g2}
    inf18: {status: lost, side: Britain, type: infantry}
    inf19: {status: in-play, side: Britain, type: infantry, at: a2}
    lgun1: {status: lost, side: Britain, type: light-artillery}
    lcav1: {status: lost, side: Britain, type: light-cavalry}
    lcav2: {status: in-play, side: Britain, type: light-cavalry, at: c1, moved: yes}
    linf1: {status: in-play, side: Britain, type: light-infantry, at: a5}
    linf2: {status: lost, side: Britain, type: light-infantry}
    linf3: {status: lost, side: Britain, type: light-infantry}
    gun4: {status: lost, side: France, type: artillery, quality: guard}
    gun5: {status: in-play, side: France, type: artillery, at: b8}
    gun6: {status: lost, side: France, type: artillery}
    gun7: {status: lost, side: France, type: artillery}
    cav4: {status: in-play, side: France, type: cavalry, at: f8, quality: guard}
    cav5: {status: lost, side: France, type: cavalry}
    cav6: {status: lost, side: France, type: cavalry}
    cav7: {status: lost, side: France, type: cavalry}
    cav8: {status: lost, side: France, type: cavalry}
    inf20: {status: lost, side: France, type: infantry, quality: guard}
    inf21: {status: lost, side: France, type: infantry, quality: guard}
    inf22: {status: lost, side: France, type: infantry, quality: guard}
    inf23: {status: lost, side: France, type: infantry}
    inf24: {status: lost, side: France, type: infantry}
    inf25: {status: lost, side: France, type: infantry}
    inf26: {status: lost, side: France, type: infantry}
    inf27: {status: in-play, side: France, type: infantry, at: e7}
    inf28: {status: in-play, side: France, type: infantry, at: g5}
    inf29: {status: in-play, side: France, type: infantry, at: d7}
    inf30: {status: lost, side: France, type: infantry}
    inf31: {status: lost, side: France, type: infantry}
    inf32: {status: in-play, side: France, type: infantry, at: e7}
    inf33: {status: lost, side: France, type: infantry}
    inf34: {status: lost, side: France, type: infantry}
    lgun2: {status: lost, side: France, type: light-artillery}
    lcav3: {status: lost, side: France, type: light-cavalry}
    lcav4: {status: lost, side: France, type: light-cavalry}
    lcav5: {status: lost, side: France, type: light-cavalry}
    linf4: {status: lost, side: France, type: light-infantry}
    linf5: {status: lost, side: France, type: light-infantry}
    linf6: {status: lost, side: France, type: light-infantry}
    linf7: {status: lost, side: France, type: light-infantry}
  squares:
    a1: {moved-from: yes}
    e1: {moved-from: yes}
    b2: {terrain: hill}
    c2: {terrain: woods}
    e2: {terrain: town, moved-from: yes}
    f2: {terrain: woods}
    h2: {terrain: hill}
    g3: {terrain: hill}
    f4: {terrain: hill}
    a5: {terrain: woods}
    b5: {terrain: hill}
    g5: {terrain: town}
    b6: {terrain: hill, moved-from: yes}
    f6: {terrain: hill}
    d7: {terrain: woods}
    h7: {terrain: hill}
actions:
  - terrain woods c2
  - terrain woods d7
  - terrain hill b2
  - terrain town g5
  - terrain hill g3
  - terrain hill b6
  - terrain woods f2
  - terrain hill h7
  - terrain hill f4
  - terrain woods a5
  - terrain town e2
  - terrain hill f6
  - terrain hill h2
  - terrain hill b5
  - headquarters a1
  - headquarters e8
  - place lgun1 d1
  - place inf15 f1
  - place inf1 c1
  - place inf19 g1
  - place linf1 b1
  - place cav2 a1
  - place inf2 h1
  - place inf6 f1
  - place inf7 b1
  - place inf4 h1
  - place cav3 e1
  - place linf2 f1
  - place inf10 f1
  - place linf3 g1
  - place inf5 h1
  - place lcav2 e1
  - place gun1 e1
  - place cav1 d1
  - place inf16 a1
  - place inf17 h1
  - place inf13 c1
  - place inf14 g1
  - place inf8 c1
  - place inf9 e1
  - place lcav1 b1
  - place inf11 b1
  - place inf12 a1
  - place inf3 a1
  - place inf18 c1
  - place gun3 d1
  - place gun2 d1
  - place inf27 a8
  - place gun6 c8
  - place gun5 g8
  - place linf5 e8
  - place lcav4 b8
  - place cav6 d8
  - place inf34 a8
  - place inf28 h8
  - place cav4 d8
  - place lgun2 g8
  - place inf20 a8
  - place linf7 h8
  - place inf31 b8
  - place inf26 b8
  - place linf6 b8
  - place inf30 h8
  - place gun7 d8
  - place cav8 d8
  - place cav7 g8
  - place inf25 g8
  - place lcav5 c8
  - place inf21 e8
  - place inf22 h8
  - place linf4 a8
  - place inf29 f8
  - place cav5 e8
  - place lcav3 f8
  - place inf32 c8
  - place inf23 c8
  - place inf24 f8
  - place inf33 e8
  - place gun4 f8
  - roll 3
  - roll 6
  - move lcav4 c6
  - move lgun2 g7
  - move lcav3 f7
  - move inf26 b7
  - move inf32 c7
  - move cav5 e7
  - move cav4 f8
  - end
  - end
  - move inf6 g1
  - move lcav1 b2
  - move gun2 d2
  - move inf1 c2
  - move inf12 a2
  - move linf1 c2
  - move inf7 c1
  - move linf2 g2
  - move lgun1 d2
  - move inf18 d1
  - move inf11 c1
  - move inf3 a2
  - move inf8 b1
  - move cav1 d3
  - move inf15 f2
  - move gun3 c1
  - move cav2 a2
  - move inf10 f2
  - move inf13 c2
  - move inf16 a2
  - end
  - advance inf3 b2
  - advance inf13 b2
  - advance inf7 c2
  - advance inf2 h2
  - advance inf4 h2
  - advance linf2 h2
  - advance inf1 b2
  - end
  - move inf23 d8
  - move lcav3 h7
  - move linf7 h7
  - move linf6 b7
  - move lcav4 f6
  - move lgun2 f7
  - move inf30 g8
  - move inf28 h7
  - move lcav5 b7
  - move inf22 h7
  - move inf31 c8
  - move gun6 c7
  - end
  - advance lcav5 b6
  - advance inf32 d7
  - end
  - move lcav2 f1
  - move linf3 h1
  - move inf17 h2
  - move inf11 d1
  - move gun3 b1
  - move inf16 a3
  - move cav2 a4
  - move cav3 g1
  - move inf19 f1
  - move inf5 g1
  - move inf9 d1
  - move inf12 a3
  - end
  - end
  - move gun6 c8
  - move lcav5 d5
  - move cav7 g6
  - move lcav4 h6
  - move cav4 g7
  - move linf5 f7
  - move inf29 e8
  - move gun4 e8
  - move inf33 f8
  - move inf24 g8
  - move inf30 g7
  - move inf21 f8
  - move gun5 h8
  - move inf25 f8
  - end
  - end
  - move inf1 a2
  - move cav1 d4
  - move inf9 c1
  - move linf1 c3
  - move inf5 f1
  - move lcav1 b5
  - move inf18 c1
  - move cav3 e1
  - move inf6 h1
  - move inf7 d2
  - move inf13 b3
  - move inf14 f1
  - move inf3 c2
  - move inf11 c1
  - end
  - attack cav1 d5
  - roll 4
  - roll 5
  - end
  - advance inf7 c2
  - end
  - move inf29 f8
  - move inf21 g8
  - move cav6 f8
  - move inf23 e8
  - move inf30 g8
  - move inf31 d8
  - move inf28 h6
  - move cav4 e7
  - move inf33 e8
  - move linf7 h6
  - move cav8 e8
  - move lcav3 f8
  - move inf22 h8
  - move gun6 d8
  - end
  - attack linf6 b5
  - roll 5
  - attack inf26 b5
  - roll 3
  - end
  - advance linf5 f6
  - advance inf28 h7
  - advance inf26 b6
  - end
  - move linf3 g1
  - move inf12 a4
  - move linf1 b4
  - move inf10 f3
  - move inf18 c2
  - move inf15 f3
  - move inf9 d1
  - move inf16 a4
  - end
  - attack linf1 b6
  - roll 3
  - end
  - end
  - move lgun2 g7
  - move linf5 f5
  - move inf25 f7
  - move inf22 h7
  - move lcav3 e7
  - move linf7 h4
  - move linf6 a7
  - end
  - attack inf26 b4
  - roll 5
  - end
  - advance inf25 f6
  - end
  - move inf11 b1
  - move linf1 b1
  - move lgun1 d1
  - move linf2 h3
  - end
  - end
  - advance inf10 f2
  - advance inf13 b2
  - advance inf5 f2
  - advance inf7 b2
  - advance inf12 a5
  - advance inf15 g3
  - advance inf3 b2
  - advance inf8 b2
  - end
  - move linf5 f7
  - move inf24 g7
  - move linf6 b7
  - move cav5 f7
  - move gun4 d8
  - move cav4 e5
  - move lcav4 g7
  - move lcav3 g7
  - move inf21 f8
  - end
  - attack linf7 h2
  - roll 4
  - end
  - advance lgun2 h7
  - end
  - move linf3 e1
  - move lcav2 g3
  - move linf2 h2
  - move lcav1 c4
  - move inf13 c2
  - move inf8 c2
  - move inf19 e1
  - move inf7 c2
  - move inf14 g1
  - move inf3 a2
  - end
  - attack linf2 h4
  - roll 1
  - attack inf17 h4
  - roll 4
  - attack inf4 h4
  - roll 1
  - end
  - advance inf7 b2
  - advance linf3 e2
  - end
  - move cav5 e8
  - move gun5 h7
  - move cav7 f6
  - move gun6 c8
  - move linf5 e6
  - move linf7 h6
  - move linf6 a7
  - move inf31 c8
  - move gun4 c8
  - move gun7 c8
  - end
  - end
  - advance inf26 b5
  - end
  - move inf19 f1
  - move cav1 f4
  - move inf1 a3
  - move lcav1 b6
  - move linf3 d2
  - end
  - attack inf12 b5
  - roll 2
  - end
  - advance inf5 e2
  - advance inf16 a5
  - advance linf1 b2
  - advance inf10 e2
  - advance inf7 c2
  - advance inf18 b2
  - advance gun3 b2
  - advance linf3 e2
  - advance inf3 b2
  - advance inf19 f2
  - end
  - move inf20 a7
  - move gun6 c7
  - move inf22 h6
  - move linf4 c8
  - move inf32 c7
  - move inf29 f7
  - move lgun2 g7
  - move cav5 g8
  - move gun7 b8
  - move inf31 c7
  - move inf21 f7
  - move gun4 c7
  - move cav6 f7
  - end
  - attack inf26 a5
  - roll 6
  - retreat inf16
  - end
  - advance cav6 f6
  - advance lcav4 h7
  - advance inf32 d7
  - advance inf21 f6
  - advance inf24 h7
  - advance inf31 d7
  - end
  - move inf7 d2
  - move inf17 h1
  - move linf3 d3
  - move inf11 a1
  - move lcav2 f4
  - move linf2 f2
  - move inf10 f2
  - move inf15 g2
  - move inf2 h1
  - move inf4 h1
  - move inf13 c3
  - move inf5 f2
  - move inf8 c1
  - end
  - attack inf12 b5
  - roll 4
  - end
  - advance inf18 c2
  - advance inf5 e2
  - advance inf15 g3
  - advance inf3 c2
  - advance inf10 e2
  - advance inf7 c2
  - advance inf19 e2
  - advance inf17 h2
  - advance linf2 e2
  - advance inf6 h2
  - advance inf8 c2
  - advance inf4 h2
  - advance inf2 h2
  - end
  - move linf5 d7
  - move cav7 h6
  - move cav5 h8
  - move gun5 h6
  - move cav8 c8
  - move inf31 d8
  - move inf23 d8
  - move inf32 d8
  - move cav6 f8
  - move lcav4 g8
  - move inf30 h8
  - move inf33 e7
  - end
  - attack inf25 f4
  - roll 2
  - attack inf26 b6
  - roll 5
  - attack gun4 c3
  - roll 3
  - attack gun7 b6
  - roll 4
  - roll 1
  - attack inf20 a5
  - roll 1
  - attack gun6 c3
  - roll 2
  - attack inf21 f4
  - roll 4
  - end
  - end
  - move lcav2 f3
  - move inf3 b2
  - move gun3 b1
  - move inf9 c1
  - move inf5 d2
  - move inf18 c3
  - move linf2 e3
  - move inf19 e3
  - move cav1 e3
  - move inf8 d2
  - move lgun1 b1
  - move inf7 d2
  - move inf10 e1
  - move linf1 c2
  - end
  - attack inf19 e5
  - roll 1
  - attack inf12 a7
  - roll 6
  - remove linf6
  - attack lcav1 b5
  - roll 3
  - end
  - advance inf10 e2
  - advance inf8 c2
  - advance inf13 c2
  - advance inf7 c2
  - advance lgun1 b2
  - end
  - move cav6 g7
  - move lcav4 e8
  - move gun7 b7
  - move inf21 f5
  - move inf27 b8
  - move cav4 f6
  - move inf25 f7
  - move inf34 b8
  - end
  - attack inf26 a5
  - roll 2
  - attack gun6 c3
  - roll 3
  - attack inf20 a5
  - roll 5
  - attack inf34 b6
  - roll 4
  - attack gun5 h2
  - roll 6
  - retreat inf6
  - attack gun4 c3
  - roll 1
  - attack inf27 b6
  - roll 3
  - end
  - advance inf21 g5
  - advance cav6 h7
  - advance inf32 d7
  - end
  - move lcav2 f5
  - move inf2 h3
  - move linf1 a2
  - move lcav1 c4
  - move linf3 b3
  - move inf8 c3
  - end
  - end
  - advance inf5 c2
  - advance gun3 b2
  - advance linf3 b2
  - advance inf2 g3
  - advance lcav2 f4
  - advance inf10 f2
  - advance inf3 c2
  - end
  - move gun5 h7
  - move linf7 f6
  - move linf4 b8
  - move cav6 g7
  - move lcav4 h8
  - move inf33 d7
  - move inf24 h8
  - move cav4 e6
  - move cav7 g6
  - end
  - attack gun4 c4
  - roll 4
  - end
  - advance lcav4 h7
  - advance lcav3 h7
  - advance cav4 f6
  - advance inf23 d7
  - advance inf26 b6
  - advance cav7 f6
  - end
  - move inf2 f3
  - move gun1 d1
  - move lcav2 d3
  - move linf1 a4
  - move linf3 b1
  - move gun3 a2
  - end
  - attack inf15 g5
  - roll 6
  - end
  - advance linf1 a5
  - advance inf13 b2
  - advance gun3 b2
  - advance inf18 c2
  - advance linf3 b2
  - advance inf2 g3
  - advance inf10 e2
  - advance inf19 e2
  - end
  - move linf5 e8
  - move lcav4 h6
  - move cav7 f4
  - move gun7 c7
  - move cav4 f8
  - move inf26 a6
  - move gun6 c6
  - move inf33 d8
  - move gun4 b7
  - move inf23 d6
  - move lcav3 h8
  - move inf32 e7
  - move linf7 e5
  - move inf28 g7
  - move gun5 g7
  - end
  - attack linf7 e3
  - roll 3
  - end
  - advance gun4 b6
  - advance inf32 d7
  - advance gun6 b6
  - advance inf30 h7
  - end
  - move inf8 c4
  - move lgun1 c3
  - move inf9 d1
  - move inf19 e1
  - move linf3 a1
  - move inf2 f3
  - move inf15 g2
  - move inf13 b1
  - move inf10 f2
  - end
  - end
  - advance inf3 b2
  - advance inf10 e2
  - advance inf15 f2
  - advance linf1 b5
  - advance inf7 b2
  - end
  - move linf4 a8
  - move linf7 f5
  - move inf22 h7
  - move linf5 e7
  - move cav8 a8
  - move gun6 c6
  - end
  - attack inf26 a4
  - roll 5
  - attack linf7 f3
  - roll 6
  - end
  - advance inf31 d7
  - end
  - move inf11 a2
  - move linf2 e4
  - move cav1 e5
  - move lgun1 c5
  - move inf1 a4
  - move inf19 f1
  - move inf12 a4
  - move linf3 b2
  - move cav3 c1
  - move inf16 a2
  - end
  - attack inf12 a6
  - roll 6
  - attack linf1 b6
  - roll 5
  - attack inf8 c6
  - roll 4
  - end
  - end
  - move cav6 g8
  - move linf5 e6
  - move cav7 g3
  - move lgun2 h7
  - move linf4 b7
  - move lcav3 f7
  - move inf28 g8
  - move cav4 d8
  - move cav8 a7
  - move gun5 f7
  - move inf24 h7
  - move cav5 g7
  - end
  - attack linf5 e4
  - roll 3
  - attack linf7 e5
  - roll 4
  - attack gun6 c5
  - roll 1
  - roll 3
  - end
  - end
  - move lgun1 b5
  - move lcav2 d5
  - move inf15 f3
  - move inf10 e1
  - move inf14 h1
  - end
  - attack lcav2 d6
  - roll 3
  - attack inf15 f5
  - roll 1
  - end
  - advance linf2 f4
  - advance linf1 a5
  - end
  - move cav6 g6
  - move inf31 c7
  - move inf27 b7
  - move linf4 a8
  - move inf30 h8
  - move linf5 e7
  - move lgun2 g6
  - move inf34 a8
  - move inf22 h8
  - move inf32 d6
  - move inf24 h8
  - move inf28 f8
  - move gun4 b7
  - end
  - attack inf27 b5
  - roll 5
  - attack linf7 f3
  - roll 3
  - attack inf23 d5
  - roll 3
  - attack gun6 c4
  - roll 5
  - roll 2
  - end
  - advance inf29 f6
  - advance cav6 f6
  - advance inf33 d7
  - advance gun6 b6
  - advance lgun2 f6
  - advance gun5 f6
  - advance linf7 g5
  - advance inf32 d7
  - advance inf30 h7
  - advance lcav4 h7
  - advance inf23 d7
  - advance gun4 b6
  - end
  - move cav3 e1
  - move inf13 c1
  - move inf3 a2
  - move lcav2 d2
  - move inf4 g2
  - move linf3 c2
  - move inf17 h1
  - move inf7 b1
  - move gun3 b3
  - end
  - attack lgun1 b6
  - roll 6
  - roll 3
  - retreat gun6
  - attack inf15 g3
  - roll 6
  - attack linf2 f6
  - roll 2
  - attack linf1 a7
  - roll 6
  - remove cav8
  - end
  - advance inf4 f2
  - advance inf8 b2
  - advance linf3 b2
  - advance inf14 h2
  - advance inf7 b2
  - advance inf11 b2
  - advance inf15 f4
  - advance inf1 a5
  - advance inf19 f2
  - advance inf13 c2
  - advance inf12 a5
  - end
  - move inf27 b8
  - move inf29 f7
  - move cav6 f8
  - move inf24 h7
  - move lcav3 e8
  - move lcav4 h8
  - move gun5 f5
  - move cav5 e7
  - move inf22 h7
  - end
  - attack linf5 e5
  - roll 1
  - attack lgun2 f4
  - roll 5
  - attack inf20 a5
  - roll 1
  - attack linf7 e5
  - roll 6
  - end
  - advance inf25 f6
  - end
  - move lcav2 c3
  - move linf2 f2
  - move gun1 c1
  - move inf4 g2
  - move inf7 b3
  - move linf3 a1
  - move gun2 d3
  - move inf19 f1
  - move inf11 c2
  - move inf9 e1
  - move inf15 g4
  - move inf8 b3
  - end
  - attack lgun1 b6
  - roll 6
  - roll 1
  - attack inf1 a7
  - roll 2
  - attack linf1 a7
  - roll 6
  - attack inf15 g5
  - roll 1
  - end
  - advance inf16 b2
  - advance inf15 g3
  - end
  - move gun7 b7
  - move cav6 d8
  - move lcav3 d6
  - move lcav4 h6
  - move inf23 c7
  - move cav5 d8
  - move linf5 f7
  - move inf31 b7
  - move inf33 d8
  - move inf32 c7
  - end
  - end
  - advance gun5 f6
  - advance linf5 f6
  - advance inf33 d7
  - advance inf32 d7
  - advance inf23 d7
  - advance inf31 b6
  - advance lcav4 h7
  - end
  - move inf8 a3
  - move inf15 g2
  - move inf12 b5
  - move inf3 a1
  - move inf13 b2
  - move inf7 b2
  - move linf1 c5
  - move inf11 c3
  - move inf1 a6
  - move inf5 b2
  - move cav2 a4
  - move gun3 a3
  - move inf18 c3
  - end
  - attack inf1 a8
  - roll 3
  - attack inf12 b7
  - roll 5
  - attack lgun1 b6
  - roll 4
  - roll 2
  - attack gun2 d6
  - roll 3
  - end
  - end
  - move cav6 b8
  - move cav5 f8
  - move lcav3 f5
  - move lcav4 f8
  - move inf28 e8
  - move linf5 g6
  - move linf7 g4
  - move inf25 e6
  - move cav4 c8
  - move lgun2 f4
  - move gun5 g6
  - move inf22 h8
  - end
  - end
  - end
  - move inf17 g1
  - move gun2 d2
  - move lgun1 c4
  - move inf18 d3
  - move inf8 b3
  - move inf11 c2
  - move lcav2 d4
  - move gun3 a2
  - end
  - attack inf4 g4
  - roll 1
  - attack inf12 b6
  - roll 6
  - end
  - advance inf1 b6
  - advance inf4 f2
  - advance linf2 e2
  - advance inf7 c2
  - advance inf5 c2
  - advance inf19 f2
  - advance inf12 b6
  - advance gun3 b2
  - advance inf10 e2
  - advance inf9 e2
  - advance inf15 g3
  - advance linf1 b5
  - advance inf16 c2
  - advance inf11 b2
  - advance inf13 c2
  - end
  - move lcav3 g6
  - move lcav4 f7
  - move linf4 b7
  - move inf30 h8
  - move inf33 d8
  - move cav5 d8
  - end
  - attack linf7 g3
  - roll 6
  - attack inf27 b6
  - roll 3
  - attack linf4 b5
  - roll 3
  - attack lgun2 f2
  - roll 1
  - end
  - advance lcav3 f6
  - advance linf7 g5
  - advance inf29 f6
  - advance linf5 g5
  - end
  - move inf7 c3
  - move linf2 c2
  - move inf19 f1
  - move cav2 a3
  - move inf9 f2
  - move inf1 b5
  - move inf10 e1
  - move inf4 e2
  - move inf16 b2
  - move inf12 a6
  - move inf5 d2
  - move inf13 c1
  - end
  - attack linf1 b7
  - roll 1
  - attack inf9 f4
  - roll 2
  - attack inf1 b7
  - roll 2
  - attack inf12 a8
  - roll 3
  - end
  - advance inf7 c2
  - advance inf12 b6
  - advance inf11 c2
  - advance inf16 c2
  - advance inf4 f2
  - advance inf5 e2
  - advance inf1 a5
  - advance inf8 b2
  - advance linf1 a5
  - advance inf10 e2
  - end
  - move lcav3 e4
  - move linf5 e5
  - move lcav4 h7
  - move inf29 e6
  - move inf24 g7
  - move linf7 g4
  - move lgun2 h4
  - move inf30 g8
  - move inf22 h7
  - end
  - attack lcav3 d4
  - roll 1
  - attack inf27 b6
  - roll 2
  - end
  - advance inf33 d7
  - advance inf29 f6
  - advance gun5 f6
  - end
  - move inf17 h1
  - move cav3 f1
  - move linf2 c1
  - move linf3 c1
  - move inf16 d2
  - move inf15 h1
  - move inf19 f2
  - move inf11 d2
  - end
  - attack inf5 e4
  - roll 3
  - attack inf10 e4
  - roll 3
  - attack inf14 h4
  - roll 5
  - attack lcav2 e4
  - roll 4
  - attack inf12 b7
  - roll 5
  - end
  - advance inf16 c2
  - advance inf1 b5
  - advance inf12 b5
  - advance inf9 e2
  - advance inf5 f2
  - advance linf2 c2
  - advance inf13 c2
  - advance inf15 h2
  - advance inf10 f2
  - advance inf19 e2
  - advance inf4 e2
  - advance inf17 h2
  - end
  - move lgun2 h5
  - move linf7 e4
  - move inf24 g6
  - move lcav4 h4
  - move cav5 c8
  - move gun5 g6
  - move inf22 g7
  - move inf29 e6
  - end
  - attack linf7 d4
  - roll 3
  - attack lcav3 d4
  - roll 5
  - end
  - advance inf24 g5
  - end
  - move inf10 g2
  - move inf9 e1
  - move linf2 b1
  - move inf4 f2
  - move lgun1 c3
  - move inf15 g2
  - move inf13 c1
  - move inf14 g2
  - move inf16 d2
  - move inf7 c1
  - move inf17 h1
  - move inf5 e2
  - end
  - attack inf5 e4
  - roll 6
  - remove lcav3
  - end
  - advance inf14 h2
  - advance inf1 a5
  - advance inf10 f2
  - advance inf12 b6
  - advance inf13 c2
  - advance inf15 h2
  - advance inf11 e2
  - advance inf16 c2
  - advance inf8 c2
  - advance inf9 e2
  - end
  - move inf25 e5
  - move linf5 d6
  - move inf33 c7
  - move gun4 c8
  - move inf32 e7
  - move inf24 g4
  - move inf22 g8
  - move inf29 e7
  - move gun6 c8
  - move cav6 b7
  - move inf27 a8
  - end
  - attack cav6 b6
  - roll 2
  - roll 1
  - attack linf5 b6
  - roll 3
  - attack linf7 e2
  - roll 2
  - end
  - advance inf24 g3
  - advance inf32 d7
  - advance gun5 f6
  - advance linf5 d7
  - advance linf7 f4
  - advance inf29 d7
  - end
  - move inf3 b1
  - move lcav2 b3
  - move inf13 d2
  - move inf11 f2
  - move lgun1 b4
  - move inf5 e3
  - move inf9 e3
  - move inf19 f2
  - move gun2 d1
  - move inf16 d2
  - move inf8 d2
  - end
  - attack inf15 h4
  - roll 6
  - attack inf12 b7
  - roll 1
  - attack inf11 f4
  - roll 6
  - attack inf5 g3
  - roll 6
  - attack inf9 e5
  - roll 3
  - end
  - advance inf5 e2
  - advance inf8 e2
  - advance inf13 e2
  - advance inf11 e2
  - advance linf2 b2
  - advance linf1 b5
  - advance lcav2 b2
  - advance linf3 c2
  - end
  - move inf33 c6
  - move inf22 g7
  - move linf5 d8
  - move linf7 h6
  - move inf32 d6
  - move gun6 c7
  - move cav4 d8
  - move inf34 a7
  - move inf27 b8
  - move cav5 c6
  - move inf30 h8
  - move inf23 d6
  - move inf29 e7
  - move gun4 d8
  - move gun5 f7
  - end
  - attack lgun2 h2
  - roll 1
  - end
  - advance inf32 d7
  - advance gun5 f6
  - end
  - move linf2 c1
  - move inf16 d1
  - move inf14 h1
  - move lcav2 b5
  - move cav2 b3
  - move inf19 f1
  - move inf15 h1
  - move gun3 b1
  - end
  - attack linf1 b7
  - roll 4
  - end
  - advance inf13 f2
  - advance inf11 f2
  - advance linf2 c2
  - advance linf1 b6
  - advance gun3 b2
  - end
  - move inf25 e4
  - move linf5 d6
  - move cav5 c7
  - move inf34 a6
  - move inf29 e6
  - move gun5 e6
  - move inf33 c7
  - move gun4 c8
  - move cav4 c8
  - end
  - attack inf25 e2
  - roll 3
  - attack cav6 b6
  - roll 3
  - roll 1
  - attack linf5 b6
  - roll 5
  - attack inf23 b6
  - roll 5
  - attack inf34 a5
  - roll 2
  - end
  - advance inf25 f4
  - advance inf33 d7
  - advance inf30 h7
  - advance inf29 f6
  - advance linf7 h7
  - advance gun5 f6
  - advance inf23 d7
  - advance inf22 h7
  - end
  - move inf13 f1
  - move gun3 b1
  - move inf14 h2
  - move lgun1 c4
  - move lcav2 e5
  - move inf10 f1
  - move inf4 g2
  - move inf11 e2
  - end
  - attack linf1 b7
  - roll 5
  - end
  - advance linf2 b2
  - advance inf7 c2
  - advance inf11 f2
  - advance inf3 b2
  - advance linf3 b2
  - advance inf4 f2
  - advance inf8 f2
  - advance inf1 b5
  - advance inf17 h2
  - advance linf1 b5
  - advance inf5 f2
  - advance cav2 b2
  - advance inf9 e2
  - end
  - move lgun2 h6
  - move cav5 c6
  - move linf5 f6
  - move inf23 c7
  - move cav4 a8
  - move inf27 b7
  - move inf32 c7
  - move gun4 b8
  - move inf33 d6
  - move gun6 c6
  - end
  - attack inf33 b6
  - roll 1
  - attack inf34 b6
  - roll 5
  - attack gun5 b6
  - roll 1
  - end
  - advance inf23 d7
  - advance inf32 d7
  - advance inf34 a5
  - end
  - move linf2 d2
  - move linf3 b1
  - move cav3 h1
  - move inf10 g1
  - move inf5 e2
  - move gun3 b2
  - move inf15 g1
  - move inf3 b3
  - move inf8 f1
  - move inf19 e1
  - move inf4 f3
  - move cav2 a3
  - move inf13 g1
  - move inf11 e2
  - end
  - attack inf12 b7
  - roll 1
  - attack inf4 f4
  - roll 4
  - attack lgun1 c6
  - roll 2
  - attack linf1 a5
  - roll 6
  - attack inf1 b7
  - roll 2
  - end
  - advance linf1 a5
  - advance inf9 f2
  - advance inf3 b2
  - advance inf8 f2
  - advance cav3 h2
  - advance linf2 e2
  - advance linf3 b2
  - end
  - move linf5 f4
  - move cav4 c8
  - move cav5 b7
  - move inf27 b8
  - move gun6 c5
  - move inf29 f5
  - move lgun2 h4
  - move inf25 f5
  - move gun5 g6
  - end
  - attack linf5 f3
  - roll 3
  - end
  - end
  - move inf7 d2
  - move inf18 d4
  - move linf2 f3
  - move inf3 c2
  - move lcav2 e4
  - move linf3 c3
  - move gun3 b1
  - move inf5 f2
  - move inf11 e1
  - end
  - attack lcav2 f4
  - roll 2
  - attack inf12 b7
  - roll 2
  - attack inf4 f5
  - roll 4
  - attack inf14 h4
  - roll 2
  - attack linf2 f4
  - roll 5
  - attack inf1 b7
  - roll 1
  - attack inf17 h4
  - roll 6
  - end
  - advance inf7 e2
  - advance inf1 a5
  - advance inf12 b5
  - advance inf4 f2
  - advance inf11 e2
  - advance linf2 g3
  - advance inf3 b2
  - advance inf9 e2
  - advance gun3 b2
  - end
  - end
  - attack inf34 a5
  - roll 2
  - attack gun6 c4
  - roll 1
  - roll 6
  - attack inf24 g3
  - roll 3
  - end
  - advance inf25 f6
  - advance inf33 d7
  - advance inf29 g5
  - advance gun5 f6
  - advance cav5 b6
  - end
  - move inf8 f1
  - move lcav2 g4
  - move inf7 d2
  - move gun1 b1
  - move linf3 d4
  - move inf4 f3
  - move inf11 e1
  - move inf5 f1
  - move inf9 e1
  - end
  - end
  - advance inf3 c2
  - advance inf11 e2
  - advance inf8 f2
  - end
  - move inf28 d8
  - move gun6 c6
  - move gun5 f7
  - move linf5 h6
  - move cav4 c6
  - move inf34 b7
  - move inf25 e6
  - move inf23 e7
  - move inf33 c7
  - move inf32 d6
  - end
  - attack inf29 g3
  - roll 1
  - attack inf32 d4
  - roll 1
  - attack inf34 b5
  - roll 5
  - end
  - advance inf25 f6
  - advance gun6 b6
  - advance gun5 f6
  - advance inf33 d7
  - advance inf28 d7
  - advance inf32 d7
  - advance linf5 h7
  - advance cav4 b6
  - advance inf23 d7
  - end
  - move inf16 d2
  - move inf5 f2
  - move inf19 e2
  - move inf12 c5
  - move inf8 g2
  - move gun2 c1
  - end
  - attack linf2 g5
  - roll 4
  - end
  - advance inf5 e2
  - advance linf1 b5
  - advance inf16 e2
  - advance inf4 g3
  - advance inf12 b5
  - advance inf7 c2
  - advance inf8 h2
  - advance gun1 b2
  - advance inf19 f2
  - advance lcav2 g3
  - advance inf11 f2
  - advance inf9 e2
  - advance inf1 b5
  - advance inf3 b2
  - end
  - move inf32 c7
  - move cav4 a6
  - end
  - end
  - advance cav4 b6
  - advance inf32 d7
  - advance inf34 b6
  - end
  - move inf11 e2
  - move inf18 e4
  - move gun3 a2
  - move inf14 g2
  - move inf13 g2
  - move linf3 e4
  - move inf8 h1
  - move gun1 b1
  - move inf15 g2
  - move inf3 a2
  - move cav3 h1
  - move inf19 f3
  - end
  - attack inf1 b6
  - roll 2
  - attack inf4 g5
  - roll 2
  - end
  - advance inf19 f4
  - advance inf9 f2
  - advance inf3 b2
  - advance inf15 h2
  - advance inf13 f2
  - advance inf14 f2
  - advance inf7 b2
  - advance gun1 b2
  - advance cav3 h2
  - advance inf5 f2
  - advance inf8 h2
  - advance inf12 a5
  - advance inf18 f4
  - advance linf3 f4
  - advance linf1 a5
  - advance gun3 b2
  - advance inf1 a5
  - end
  - move cav4 a7
  - move gun5 g6
  - move linf5 h5
  - move inf24 f5
  - move inf30 h6
  - move inf28 d8
  - move cav5 a6
  - move inf25 f7
  - move inf27 a8
  - move gun6 b5
  - move inf33 d6
  - move inf23 d8
  - move linf7 h5
  - move gun4 b7
  - move inf22 g7
  - end
  - attack inf24 f4
  - roll 4
  - attack inf29 g3
  - roll 3
  - end
  - advance inf28 d7
  - advance inf25 f6
  - advance linf5 g5
  - advance inf34 b5
  - advance inf30 h7
  - advance inf24 g5
  - advance gun4 b6
  - advance inf33 d7
  - advance gun6 b6
  - advance gun5 f6
  - advance inf22 h7
  - advance inf23 d7
  - end
  - move inf8 g2
  - move linf2 g4
  - move lcav2 g4
  - move inf5 g2
  - move linf3 g4
  - move inf10 h1
  - move inf18 e4
  - move cav3 h4
  - move inf14 f1
  - move inf9 f3
  - move inf15 h3
  - move inf4 g4
  - move inf13 f1
  - move inf19 f3
  - move inf17 h3
  - end
  - attack linf1 b5
  - roll 5
  - attack inf12 a7
  - roll 2
  - attack linf3 g5
  - roll 6
  - remove linf5
  - attack cav3 h5
  - roll 5
  - roll 5
  - attack inf1 a7
  - roll 3
  - attack inf4 g5
  - roll 5
  - remove inf24
  - attack linf2 g5
  - roll 1
  - end
  - advance inf13 f2
  - advance inf5 h2
  - advance inf19 f2
  - advance inf4 g3
  - advance linf2 f4
  - advance inf1 b5
  - advance inf3 c2
  - advance inf9 f2
  - advance inf7 c2
  - advance linf1 b5
  - advance inf14 f2
  - advance linf3 g3
  - advance inf18 f4
  - advance lcav2 f4
  - advance inf12 b5
  - advance inf8 h2
  - advance inf15 g3
  - advance inf10 h2
  - advance inf17 h2
  - end
  - move inf23 e7
  - move inf34 c7
  - move inf29 f5
  - move inf32 e7
  - move inf30 h6
  - move gun5 g6
  - move cav4 b7
  - move linf7 g8
  - move inf33 d6
  - move inf22 g7
  - move inf25 f5
  - move inf28 c7
  - end
  - end
  - advance cav4 b6
  - end
  - move inf14 g2
  - move inf1 b4
  - move inf7 d2
  - move linf1 b3
  - move inf15 g2
  - move gun1 b3
  - move inf9 f1
  - move linf3 h4
  - move inf13 f3
  - move inf12 b4
  - move inf3 b2
  - move inf4 g2
  - move gun3 b1
  - move inf19 f1
  - end
  - attack inf18 f5
  - roll 5
  - remove inf25
  - attack linf3 h6
  - roll 1
  - attack lcav2 f5
  - roll 3
  - attack inf1 b6
  - roll 4
  - end
  - advance inf9 f2
  - advance inf15 g3
  - advance inf7 e2
  - advance inf14 f2
  - advance gun1 b2
  - advance inf1 b5
  - advance inf12 b5
  - advance inf13 f2
  - advance inf11 f2
  - advance inf4 g3
  - advance linf1 b2
  - advance inf3 c2
  - advance gun3 b2
  - end
  - move inf22 f7
  - move inf32 e8
  - move inf27 a7
  - move inf34 b7
  - move cav4 a6
  - move inf30 g6
  - move inf23 e6
  - move gun4 c6
  - move inf28 d7
  - move gun6 c6
  - end
  - attack inf34 b5
  - roll 6
  - retreat inf1
  - attack inf29 f4
  - roll 2
  - end
  - advance inf34 b6
  - advance cav5 b6
  - advance gun5 f6
  - advance inf29 f6
  - advance inf33 d7
  - advance inf30 g5
  - advance cav4 b6
  - advance gun4 b6
  - advance inf23 f6
  - advance inf22 f6
  - end
  - move linf1 a2
  - move lcav2 g2
  - move linf3 h6
  - move inf14 f1
  - move inf9 e2
  - move cav3 h5
  - move linf2 h4
  - move inf17 h3
  - move inf13 f3
  - move inf11 g2
  - move inf10 g2
  - move gun1 b3
  - move inf5 h1
  - move inf8 h3
  - move gun3 b1
  - move inf18 g4
  - end
  - end
  - advance inf10 h2
  - advance inf11 h2
  - advance gun3 b2
  - end
  - move linf7 g6
  - move inf29 f5
  - move gun6 c7
  - move inf34 c6
  - move inf32 e7
  - move inf23 g6
  - move cav5 c7
  - move cav4 b7
  - move inf22 f7
  - move inf33 e7
  - move inf28 d6
  - move gun4 c6
  - move gun5 f5
  - end
  - attack inf30 g3
  - roll 1
  - attack linf7 h6
  - roll 3
  - end
  - advance inf29 f4
  - advance linf7 g5
  - advance inf33 d7
  - advance inf32 d7
  - advance gun5 f6
  - advance inf34 b6
  - advance cav4 b6
  - end
  - move linf1 a3
  - move cav2 c3
  - move gun1 c3
  - move inf9 e1
  - move inf10 h3
  - move inf1 b4
  - move inf7 d2
  - move inf16 e1
  - move inf11 h1
  - end
  - attack inf18 g6
  - roll 6
  - attack inf15 g5
  - roll 3
  - attack inf4 g5
  - roll 2
  - attack inf12 b6
  - roll 3
  - attack linf3 f6
  - roll 1
  - end
  - advance inf9 e2
  - advance inf17 h2
  - advance inf19 f2
  - advance inf16 e2
  - advance inf8 g3
  - advance inf13 g3
  - advance inf12 a5
  - advance inf7 c2
  - advance inf3 b2
  - advance inf11 h2
  - advance inf10 h2
  - end
  - move gun4 c5
  - move inf28 e6
  - move linf7 g7
  - move inf22 f8
  - move gun6 c6
  - move cav4 c7
  - end
  - attack inf30 h5
  - roll 2
  - attack inf29 f2
  - roll 2
  - attack inf34 b4
  - roll 3
  - end
  - advance inf28 f6
  - advance inf34 b5
  - advance linf7 h7
  - advance gun4 b5
  - end
  - move inf9 e1
  - move inf14 g1
  - move cav2 c4
  - move inf7 c3
  - move linf1 b3
  - move gun1 c4
  - move inf16 e3
  - end
  - attack inf8 g5
  - roll 5
  - attack inf12 a7
  - roll 4
  - attack linf1 b5
  - roll 4
  - end
  - end
  - move inf28 f7
  - move inf34 b6
  - move inf29 f5
  - move linf7 g8
  - move inf32 e7
  - move gun6 d6
  - move gun5 f7
  - move inf33 c7
  - end
  - attack inf30 h5
  - roll 2
  - attack gun4 a5
  - roll 4
  - attack inf29 h5
  - roll 3
  - attack inf34 b4
  - roll 1
  - end
  - advance inf34 b5
  - end
  - move cav2 c6
  - move cav3 h6
  - move linf1 b2
  - move linf3 h8
  - move inf11 h1
  - move gun1 c5
  - move inf10 h1
  - end
  - attack inf18 g5
  - roll 4
  - attack cav2 d6
  - roll 4
  - roll 5
  - attack inf13 g5
  - roll 3
  - attack inf4 g5
  - roll 6
  - attack gun3 b5
  - roll 6
  - retreat inf34
  - attack inf1 b5
  - roll 6
  - end
  - advance inf16 e2
  - advance inf7 c2
  - advance inf10 h2
  - advance inf19 e2
  - advance linf1 c2
  - end
  - move inf28 g7
  - move inf27 a8
  - move cav4 b8
  - move cav5 b8
  - move inf33 b7
  - move inf29 f6
  - move inf34 a7
  - move inf22 g8
  - move gun5 f8
  - end
  - end
  - advance inf32 d7
  - advance inf28 h7
  - advance inf33 b6
  - end
  - move inf5 g1
  - move inf15 h3
  - move inf17 h3
  - move inf1 a4
  - move inf16 f2
  - move inf11 h2
  - move inf19 e1
  - end
  - attack linf3 g8
  - roll 5
  - remove linf7
  - end
  - advance inf9 e2
  - advance inf18 g3
  - advance inf15 h2
  - advance inf17 h2
  - end
  - move inf33 a6
  - move cav5 c8
  - move inf29 e6
  - move cav4 c8
  - move inf22 f8
  - move inf32 d8
  - move inf34 a6
  - end
  - attack inf33 a4
  - roll 1
  - attack inf28 h8
  - roll 1
  - attack inf34 c6
  - roll 4
  - attack inf22 h8
  - roll 6
  - attack inf29 c6
  - roll 4
  - end
  - end
  - move inf17 h1
  - move linf2 h6
  - move inf9 d2
  - move cav3 g7
  - move inf12 a2
  - move inf15 h3
  - move inf11 g2
  - end
  - attack linf2 h7
  - roll 1
  - attack inf1 a6
  - roll 5
  - remove inf33
  - end
  - advance cav2 b6
  - advance inf17 h2
  - advance inf9 c2
  - advance inf15 h2
  - advance inf1 a5
  - advance inf7 b2
  - advance inf11 f2
  - advance lcav2 h2
  - advance inf3 c2
  - advance gun1 b5
  - advance linf1 b2
  - advance inf12 b2
  - advance inf19 e2
  - end
  - move inf29 d6
  - move cav4 c6
  - move inf32 d7
  - move inf22 f7
  - move cav5 a8
  - move inf34 a7
  - move inf27 b8
  - move gun5 e8
  - end
  - end
  - end
  - move gun3 a2
  - move cav2 b5
  - move linf1 b4
  - move inf11 g2
  - move linf2 h5
  - end
  - attack inf1 a7
  - roll 3
  - attack linf2 h7
  - roll 3
  - end
  - advance inf16 e2
  - advance inf12 c2
  - advance inf3 b2
  - advance inf7 c2
  - advance inf9 b2
  - end
  - move gun5 d8
  - move cav5 c8
  - move cav4 d5
  - move inf34 a8
  - move inf27 c8
  - end
  - end
  - advance inf29 d7
  - end
  - move inf3 b1
  - move inf14 h1
  - move inf19 d2
  - move inf16 e1
  - move cav2 b3
  - move inf17 g2
  - move lcav2 g1
  - move gun1 c5
  - move inf15 g2
  - move inf9 b1
  - move inf5 h1
  - move inf10 g2
  - end
  - attack cav3 f7
  - roll 2
  - roll 6
  - attack linf2 h7
  - roll 1
  - end
  - advance inf15 h2
  - advance inf1 b5
  - advance inf14 h2
  - advance inf12 b2
  - advance inf3 b2
  - end
  - move inf29 c7
  - move inf34 a7
  - move cav4 e6
  - move gun5 c8
  - move cav5 b8
  - move inf28 h6
  - end
  - attack inf28 h5
  - roll 1
  - end
  - advance cav4 f6
  - advance inf29 d7
  - advance inf28 h7
  - end
  - move inf18 g4
  - move gun1 c6
  - move lcav2 h2
  - move linf1 c4
  - move inf19 d3
  - move inf4 g2
  - move inf13 f3
  - move inf8 f3
  - end
  - end
  - advance inf18 f4
  - advance linf2 g5
  - advance inf4 f2
  - advance inf8 f2
  - advance inf11 f2
  - advance inf17 g3
  - advance inf13 f2
  - advance cav2 b2
  - advance inf10 h2
  - advance inf1 b6
  - advance inf7 b2
  - advance gun1 b6
  - advance inf3 c2
  - advance gun3 b2
  - end
  - move cav5 a8
  - move inf27 c7
  - move inf32 c7
  - move inf28 h6
  - move cav4 f5
  - move inf29 e7
  - end
  - attack cav4 f4
  - roll 2
  - roll 5
  - attack inf29 g7
  - roll 6
  - end
  - advance inf32 d7
  - advance inf28 h7
  - advance cav4 f6
  - advance inf27 d7
  - end
  - move inf13 e2
  - move linf1 b5
  - move inf19 c3
  - move cav2 b4
  - move lcav2 g1
  - move inf8 e2
  - move inf4 f3
  - move gun3 a2
  - move inf12 b1
  - move inf11 g2
  - move inf15 g2
  - end
  - attack gun1 f6
  - roll 5
  - end
  - advance inf7 c2
  - advance inf16 e2
  - advance inf15 g3
  - advance cav2 b5
  - advance inf11 g3
  - end
  - move inf34 a6
  - move gun5 b8
  - move cav4 f8
  - move inf32 e7
  - move inf27 d6
  - move inf28 h6
  - move cav5 b8
  - end
  - end
  - advance inf27 d7
  - advance inf29 d7
  - end
  - move inf9 a1
  - move gun3 a1
  - move inf7 d2
  - move inf8 f2
  - move inf19 c2
  - move inf16 e1
  - move inf13 e1
  - move inf12 a1
  - move inf3 b2
  - end
  - attack inf1 a6
  - roll 4
  - end
  - advance inf7 e2
  - advance gun1 b5
  - advance linf1 a5
  - advance inf1 b5
  - advance cav2 b6
  - advance inf19 b2
  - advance inf16 e2
  - advance inf5 h2
  - advance inf4 g3
  - end
  - move cav5 a7
  - move gun5 a8
  - move inf28 h5
  - move cav4 h8
  - move inf32 e8
  - move inf27 d8
  - move inf29 e7
  - end
  - attack inf28 g5
  - roll 6
  - end
  - advance inf27 d7
  - end
  - move inf15 g4
  - move inf13 e2
  - move inf3 b3
  - move lcav2 e1
  - move inf19 a2
  - move gun2 d1
  - move inf17 g2
  - move inf11 g2
  - move inf4 h3
  - end
  - attack linf1 a7
  - roll 5
  - end
  - advance inf8 e2
  - advance inf4 h2
  - advance inf15 f4
  - end
  - move inf29 d7
  - move cav4 f8
  - move inf27 e7
  - move gun5 b8
  - move inf28 g5
  - move inf32 e7
  - end
  - end
  - move gun3 a2
  - move cav2 b4
  - move lcav2 c1
  - move inf7 f2
  - move inf8 d2
checks:
  - "1d08 c719 1f94 6cf8 4dcc ceb6 a626 dbc8 d360 8c58 f7fa ad6d bc91 e8c3 0791 8079"
  - "70bc 6de7 b01d 0300 7340 57e9 0f11 2fc7 79a1 6eaa 48ef 8f45 4ea7 fd67 278f 6ed1"
  - "68eb 6c19 ecd4 d1c0 cb12 76aa 38a2 04aa 1bd3 241d 9325 2728 7e37 e8f6 7c71 921f"
  - "6a91 02a3 ea13 bd87 c89c 41e0 9046 0498 3efa b671 aa73 fb3a 5fa2 8edd a15c 5a00"
  - "5a07 2a9f 087d ec69 38e4 56d5 328a b14b 04e1 77bd 708f b59a 8a14 4708 da5c e3b3"
  - "c9b2 02bd 20cb f0e0 877b 88d2 0e3b 2bb2 8f3a 00b1 6a54 c343 6953 70f0 4a1d ccee"
  - "cc6b e34d 2df1 6626 c283 1afa 5752 d96d 8c7c 6de6 dc47 aca2 b6a4 5274 59e5 7601"
  - "474e 9eea 4efa 439b e344 b9eb b2b2 6c29 81ad 5358 11ef 3fab b539 8558 3a76 6cc4"
  - "74b2 d7b7 2680 8b85 8c59 e3c3 af56 0fec d47a 3631 488f e0e2 5b87 1b66 239f f2e7"
  - "abdb 8d06 3507 b405 35a9 0bf6 f4e8 1c08 e615 c4b0 23b5 52b8 026c d8dd 3a09 1a18"
  - "ef2a 058b b43e a0be 30be 3f22 ca3b 2f8f ded0 3016 69b6 897b c462 b8a6 3783 9195"
  - "e3d3 75f5 a6be d76b 3a10 399e 59d4 1840 3fcb 9e35 b2a3 60f1 772e cc26 6818 c353"
  - "b0a8 a5eb e0be 6363 0d9c 43ec 691a 051f ff21 ca96 b859 7fa3 2549 e3b5 18bc 9706"
  - "7b19 d232 b39a 1b27 487f a7c4 ad2a ed2a 7b97 dfda d758 b5a4 239d e209 70b6 1938"
  - "36e5 34fc 1ce0 feab ab3e 4aba de12 b11a 02e2 c14e 2a79 d0ea 4f64 a041 3452 60e7"
  - "704f 2ebb 75c2 4349 939d 2835 7b5e 273b f7fe 622d af0e a3c2 f978 9d98 3b93 57b5"
  - "932b 53c4 600e 4aa4 8778 ee7c 4800 066c 7009 4348 4b1e 22fd cf9c 4d73 7040 fcf8"
  - "b022 c1f2 810c c7d5 a33a 0d05 2b81 6cc7 a11c aa98 b885 76f1 0b89 6fb5 ebf7 c30b"
  - "70cf a63d 2ffb d805 f8f9 9875 8395 b16b 66b0 f8da b746 11ce 3a90 1036 4697 b85f"
  - "de18 0671 f038 bd14 fefc bd68 c0f3 6961 eb47 fb18 d3fa 9335 259c 11ca 2de6 011c"
  - "ceef 61a2 40c6 ca26 b469 92b1 f86e 2463 2c81 f8d7 539a 3ada ae95 86db c922 0b47"
  - "5b7e d5b2 941e 885e 7816 cf80 daba 9c1a 4432 d4e6 875b 184d 31c9 1131 0650 849d"
  - "b17e 7f34 c930 9003 3774 d810 35fe 71a5 3e81 8069 3ed5 b8fc bc87 07f9 77e6 87b7"
  - "af42 aff9 2473 7800 e280 e677 db18 8b28 4d77 9c4f 1889 f9ee 8c4f 74f9 42d9 e339"
  - "67da 36b5 f4a6 6751 239a 54a0 f550 847e 36da f16e 8085 7831 4e4e 54bb 4d57 c9ee"
  - "432f 64ca 6255 6d25 729f 310b 9482 9912 6e79 acc2 fe6f 0b1f 373f 8b97 b8cd 4f44"
  - "ec23 f012 6eef 39be 27ec 3453 ce7f d746 fbf2 abb4 1b66 7579 aaaa 6916 daf9 9fff"
  - "2027 47b2 9449 1631 5418 9fb2 0103 7b0a aa45 b99d 91b7 7565 4981 8ba6 b671 d80c"
  - "d597 522e 92d4 3072 730f 2fa6 0d76 b2d6 41ed 3999 428a 60b5 1f21 2fbc 1fcb 2cf6"
  - "e85d 8e83 b3c2 2383 d60a 65ae 125d 3255 f0c1 f079 82e0 1d1c 335e d2a2 c409 33f6"
  - "d0f2 53a8 1b18 c8fb 9364 5f6c ab19 661d 06c5 86e1 22e1 e1e2 35c5 f431 b01e 3b31"
  - "0548 22d0 3368 9b52 30ab 831b 4931 741e e7cd 2081 1258 c9ce 0316 9500 536c b44a"
  - "8597 7c01 988f 08ec 2d1e 3cef cd11 9c23 ca49 dd03 ed4c aa9a 3c3a 4d8d ba32 c178"
  - "5f8e f0fb 8072 ceb1 7e5f 3e2a 2083 020b bfc4 c293 80ff ccfa 1087 6f33 2ca2 e013"
  - "e694 468b 71f4 902d 53ad 0626 d3dc d28a ff6b a18a 5ff6 30b9 408a b947 c3e5 587d"
  - "7164 2971 e070 e75b d295 7951 df3c b328 92e6 0120 0d96 fbbe ba2a 5a75 9bf3 1833"
  - "ba23 3ab4 4834 8275 b824 bdcf 9977 4e6d ec2a 46be 6146 69aa 47f6 fda5 b39a 08d2"
  - "c73e f7ae 11e5 e93c eeea c08d 67f9 a809 95c9 4830 3e01 458f 22ed 1a0a 8d0d a9ff"
  - "2b21 e9fa eba9 805c 86c9 0acf c93b e3f9 d353 441f 0160 0c6d 3fbf a562 f339 8e4f"
  - "40e7 8a07 4873 773e 4726 683e 1e10 841a 1ccb 0a2e 8735 d764 7fd4 8770 ac9e 698f"
  - "2493 45b4 01d5 ccfe eadd f41a 0090 b4a2 62a1 43e2 8efa 8e88 eb55 a9c1 7475 42c9"
  - "d192 303e ad60 f8eb 3fba 1495 d204 c76b 833a cf35 6e0e 1d3d 636b 92a3 2721 1c72"
  - "3eee e5bc 46db ca00 6d63 c0fb c089 4eef ab0e 7cf0 d1da ffa3 5a21 a52b 6c10 475a"
  - "05c6 aa97 7fc4 39d8 12a8 57f1 0369 1ec5 a7ba 7af0 f415 473e acdb c07b 6014 2eef"
  - "1f23 5cb2 1136 d2e6 0297 0a85 0f46 b3f2 ad5a 3a6d 8859 04f0 7e31 3d0a bd0b 7b77"
  - "e4a2 79ae 5b04 d83c c20f 424c 271c ea9c e984 d3a6 2721 4ada 7f42 e94e e7c5 3b5d"
  - "3aeb 7e2a 33c7 fba9 46b3 d157 0a9f cd0f 8b7b 19c9 8f0a c078 ce6a cb2a a803 3976"
  - "6d4b 267f a0e7 852e 8c74 c6d6 5e49 1cb5 84c4 b9cb 4894 9ffe 49a4 04da fa41 64cf"
  - "602f 5952 7c7d 5b59 5124 182b 6605 b8f3 253f c428 8407 6068 8c88 8f72 8a50 0cf1"
  - "4b5a 53cd a765 add2 a27c 13b8 b024 6e90 fc05 e126 1e5f a67b a4f5 dc40 c77d d793"
  - "19fd 2cdf 0281 756f 9a9d 12d3 d13f 25d7 0fa9 d7db ceaa a290 477e ae62 d689 7342"
  - "93f0 1e62 ab59 6347 2423 e28f 8ebd 338e 871b 5ffd 653b 3871 1a86 10f0 82d3 7aad"
  - "c61f 4d14 2d2d 6edc 344b 5678 f03a 8ba8 65f4 f6a2 8e27 2012 f853 63a5 bcfe c5ef"
  - "e41a 23ef aae5 931c 85e4 4450 6643 a175 6c29 d48d d945 68b1 4d1f b482 df9c f997"
  - "16e9 e1b8 ae53 7a8b 01d5 a644 54b8 f67d 5b44 42c2 9a71 7df0 4d4a fb6f 655c 0a33"
  - "c89f 1333 ac22 daf5 bb0e a9e7 7955 50f8 48d1 18b9 8a9c 4691 3837 722d 82e9 889a"
  - "471a c77d 82ef 1716 1f04 c8be 4944 7077 7968 9793 55ff e4c8 2428 daf9 2602 696d"
  - "21a8 0681 2c86 919f 1273 6299 ea0c 771c 4a67 c9a4 2888 7853 2602 9851 efcb 813e"
  - "bfa7 f99f b80b ff43 2e76 092d 6ad2 ac09 3417 ad3c e040 d1a7 d25e 5bd5 d04f 55d8"
  - "bfa9 de93 3665 d7bd aa6e a2a1 39b2 3f63 e750 67ee a7d8 285e ef80 adec 30d7 832f"
  - "bc07 c692 d64f 084c 541c 1e55 ccc9 3485 999e e86a 8f38 f228 4e62 21ad d2d1 40e3"
  - "ff4f ad1a 84bd 89e1 6bf6 e51b cf60 b647 fd7f bcd4 b4ae f429 3bff dbbf 6751 894e"
  - "d78d ff2b 97e0 3e5c de9c 81b2 a193 2a64 278e 2dfb f645 3a3c 9459 2b32 54e1 134d"
  - "84fc c889 7f5a 31db f3f6 b53c 0f08 dd52 20c5 4713 9b0a d902 6722 5daa 1a4b cf58"
  - "3471 d150 6deb 13c6 62f6 a15f 71ba 8782 89bf 913d 4946 da44 8474 42e0 58e7 0714"
  - "7470 f5e1 86a9 9147 cc7d 0e27 3e53 3b6c 7d75 7d1a 349f f190 3904 1c76 d756 8c13"
  - "9170 041b 9588 1953 cfcf ae03 81f9 f086 5cf8 1b64 f03f 3bca 023a 705e 25cc 19c7"
  - "3b73 a873 f3e8 da0c 2fe6 4bf5 b0bc 983a 56a6 3b49 2a5a b268 551a e781 139b ded2"
  - "f293 adca a386 aa9c 0cf8 618f 8f65 a247 7b66 2d65 ab44 a86e aedb 7725 bb1c 1539"
  - "62e0 a479 d1e0 84b4 4320 315a 129d d00c 0f6c 485c 9504 50d3 63c1 7d07 f1d0 62f9"
  - "6ad9 8bd7 7423 1bf4 3297 d8b0 64d0 c997 c2b2 811e 9374 eb10 da21 443d fe51 a322"
  - "45a8 74db e955 2129 6260 3d76 c28e 33a3 0719 cae7 ebfe 337a 036e 4d51 87b3 dd63"
  - "731c a057 5fc4 05e5 6910 06ae 494b fd02 452f 039b ad41 04ab ca6e 5e09 7352 df85"
  - "5ac3 91c3 71f4 2017 d054 faaf 98c6 4bf0 65f6 0a99 bddd 63f6 dfaf 1e18 ee73 3e2e"
  - "05dc 096a 548b c2a0 c9e8 9942 4767 05d3 d5bb 6672 9efc 62ca ab42 0d22 7d7f 11b2"
  - "10e4 421d f520 23ac d504 20a2 8fd3 9fe5 12d3 33c3 260c d1d7 9043 d678 88ed 20d6"
  - "aadc 11c6 6546 886e de48 7ee4 622c a2b5 489a 8ba2 ca0b 9a66 b09f b1cf 5f7e 69f8"
  - "1a02 6403 335d e182 22c8 d47a 92e6 59a9 314c 0c03 ad71 5f53 de03 aec6 106b a2d2"
  - "c1fd 4993 76fa 29ce 74e6 7b53 2e43 a2a5 95ea 5456 a1b2 a208 130a c9db d560 f7d1"
  - "9732 186e 4bf8 a9af d7eb f1f1 d539 290c acd2 3dfb fc67 6c54 1e36 e204 fa74 2f15"
  - "672f 1976 6e72 7d08 1953 5bbd f33b a807 64f8 f677 64fc 984c 9a35 0a3d bcc9 ea78"
  - "a8e4 a7bf 066b 51f6 3339 9e74 734f b0d7 04b3 4269 446d 3758 f435 1b01 121e b43c"
  - "9f80 035e 0096 8ba5 4a11 4d9c 583a c4fe c2f7 a17f c90a b3c9 c505 c30c 1041 ff52"
  - "f72c 265f f722 7488 37e4 ba39 d989 97f5 da66 31d0 101e 948c 3bef e894 c2da ce33"
  - "e057 cae6 f3c4 985b 61ee a8b7 05c3 8e87 4943 9222 c6c2 63ab de2b 9c97 8002 10b9"
  - "2cd5 171a befa c396 582e 696a b1e2 f319 2c20 da87 b788 bb56 8b3e 81a8 594b ba13"
  - "b798 4fc2 1ce0 82fa fb75 9678 7529 4d43 e491 3442 c9fb f9af 2a9d e6be 7dcf a817"
  - "36b1 0fbe 7e43 b193 6fff db3a 4465 2e96 7615 3a29 ee02 39fd 3a53 6fe4 26b5 39a3"
  - "572b 5fe5 1258 b183 5675 96dd 9279 28c8 9475 d736 dcc0 5f5e 850f bdb4 3133 0b20"
  - "809a 1e09 1143 24b9 4965 337d ed4c 3661 5554 50a4 5032 9e1f 53bc 1b9e b887 0087"
  - "1d9e 1ad6 a5e5 6451 186b 4aff 7f93 0262 88f7 b82a 2817 2119 f9fb 0499 1496 bce5"
  - "99e6 b6fb c560 b01f 04c3 3f86 e554 bcf7 5577 ca69 7cf9 cb38 5541 55bb 6a44 9d01"
  - "32ba c9cb bdb4 2f89 1d35 dba1 4d76 1631 2866 62c0 912c 2134 d3d0 a523 fda9 402e"
  - "d5c9 a4ed 97e5 51fd a7d7 91f9 b742 b908 3840 2f14 aee0 6478 d0db 4d65 9644 cae4"
  - "8950 ac6a f7dc be9f c33b 743c 9ce2 edf7 7ff5 6f06 7062 f595 6582 f7e9 ae5f 6223"
  - "e9ef 6569 e786 d22b 31b7 f5e5 227b b474 db0a 70d5 2361 fba1 38f6 c1b3 dacb 9937"
  - "7785 83e7 3ab8 342b 3481 d50f 1780 3abc 4694 3511 a091 f138 84cd 1969 888d 7376"
  - "12ff 4c2a 5cfa f295 4046 7d87 8259 7ea2 5b3c b116 4e32 ed33 ab9f ab10 1373 a5da"
  - "4dac d5f7 46d1 cec0 da18 116a 02c6 ea88 5e2d 19af 6f22 34b7 614d 22fd 3b30 dd54"
  - "4145 d9fa 01cd c039 79c2 9e22 66b6 aa43 1252 47fe b9d3 e25a 9ce0 7b12 9ec6 62ca"
  - "2d4a 83cb 6370 73aa 26f8 492c f173 33e5 6d2d 2f9d cc86 4706 fef4 55ca 402a 8b2e"
  - "499a 4174 e742 ba78 568f 5c6d 9e85 4cec 7477 453a 2716 349e f054 93e2 8cbc 2b40"
  - "937c 0868 84a1 4ea8 d3c1 54bd 389e f692 b4dc d6cd 9539 c35b 0ada 42de 7545 6361"
  - "bf15 8b53 431f 3adb bfc6 32af 7b21 e263 6363 ed90 123c fc54 ef8e 4899 0705 8e74"
  - "0d8f f8ed cc56 10a1 ef1f 4d8c 2bc0 e08c 295f ae78 2f74 c6db 7d9c cf16 1f71 ddbb"
  - "ffac be18 0597 e79d 51ad 36a0 72aa 3a7a 891e 681d 6a0c f78b 8001 31b9 0a04 1071"
  - "2b62 206b 86d3 23bc f9e8 5bef 1fb6 3256 9023 7751 35bd 999c e430 1ef3 1faa 30ea"
  - "3f61 93d4 30dc 43b7 2401 0a49 7772 ca5d 47aa a7d4 3aef f95b 3ce8 f31c cf7e 1556"
  - "8592 7583 a241 742b 4660 4ce4 2adf e20c 16d0 5fe5 7fa0 3e0c 35e6 a9d0 9d47 4315"
  - "851b 591d 3e6b 182f 5780 c7fe dcde b6ac 92fd 6680 9c49 afab f003 372a d03e 5782"
  - "f267 fd47 943c 52a8 d942 bb5d 1510 9707 2cb7 1b70 4121 6de8 18d2 ad05 a119 4c92"
  - "da1e 92ca 5136 8c1f 0099 00b3 f42a 7d1f 11b7 5930 2461 944e a523 6e69 00ab e008"
  - "955f ceae 614d cb27 7e6f 8511 14eb 3bdf e4d2 d684 94f0 fe20 5c6f 79da 8c2b 571d"
  - "7d26 b08c 6629 2e0b c23e b652 74be 86d1 a2aa 736d 4c4f 49a5 6c3a f069 cb19 2ab4"
  - "cc2b 136d 9c08 5a74 3c7d da19 3f5a c17a 2e1f 3e59 6463 1084 ca8c 6f8a 9e6d 84e1"
  - "cf79 0cba 2f91 70df 774c da30 6e63 6277 20e3 0b28 3a5b 132b b41e 1e3a 9122 2390"
  - "7e67 0f6d 6142 5b27 487c c3cc 40a7 1786 d5f2 a009 dba6 59f0 5afb ac55 fee9 f2c7"
  - "a5ea 5519 0f31 f4b2 d816 9c23 5a8f 0621 cb64 7035 a47e ebf7 418d d38b aea1 ae12"
  - "3722 cbba e18f 517c 47e6 3f44 24ad df3e f066 f9a9 85ad 0978 1264 cc77 d2e4 f767"
  - "bb38 d788 95f4 ed5e 6ba8 52aa 2a9f 08be 4cfe 1d8a 28e3 6216 b774 76d3 90d9 82b0"
  - "4c17 99c8 c8ab 17f0 abc6 3149 efb5 c897 64ae b020 60ef a291 a978 8448 f300 58b3"
  - "4ad8 ddc8 d364 a7c5 d2ff 916b e595 a6db 0884 c0fa f1cd 2039 d060 6028 7062 a844"
  - "3b29 2e21 cb8d 7706 6c14 2a80 f143 0321 d309 50cf f1fe 781b 1432 bc10 ba09 33d2"
  - "0e26 2169 675a 5e49 620c 4a3d ce08 be4e bf9a 864e 44ba d3e2 76d9 9756 d39f e669"
  - "44cf 6641 684b 2dfd 8185 d6c7 af7c fa86 f609 b475 a671 6cc0 5180 dae4 fd66 63f7"
  - "d6ec 8462 2da7 5cb2 c66b a179 37a1 33cd 1e4a 94ed 48a5"
journal: |
  2611 move inf3 a3;
  364b move inf16 e1;
  abcb move inf13 f2;
  897e move inf9 b1;
  f262 end;
  8e79 advance inf16 e2;
  23a5 advance inf9 b2;
  acb5 advance inf1 b6;
  5ae2 advance inf8 e2;
  seek 2019;
  notes %c3%80 demain%3b 100%25;
