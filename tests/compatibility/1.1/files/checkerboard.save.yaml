format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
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
  step: {to-act: Britain, phase: attack, turn: 2}
  turn: {active: Britain, first: France}
  sides:
    Britain: {headquarters: e1}
    France: {headquarters: d8}
  units:
    gun1: {status: in-play, side: Britain, type: artillery, at: h2}
    gun2: {status: in-play, side: Britain, type: artillery, at: h2}
    gun3: {status: in-play, side: Britain, type: artillery, at: h2}
    cav1: {status: in-play, side: Britain, type: cavalry, at: a1, quality: guard}
    cav2: {status: in-play, side: Britain, type: cavalry, at: a1}
    cav3: {status: in-play, side: Britain, type: cavalry, at: a2}
    inf1: {status: in-play, side: Britain, type: infantry, at: d1, quality: guard, moved: yes}
    inf2: {status: in-play, side: Britain, type: infantry, at: d1, moved: yes}
    inf3: {status: in-play, side: Britain, type: infantry, at: d2, moved: yes}
    inf4: {status: in-play, side: Britain, type: infantry, at: f4, moved: yes, attacked: yes}
    inf5: {status: in-play, side: Britain, type: infantry, at: d1, moved: yes}
    inf6: {status: in-play, side: Britain, type: infantry, at: d3, moved: yes}
    inf7: {status: in-play, side: Britain, type: infantry, at: f4, moved: yes}
    inf8: {status: in-play, side: Britain, type: infantry, at: c1}
    inf9: {status: in-play, side: Britain, type: infantry, at: c1}
    inf10: {status: in-play, side: Britain, type: infantry, at: d2, moved: yes}
    inf11: {status: in-play, side: Britain, type: infantry, at: d1, moved: yes}
    inf12: {status: in-play, side: Britain, type: infantry, at: f2, moved: yes}
    inf13: {status: in-play, side: Britain, type: infantry, at: f2, moved: yes}
    inf14: {status: in-play, side: Britain, type: infantry, at: d3, moved: yes}
    inf15: {status: in-play, side: Britain, type: infantry, at: d3, moved: yes}
    inf16: {status: in-play, side: Britain, type: infantry, at: d2, moved: yes}
    inf17: {status: in-play, side: Britain, type: infantry, at: c4, moved: yes}
    inf18: {status: in-play, side: Britain, type: infantry, at: f2, moved: yes}
    inf19: {status: in-play, side: Britain, type: infantry, at: f4, moved: yes}
    lgun1: {status: in-play, side: Britain, type: light-artillery, at: h2}
    lcav1: {status: in-play, side: Britain, type: light-cavalry, at: a1}
    lcav2: {status: in-play, side: Britain, type: light-cavalry, at: a1}
    linf1: {status: in-play, side: Britain, type: light-infantry, at: g3, moved: yes}
    linf2: {status: in-play, side: Britain, type: light-infantry, at: d3, moved: yes}
    linf3: {status: in-play, side: Britain, type: light-infantry, at: f4}
    gun4: {status: in-play, side: France, type: artillery, at: a5, quality: guard}
    gun5: {status: in-play, side: France, type: artillery, at: g7}
    gun6: {status: in-play, side: France, type: artillery, at: a5}
    gun7: {status: in-play, side: France, type: artillery, at: a5}
    cav4: {status: in-play, side: France, type: cavalry, at: g4, quality: guard}
    cav5: {status: in-play, side: France, type: cavalry, at: h4}
    cav6: {status: lost, side: France, type: cavalry}
    cav7: {status: in-play, side: France, type: cavalry, at: h4}
    cav8: {status: in-play, side: France, type: cavalry, at: h4}
    inf20: {status: in-play, side: France, type: infantry, at: d6, quality: guard}
    inf21: {status: in-play, side: France, type: infantry, at: d7, quality: guard}
    inf22: {status: in-play, side: France, type: infantry, at: e7, quality: guard}
    inf23: {status: in-play, side: France, type: infantry, at: c7}
    inf24: {status: in-play, side: France, type: infantry, at: e7}
    inf25: {status: in-play, side: France, type: infantry, at: e7}
    inf26: {status: in-play, side: France, type: infantry, at: b6}
    inf27: {status: in-play, side: France, type: infantry, at: f5}
    inf28: {status: in-play, side: France, type: infantry, at: b6}
    inf29: {status: in-play, side: France, type: infantry, at: b6}
    inf30: {status: in-play, side: France, type: infantry, at: c7}
    inf31: {status: in-play, side: France, type: infantry, at: f5}
    inf32: {status: in-play, side: France, type: infantry, at: c7}
    inf33: {status: in-play, side: France, type: infantry, at: d6}
    inf34: {status: in-play, side: France, type: infantry, at: d6}
    lgun2: {status: in-play, side: France, type: light-artillery, at: a5}
    lcav3: {status: in-play, side: France, type: light-cavalry, at: h3}
    lcav4: {status: in-play, side: France, type: light-cavalry, at: h3}
    lcav5: {status: in-play, side: France, type: light-cavalry, at: h3}
    linf4: {status: in-play, side: France, type: light-infantry, at: b6}
    linf5: {status: in-play, side: France, type: light-infantry, at: d6}
    linf6: {status: in-play, side: France, type: light-infantry, at: f5}
    linf7: {status: in-play, side: France, type: light-infantry, at: e6}
  squares:
    b3: {terrain: woods}
    c3: {terrain: hill}
    d3: {terrain: woods}
    e3: {terrain: hill}
    f3: {terrain: hill}
    e4: {terrain: town}
    f4: {terrain: hill}
    a5: {terrain: hill}
    f5: {terrain: town}
    g5: {terrain: hill}
    b6: {terrain: woods}
    d6: {terrain: hill}
    f6: {terrain: woods}
    h6: {terrain: hill}
