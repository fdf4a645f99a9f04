format: 1
kind: save
revision: 2
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: boardless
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
    square: 4
    piece-diameter: 1
    table:
      width: 24
      depth: 24
    most-bought:
      two-sides: 32
      more-sides: 16
    allotment: standard
position:
  step: {to-act: dice, phase: move, turn: 2, faces: 6}
  turn: {active: France, first: France}
  move-roll: {dice: 5}
  headquarters:
    Britain: {x: 14in, y: 2in}
    France: {x: 10in, y: 22in}
  units:
    gun1: {status: in-play, side: Britain, type: artillery}
    gun2: {status: in-play, side: Britain, type: artillery}
    gun3: {status: in-play, side: Britain, type: artillery}
    cav1: {status: in-play, side: Britain, type: cavalry, quality: guard}
    cav2: {status: in-play, side: Britain, type: cavalry}
    cav3: {status: in-play, side: Britain, type: cavalry}
    inf1: {status: in-play, side: Britain, type: infantry, quality: guard}
    inf2: {status: in-play, side: Britain, type: infantry}
    inf3: {status: in-play, side: Britain, type: infantry}
    inf4: {status: in-play, side: Britain, type: infantry}
    inf5: {status: in-play, side: Britain, type: infantry}
    inf6: {status: in-play, side: Britain, type: infantry}
    inf7: {status: in-play, side: Britain, type: infantry}
    inf8: {status: in-play, side: Britain, type: infantry}
    inf9: {status: in-play, side: Britain, type: infantry}
    inf10: {status: in-play, side: Britain, type: infantry}
    inf11: {status: in-play, side: Britain, type: infantry}
    inf12: {status: in-play, side: Britain, type: infantry}
    inf13: {status: in-play, side: Britain, type: infantry}
    inf14: {status: in-play, side: Britain, type: infantry}
    inf15: {status: in-play, side: Britain, type: infantry}
    inf16: {status: in-play, side: Britain, type: infantry}
    inf17: {status: in-play, side: Britain, type: infantry}
    inf18: {status: in-play, side: Britain, type: infantry}
    inf19: {status: in-play, side: Britain, type: infantry}
    lgun1: {status: in-play, side: Britain, type: light-artillery}
    lcav1: {status: in-play, side: Britain, type: light-cavalry}
    lcav2: {status: in-play, side: Britain, type: light-cavalry}
    linf1: {status: in-play, side: Britain, type: light-infantry}
    linf2: {status: in-play, side: Britain, type: light-infantry}
    linf3: {status: in-play, side: Britain, type: light-infantry}
    gun4: {status: in-play, side: France, type: artillery, quality: guard}
    gun5: {status: in-play, side: France, type: artillery}
    gun6: {status: in-play, side: France, type: artillery}
    gun7: {status: in-play, side: France, type: artillery}
    cav4: {status: in-play, side: France, type: cavalry, quality: guard}
    cav5: {status: in-play, side: France, type: cavalry}
    cav6: {status: in-play, side: France, type: cavalry}
    cav7: {status: in-play, side: France, type: cavalry}
    cav8: {status: in-play, side: France, type: cavalry}
    inf20: {status: in-play, side: France, type: infantry, quality: guard}
    inf21: {status: in-play, side: France, type: infantry, quality: guard}
    inf22: {status: in-play, side: France, type: infantry, quality: guard}
    inf23: {status: in-play, side: France, type: infantry}
    inf24: {status: in-play, side: France, type: infantry}
    inf25: {status: in-play, side: France, type: infantry}
    inf26: {status: in-play, side: France, type: infantry}
    inf27: {status: in-play, side: France, type: infantry}
    inf28: {status: in-play, side: France, type: infantry}
    inf29: {status: in-play, side: France, type: infantry}
    inf30: {status: in-play, side: France, type: infantry}
    inf31: {status: in-play, side: France, type: infantry}
    inf32: {status: in-play, side: France, type: infantry}
    inf33: {status: in-play, side: France, type: infantry}
    inf34: {status: in-play, side: France, type: infantry}
    lgun2: {status: in-play, side: France, type: light-artillery}
    lcav3: {status: in-play, side: France, type: light-cavalry}
    lcav4: {status: lost, side: France, type: light-cavalry}
    lcav5: {status: lost, side: France, type: light-cavalry}
    linf4: {status: in-play, side: France, type: light-infantry}
    linf5: {status: in-play, side: France, type: light-infantry}
    linf6: {status: in-play, side: France, type: light-infantry}
    linf7: {status: in-play, side: France, type: light-infantry}
  positions:
    gun1: {x: 8.25in, y: 3.5in}
    gun2: {x: 13.75in, y: 3.5in}
    gun3: {x: 20.25in, y: 3.5in}
    cav1: {x: 11.95in, y: 7.1in}
    cav2: {x: 18.75in, y: 0.5in}
    cav3: {x: 8.25in, y: 0.5in}
    inf1: {x: 13.4in, y: 7.35in}
    inf2: {x: 12.75in, y: 3.5in}
    inf3: {x: 14.6in, y: 7.3in}
    inf4: {x: 13.45in, y: 5.9in}
    inf5: {x: 17.25in, y: 3.5in}
    inf6: {x: 15.75in, y: 2in}
    inf7: {x: 11.25in, y: 3.5in}
    inf8: {x: 11.25in, y: 2in}
    inf9: {x: 17.25in, y: 2in}
    inf10: {x: 18.75in, y: 2in}
    inf11: {x: 9.75in, y: 2in}
    inf12: {x: 8.25in, y: 2in}
    inf13: {x: 6.75in, y: 3.5in}
    inf14: {x: 21.75in, y: 3.5in}
    inf15: {x: 20.25in, y: 2in}
    inf16: {x: 15.75in, y: 0.5in}
    inf17: {x: 5.25in, y: 3.5in}
    inf18: {x: 23.25in, y: 3.5in}
    inf19: {x: 21.75in, y: 2in}
    lgun1: {x: 18.75in, y: 3.5in}
    lcav1: {x: 5.25in, y: 2in}
    lcav2: {x: 20.25in, y: 0.5in}
    linf1: {x: 11.25in, y: 8.5in}
    linf2: {x: 6.75in, y: 10in}
    linf3: {x: 17.25in, y: 8.5in}
    gun4: {x: 15.75in, y: 20.5in}
    gun5: {x: 5.25in, y: 16.5in}
    gun6: {x: 3.75in, y: 20.5in}
    gun7: {x: 14.25in, y: 20.5in}
    cav4: {x: 6.75in, y: 23.5in}
    cav5: {x: 14.25in, y: 15.5in}
    cav6: {x: 5.25in, y: 23.5in}
    cav7: {x: 15.75in, y: 15.5in}
    cav8: {x: 3.5in, y: 14.15in}
    inf20: {x: 11.8in, y: 16.55in}
    inf21: {x: 9.75in, y: 20.5in}
    inf22: {x: 10.55in, y: 18.1in}
    inf23: {x: 9.4in, y: 16.7in}
    inf24: {x: 11.75in, y: 18.05in}
    inf25: {x: 6.75in, y: 16.5in}
    inf26: {x: 12.75in, y: 20.5in}
    inf27: {x: 12.75in, y: 22in}
    inf28: {x: 8.1in, y: 18.25in}
    inf29: {x: 6.85in, y: 18.35in}
    inf30: {x: 14.25in, y: 22in}
    inf31: {x: 15.75in, y: 22in}
    inf32: {x: 16.6in, y: 16.6in}
    inf33: {x: 17.8in, y: 16.65in}
    inf34: {x: 5.55in, y: 18.45in}
    lgun2: {x: 2.25in, y: 20.5in}
    lcav3: {x: 8.9in, y: 12.7in}
    linf4: {x: 10.3in, y: 15.8in}
    linf5: {x: 17.25in, y: 14in}
    linf6: {x: 12.75in, y: 15.5in}
    linf7: {x: 2.75in, y: 12.8in}
  terrain:
    "0": {terrain: woods, x: 10in, y: 10in}
    "1": {terrain: town, x: 22in, y: 14in}
    "2": {terrain: town, x: 2in, y: 10in}
    "3": {terrain: woods, x: 6in, y: 14in}
    "4": {terrain: woods, x: 18in, y: 10in}
    "5": {terrain: woods, x: 18in, y: 14in}
    "6": {terrain: hill, x: 6in, y: 10in}
    "7": {terrain: hill, x: 14in, y: 14in}
    "8": {terrain: hill, x: 14in, y: 10in}
    "9": {terrain: hill, x: 2in, y: 14in}
    "10": {terrain: hill, x: 22in, y: 10in}
    "11": {terrain: hill, x: 10in, y: 14in}
    "12": {terrain: hill, x: 14in, y: 6in}
    "13": {terrain: hill, x: 6in, y: 18in}
