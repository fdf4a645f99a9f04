format: 1
kind: save
revision: 1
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
        arm: infantry
        move: 1
        range: 2
        dice: 1
        symbol: I
        prefix: inf
      cavalry:
        arm: cavalry
        move: 2
        range: 1
        dice: 2
        symbol: C
        prefix: cav
        dismounts-as: infantry
      artillery:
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
        arm: infantry
        move: 2
        range: 2
        dice: 1
        symbol: i
        prefix: linf
      light-cavalry:
        arm: cavalry
        move: 3
        range: 1
        dice: 1
        symbol: c
        prefix: lcav
        dismounts-as: infantry
      light-artillery:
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
    terrain:
      woods:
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
        symbol: "^"
        colour: "#c4a86a"
        defence: -1
        blocks-fire: true
        raises-guns: true
        advance: true
      town:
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
        symbol: "-"
        colour: "#9cc7e4"
        water: true
        stops-movement: true
        silences-guns: true
        attack: -1
      river:
        symbol: "~"
        colour: "#5b9bd0"
        water: true
        barred-to:
          - infantry
          - cavalry
          - artillery
          - command
      bridge:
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
    Britain: {x: 12in, y: 2in}
    France: {x: 12in, y: 22in}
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
    lcav3: {status: lost, side: France, type: light-cavalry}
    lcav4: {status: lost, side: France, type: light-cavalry}
    lcav5: {status: in-play, side: France, type: light-cavalry}
    linf4: {status: in-play, side: France, type: light-infantry}
    linf5: {status: in-play, side: France, type: light-infantry}
    linf6: {status: in-play, side: France, type: light-infantry}
    linf7: {status: in-play, side: France, type: light-infantry}
  positions:
    gun1: {x: 17.25in, y: 3.5in}
    gun2: {x: 6.75in, y: 3.5in}
    gun3: {x: 15.75in, y: 3.5in}
    cav1: {x: 8.25in, y: 0.5in}
    cav2: {x: 14.4in, y: 8.35in}
    cav3: {x: 6.75in, y: 8.5in}
    inf1: {x: 11.25in, y: 3.5in}
    inf2: {x: 12.75in, y: 3.5in}
    inf3: {x: 9.75in, y: 3.5in}
    inf4: {x: 14.25in, y: 3.5in}
    inf5: {x: 12.75in, y: 2in}
    inf6: {x: 11.25in, y: 2in}
    inf7: {x: 14.25in, y: 2in}
    inf8: {x: 9.75in, y: 2in}
    inf9: {x: 8.25in, y: 3.5in}
    inf10: {x: 15.75in, y: 2in}
    inf11: {x: 8.25in, y: 2in}
    inf12: {x: 5.25in, y: 3.5in}
    inf13: {x: 6.75in, y: 2in}
    inf14: {x: 17.25in, y: 2in}
    inf15: {x: 18.75in, y: 2in}
    inf16: {x: 3.75in, y: 3.5in}
    inf17: {x: 14.25in, y: 0.5in}
    inf18: {x: 5.25in, y: 2in}
    inf19: {x: 9.75in, y: 0.5in}
    lgun1: {x: 14.05in, y: 9.95in}
    lcav1: {x: 13.2in, y: 9.2in}
    lcav2: {x: 5.2in, y: 9.2in}
    linf1: {x: 17in, y: 10.8in}
    linf2: {x: 5.95in, y: 10.55in}
    linf3: {x: 18.05in, y: 10.55in}
    gun4: {x: 17.25in, y: 20.5in}
    gun5: {x: 6.75in, y: 16.5in}
    gun6: {x: 5.25in, y: 16.5in}
    gun7: {x: 5.45in, y: 17.7in}
    cav4: {x: 9.6in, y: 15.65in}
    cav5: {x: 15.75in, y: 15.5in}
    cav6: {x: 11.65in, y: 17.9in}
    cav7: {x: 8.6in, y: 15.75in}
    cav8: {x: 21.75in, y: 20.5in}
    inf20: {x: 12.75in, y: 20.5in}
    inf21: {x: 11.25in, y: 16.5in}
    inf22: {x: 9.75in, y: 20.5in}
    inf23: {x: 11.25in, y: 22in}
    inf24: {x: 14.25in, y: 20.5in}
    inf25: {x: 12.65in, y: 18.05in}
    inf26: {x: 15.75in, y: 20.5in}
    inf27: {x: 14.25in, y: 18in}
    inf28: {x: 9.75in, y: 22in}
    inf29: {x: 15.75in, y: 22in}
    inf30: {x: 6.8in, y: 18.8in}
    inf31: {x: 7.75in, y: 18.15in}
    inf32: {x: 17.25in, y: 22in}
    inf33: {x: 18.65in, y: 16.85in}
    inf34: {x: 9.75in, y: 23.5in}
    lgun2: {x: 13.2in, y: 14.8in}
    lcav5: {x: 2.25in, y: 14.5in}
    linf4: {x: 7.8in, y: 14.45in}
    linf5: {x: 16.2in, y: 14.45in}
    linf6: {x: 14.25in, y: 15.5in}
    linf7: {x: 7in, y: 13.2in}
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
  - "headquarters 12,2"
  - "headquarters 12,22"
  - "place gun1 17.25,3.5"
  - "place gun2 6.75,3.5"
  - "place gun3 15.75,3.5"
  - "place lgun1 18.75,3.5"
  - "place inf1 11.25,3.5"
  - "place inf2 12.75,3.5"
  - "place inf3 9.75,3.5"
  - "place inf4 14.25,3.5"
  - "place inf5 12.75,2"
  - "place inf6 11.25,2"
  - "place inf7 14.25,2"
  - "place inf8 9.75,2"
  - "place inf9 8.25,3.5"
  - "place inf10 15.75,2"
  - "place inf11 8.25,2"
  - "place inf12 5.25,3.5"
  - "place inf13 6.75,2"
  - "place inf14 17.25,2"
  - "place inf15 18.75,2"
  - "place inf16 3.75,3.5"
  - "place inf17 14.25,0.5"
  - "place inf18 5.25,2"
  - "place inf19 9.75,0.5"
  - "place linf1 20.25,3.5"
  - "place linf2 2.25,3.5"
  - "place linf3 21.75,3.5"
  - "place cav1 8.25,0.5"
  - "place cav2 15.75,0.5"
  - "place cav3 6.75,0.5"
  - "place lcav1 17.25,0.5"
  - "place lcav2 5.25,0.5"
  - "place gun4 17.25,20.5"
  - "place gun5 6.75,20.5"
  - "place gun6 5.25,20.5"
  - "place gun7 8.25,20.5"
  - "place lgun2 18.75,20.5"
  - "place inf20 12.75,20.5"
  - "place inf21 11.25,20.5"
  - "place inf22 9.75,20.5"
  - "place inf23 11.25,22"
  - "place inf24 14.25,20.5"
  - "place inf25 12.75,22"
  - "place inf26 15.75,20.5"
  - "place inf27 14.25,22"
  - "place inf28 9.75,22"
  - "place inf29 15.75,22"
  - "place inf30 8.25,22"
  - "place inf31 6.75,22"
  - "place inf32 17.25,22"
  - "place inf33 20.25,20.5"
  - "place inf34 9.75,23.5"
  - "place linf4 5.25,22"
  - "place linf5 18.75,22"
  - "place linf6 14.25,23.5"
  - "place linf7 3.75,20.5"
  - "place cav4 8.25,23.5"
  - "place cav5 15.75,23.5"
  - "place cav6 17.25,23.5"
  - "place cav7 6.75,23.5"
  - "place cav8 21.75,20.5"
  - "place lcav3 5.25,23.5"
  - "place lcav4 18.75,23.5"
  - "place lcav5 2.25,20.5"
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - "move lcav4 15.2,12.1"
  - "move lcav3 8.8,12.1"
  - "move linf5 16.2,14.45"
  - "move linf4 7.8,14.45"
  - "move linf7 7,13.2"
  - "move linf6 14.25,15.5"
  - "move cav4 9.6,15.65"
  - "move cav5 15.75,15.5"
  - "move cav7 8.6,15.75"
  - "move lcav5 2.25,14.5"
  - "move lgun2 13.2,14.8"
  - "move gun5 6.75,16.5"
  - "move inf31 7.75,18.15"
  - "move gun6 5.25,16.5"
  - "move cav6 11.65,17.9"
  - "move inf30 6.8,18.8"
  - "move gun7 5.45,17.7"
  - "move inf27 14.25,18"
  - "move inf21 11.25,16.5"
  - "move inf25 12.65,18.05"
  - "move inf33 18.65,16.85"
  - end
  - roll 1
  - roll 4
  - roll 2
  - roll 1
  - "move cav2 14.4,8.35"
  - "move linf3 18.05,10.55"
  - "move linf1 17,10.8"
  - "move lcav1 13.2,9.2"
  - "move linf2 5.95,10.55"
  - "move cav3 6.75,8.5"
  - "move lcav2 5.2,9.2"
  - "move lgun1 14.05,9.95"
  - end
  - attack cav2 lcav4
  - roll 3
  - roll 6
  - attack linf2 lcav3
  - roll 5
  - attack linf1 linf5
  - roll 1
  - attack linf3 linf5
  - roll 3
  - end