actions:
  - terrain woods d3
  - terrain woods f6
  - terrain woods b3
  - terrain woods b6
  - terrain town e4
  - terrain town f5
  - terrain hill e3
  - terrain hill d6
  - terrain hill c3
  - terrain hill a5
  - terrain hill f3
  - terrain hill g5
  - terrain hill f4
  - terrain hill h6
  - headquarters e1
  - headquarters d8
  - place inf11 e1
  - place inf1 e1
  - place inf5 e1
  - place inf2 e1
  - place inf16 d1
  - place inf10 d1
  - place linf2 d1
  - place inf3 d1
  - place inf7 f1
  - place inf4 f1
  - place linf3 f1
  - place inf19 f1
  - place inf6 c1
  - place inf15 c1
  - place inf17 c1
  - place inf14 c1
  - place inf12 g1
  - place linf1 g1
  - place inf18 g1
  - place inf13 g1
  - place inf9 b1
  - place inf8 b1
  - place gun3 h1
  - place lgun1 h1
  - place gun1 h1
  - place gun2 h1
  - place cav1 a1
  - place lcav2 a1
  - place cav2 a1
  - place lcav1 a1
  - place cav3 b1
  - place inf21 d8
  - place inf33 d8
  - place inf20 d8
  - place inf34 d8
  - place inf23 c8
  - place linf5 c8
  - place inf32 c8
  - place inf30 c8
  - place inf25 e8
  - place inf22 e8
  - place linf7 e8
  - place inf24 e8
  - place inf29 b8
  - place inf28 b8
  - place linf4 b8
  - place inf26 b8
  - place inf27 f8
  - place linf6 f8
  - place inf31 f8
  - place gun4 a8
  - place gun6 a8
  - place gun7 a8
  - place lgun2 a8
  - place gun5 g8
  - place cav8 h8
  - place cav5 h8
  - place lcav5 h8
  - place cav7 h8
  - place cav6 g8
  - place lcav4 g8
  - place cav4 g8
  - place lcav3 f8
  - roll 3
  - roll 6
  - move lcav4 g5
  - move linf6 f6
  - move cav5 h6
  - move cav7 h6
  - move cav8 h6
  - move gun5 g7
  - move inf27 f7
  - move inf31 f7
  - move linf4 b6
  - move inf26 b7
  - move inf28 b7
  - move inf29 b7
  - move cav6 g6
  - move cav4 g6
  - move lcav3 g6
  - move gun4 a7
  - move gun6 a7
  - move gun7 a7
  - move lgun2 a6
  - move inf23 c7
  - move inf30 c7
  - move inf32 c7
  - move linf5 d7
  - move lcav5 h5
  - end
  - advance inf27 f6
  - advance inf31 f6
  - advance inf26 b6
  - advance inf28 b6
  - advance inf29 b6
  - advance lcav3 g5
  - advance cav4 g5
  - advance cav6 g5
  - advance linf6 f5
  - advance linf5 d6
  - advance lgun2 a5
  - end
  - move linf3 f3
  - move inf4 f2
  - move inf7 f2
  - move inf19 f2
  - move lgun1 h2
  - move gun1 h2
  - move gun2 h2
  - move gun3 h2
  - move linf1 f2
  - move inf12 f1
  - move inf13 f1
  - move inf18 f1
  - move inf6 c2
  - move inf14 c2
  - move inf15 c2
  - move inf17 c2
  - move inf8 c1
  - move inf9 c1
  - move cav3 a2
  - end
  - attack linf3 f5
  - roll 2
  - end
  - advance inf4 f3
  - advance inf7 f3
  - advance inf19 f3
  - advance inf6 c3
  - advance inf14 c3
  - advance inf15 c3
  - advance inf17 c3
  - advance linf3 f4
  - advance linf1 f3
  - end
  - move cav4 g4
  - move lcav5 h3
  - move lcav3 h3
  - move lcav4 h3
  - move cav6 g4
  - move cav5 h4
  - move cav7 h4
  - move cav8 h4
  - move inf20 d7
  - move inf33 d7
  - move inf34 d7
  - move inf21 d7
  - move inf24 e7
  - move inf25 e7
  - move inf22 e7
  - move linf7 e6
  - move gun4 a6
  - move gun6 a6
  - move gun7 a6
  - end
  - attack cav4 f4
  - roll 3
  - roll 2
  - attack lgun2 a2
  - roll 1
  - attack lcav3 h2
  - roll 2
  - attack lcav4 h2
  - roll 1
  - attack lcav5 h2
  - roll 4
  - attack cav6 f4
  - roll 2
  - roll 2
  - attack inf27 f4
  - roll 1
  - attack linf6 f4
  - roll 4
  - attack inf31 f4
  - roll 5
  - end
  - advance gun4 a5
  - advance gun6 a5
  - advance gun7 a5
  - advance inf33 d6
  - advance inf20 d6
  - advance inf34 d6
  - advance inf27 f5
  - advance inf31 f5
  - end
  - move inf4 f4
  - move inf7 f4
  - move inf19 f4
  - move linf1 g3
  - move inf12 f2
  - move inf13 f2
  - move inf18 f2
  - move inf3 d2
  - move linf2 d3
  - move inf10 d2
  - move inf16 d2
  - move inf1 d1
  - move inf2 d1
  - move inf5 d1
  - move inf6 d3
  - move inf14 d3
  - move inf15 d3
  - move inf17 c4
  - move inf11 d1
  - end
  - attack inf4 g4
  - roll 6
  - remove cav6