actions:
  - "terrain woods 10,10"
  - "terrain town 22,14"
  - "terrain town 2,10"
  - "terrain woods 6,14"
  - "terrain woods 18,10"
  - "terrain woods 18,14"
  - "terrain hill 6,10"
  - "terrain hill 14,14"
  - "terrain hill 14,10"
  - "terrain hill 2,14"
  - "terrain hill 22,10"
  - "terrain hill 10,14"
  - "terrain hill 14,6"
  - "terrain hill 6,18"
  - "headquarters 14,2"
  - "headquarters 10,22"
  - "place gun1 8.25,3.5"
  - "place gun2 9.75,3.5"
  - "place gun3 20.25,3.5"
  - "place lgun1 18.75,3.5"
  - "place inf1 14.25,3.5"
  - "place inf2 12.75,3.5"
  - "place inf3 15.75,3.5"
  - "place inf4 14.25,2"
  - "place inf5 17.25,3.5"
  - "place inf6 15.75,2"
  - "place inf7 11.25,3.5"
  - "place inf8 11.25,2"
  - "place inf9 17.25,2"
  - "place inf10 18.75,2"
  - "place inf11 9.75,2"
  - "place inf12 8.25,2"
  - "place inf13 6.75,3.5"
  - "place inf14 21.75,3.5"
  - "place inf15 20.25,2"
  - "place inf16 15.75,0.5"
  - "place inf17 5.25,3.5"
  - "place inf18 23.25,3.5"
  - "place inf19 21.75,2"
  - "place linf1 11.25,0.5"
  - "place linf2 6.75,2"
  - "place linf3 17.25,0.5"
  - "place cav1 9.75,0.5"
  - "place cav2 18.75,0.5"
  - "place cav3 8.25,0.5"
  - "place lcav1 5.25,2"
  - "place lcav2 20.25,0.5"
  - "place gun4 15.75,20.5"
  - "place gun5 5.25,20.5"
  - "place gun6 3.75,20.5"
  - "place gun7 14.25,20.5"
  - "place lgun2 2.25,20.5"
  - "place inf20 11.25,20.5"
  - "place inf21 9.75,20.5"
  - "place inf22 9.75,22"
  - "place inf23 8.25,20.5"
  - "place inf24 11.25,22"
  - "place inf25 6.75,20.5"
  - "place inf26 12.75,20.5"
  - "place inf27 12.75,22"
  - "place inf28 6.75,22"
  - "place inf29 5.25,22"
  - "place inf30 14.25,22"
  - "place inf31 15.75,22"
  - "place inf32 17.25,20.5"
  - "place inf33 18.75,20.5"
  - "place inf34 3.75,22"
  - "place linf4 8.25,23.5"
  - "place linf5 17.25,22"
  - "place linf6 12.75,23.5"
  - "place linf7 0.75,20.5"
  - "place cav4 6.75,23.5"
  - "place cav5 14.25,23.5"
  - "place cav6 5.25,23.5"
  - "place cav7 15.75,23.5"
  - "place cav8 2.25,22"
  - "place lcav3 3.75,23.5"
  - "place lcav4 18.75,22"
  - "place lcav5 20.25,20.5"
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - "move cav8 3.5,14.15"
  - "move cav5 14.25,15.5"
  - "move linf4 10.3,15.8"
  - "move linf6 12.75,15.5"
  - "move linf7 2.75,12.8"
  - "move cav7 15.75,15.5"
  - "move linf5 17.25,14"
  - "move lcav4 14.35,10.85"
  - "move lcav5 13.2,10.8"
  - "move inf29 6.85,18.35"
  - "move inf34 5.55,18.45"
  - "move lcav3 8.9,12.7"
  - "move inf33 17.8,16.65"
  - "move inf25 6.75,16.5"
  - "move inf28 8.1,18.25"
  - "move gun5 5.25,16.5"
  - "move inf32 16.6,16.6"
  - "move inf22 10.55,18.1"
  - "move inf20 11.8,16.55"
  - "move inf24 11.75,18.05"
  - "move inf23 9.4,16.7"
  - end
  - roll 1
  - roll 4
  - roll 2
  - roll 1
  - "move inf1 13.4,7.35"
  - "move gun2 13.75,3.5"
  - "move cav1 11.95,7.1"
  - "move linf1 11.25,8.5"
  - "move inf3 14.6,7.3"
  - "move linf3 17.25,8.5"
  - "move linf2 6.75,10"
  - "move inf4 13.45,5.9"
  - end
  - attack cav1 lcav5
  - roll 3
  - roll 6
  - attack inf1 lcav4
  - roll 5
  - attack linf2 lcav3
  - roll 1
  - attack linf3 linf5
  - roll 3
  - attack linf1 linf6
  - roll 1
  - end