undone:
  - roll 1
  - roll 4
checks:
  - "ee0b 6ce6 c480 042f 5c10 491f 7f65 b7b4 222f eed9 d64e 6a38 0689 6502 28f5 66f9"
  - "d800 d4fa e78e 6898 d7fa 8c63 301a ca56 31f5 45ed 7097 7c26 59fc ec8e 3bbf 0e89"
  - "2f69 5872 1886 bc1a 0202 6f14 b909 1b7d fef4 328b b281 c9b4 1f33 3e90 a389 5258"
  - "d015 ce3a dd95 0e1d 7bcb 187c c877 0ee8 b774 fc40 c247 9ca6 0741 b63a c6e1 b510"
  - "fa2a a1cf 1f52 74ee 9c5d 7163 c829 5378 c2e1 9916 5beb a77a 32b8 21c4 c387 ccde"
  - "318c 72e7 3dee cc3f a42b 27b9 7425 d508 ae0c ff16 b1d3 5631 3c2b 53ce 5275 8bf2"
  - "c0ef 1ac2 4b7b b87d ee8f 3a19 2a8f 5ae6 5df4 552b ef86 14d8 0ecd 45cc 5590 3937"
  - "bbe8 56e8 97de 59a3 e9f9 225a 52b6 153d 7647 5a6c 60d9 2787 622a b7c5 ee01 040a"
  - "a135 396e 2d45"