undone:
  - attack linf3 g4
  - roll 6
checks:
  - "cc3f 7fc7 da38 312d 1018 1fdd e132 a385 63bf 8883 46b9 5d95 8962 87ae bf9f 9e29"
  - "5439 f83f 7b38 d65d 24f9 5d4d 0411 c1f6 e7bf 300e f37e 57b0 7131 d839 d72c bf13"
  - "df88 cd75 7af6 6623 cb8d b239 7fd8 7b89 0f45 92f1 8c39 0cae f157 d31c 9395 fee6"
  - "294c 2922 f818 3d23 9ab6 9388 4ace 9354 c92f 99ab ba48 8535 bd38 c672 2ada 4ea4"
  - "7a67 0a53 4aa4 3544 ebfd aa2f 4241 99c6 2bca bd26 7301 34c7 155d f677 791b 8272"
  - "6871 a1dd c0da f395 6df2 2317 3302 de06 8a45 f300 899b d7e2 27b3 ec21 40e9 f2e7"
  - "2ede b913 aca6 4bf5 784c f3c9 e8ce a2dd 6d4f 5c84 857a b68f 9aa2 3252 8107 80d4"
  - "6f78 54ee 51ff 48c0 a532 36cd e30b 0ae2 b541 4711 d0c3 77d0 cd95 8e9c b1d3 f222"
  - "f754 94dd 683f d4be 7c7d cc4f b08d 6c5b e4b2 0c79 3f98 41dd 0049 d72b 19af e3d9"
  - "aaa8 9182 d875 7d35 f4f9 a41c f982 0e73 d931 f4f2 822d c08b b3d3 51f2 917d ad2e"
  - "b72c 2e72 3c9e 9298 9f83 3efa 1602 fef8 3442 8732 889a 42ad 491a e5ae 4467 c0ad"
  - "2799 6866 0201 a50b b3cf d508 f998 0005 a0e9 d140 c805 a5f2 813d 17ca 2e75 ece1"
  - "38bf 6aa8 587b 72ff b153 97e9 eaba b165 a085 f6fa 4afe ed03 0f7b 333b 7832 c3fa"
  - "9863 0ea5 f862 7867 9cc1 1496 ceb3 a9fb b86b bd4c ac22 86d9 b6bf 4131 8931 f38f"