undone:
  - roll 3
  - roll 6
checks:
  - "ee0b 6ce6 c480 042f 5c10 491f 7f65 b7b4 222f eed9 d64e 6a38 0689 6502 62f8 c6d7"
  - "c412 c459 1724 982e f5ad aa16 7c30 5403 02c2 af95 17e8 1ae6 c468 03a0 ce10 64b6"
  - "4be0 ab03 cf53 79c5 1337 f7cf 2259 98b4 e4d0 6cbf 75fb fc92 7edf 51c6 f0b9 60bc"
  - "54f3 af8e f3b9 8bb4 44c0 8f2f 5532 b7c8 bce7 acfb 18a8 2f0a 47f6 9704 be1b 12e2"
  - "4f4e fdb4 d205 ba29 04b4 b5f5 bb9d af5a 1020 ca0a af2d b785 655f 06ce bddf c736"
  - "2be4 6d3f 3846 c697 9e83 2211 0da5 4557 aa81 fa6d 43fc d0fc b1aa 13b5 670e 8019"
  - "11bd d3dd f0a9 ae82 0001 06e1 d52e b9ba 8ed3 8aa3 1783 ebc7 e5bc 1cbb 2c7f 1026"
  - "25de 3d99 e283 4b01 e623 b211 a8f3 e72f 4839 6d6f 73dc a276 c687 9580 d023 1dc7"
  - "baf2 532b 973e 9f70 746c"
