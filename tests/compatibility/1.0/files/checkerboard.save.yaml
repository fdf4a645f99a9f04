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
  step: {to-act: France, phase: attack, turn: 2}
  turn: {active: France, first: France}
  sides:
    Britain: {headquarters: e1}
    France: {headquarters: d8}
  units:
    gun1: {status: in-play, side: Britain, type: artillery, at: h1}
    gun2: {status: in-play, side: Britain, type: artillery, at: h1}
    gun3: {status: in-play, side: Britain, type: artillery, at: h1}
    cav1: {status: in-play, side: Britain, type: cavalry, at: a3, quality: guard}
    cav2: {status: in-play, side: Britain, type: cavalry, at: a3}
    cav3: {status: in-play, side: Britain, type: cavalry, at: c3}
    inf1: {status: in-play, side: Britain, type: infantry, at: e1, quality: guard}
    inf2: {status: in-play, side: Britain, type: infantry, at: e1}
    inf3: {status: in-play, side: Britain, type: infantry, at: d3}
    inf4: {status: in-play, side: Britain, type: infantry, at: f3}
    inf5: {status: in-play, side: Britain, type: infantry, at: e1}
    inf6: {status: in-play, side: Britain, type: infantry, at: c1}
    inf7: {status: in-play, side: Britain, type: infantry, at: f1}
    inf8: {status: in-play, side: Britain, type: infantry, at: b3}
    inf9: {status: in-play, side: Britain, type: infantry, at: b3}
    inf10: {status: in-play, side: Britain, type: infantry, at: d3}
    inf11: {status: in-play, side: Britain, type: infantry, at: e1}
    inf12: {status: in-play, side: Britain, type: infantry, at: f1}
    inf13: {status: in-play, side: Britain, type: infantry, at: f1}
    inf14: {status: in-play, side: Britain, type: infantry, at: c1}
    inf15: {status: in-play, side: Britain, type: infantry, at: c1}
    inf16: {status: in-play, side: Britain, type: infantry, at: d3}
    inf17: {status: in-play, side: Britain, type: infantry, at: c1}
    inf18: {status: in-play, side: Britain, type: infantry, at: f1}
    inf19: {status: in-play, side: Britain, type: infantry, at: f3}
    lgun1: {status: in-play, side: Britain, type: light-artillery, at: h1}
    lcav1: {status: in-play, side: Britain, type: light-cavalry, at: a5}
    lcav2: {status: lost, side: Britain, type: light-cavalry}
    linf1: {status: in-play, side: Britain, type: light-infantry, at: f3}
    linf2: {status: in-play, side: Britain, type: light-infantry, at: d3}
    linf3: {status: in-play, side: Britain, type: light-infantry, at: e3}
    gun4: {status: in-play, side: France, type: artillery, at: a8, quality: guard, attacked: yes}
    gun5: {status: in-play, side: France, type: artillery, at: g7}
    gun6: {status: in-play, side: France, type: artillery, at: a8}
    gun7: {status: in-play, side: France, type: artillery, at: a8}
    cav4: {status: in-play, side: France, type: cavalry, at: f4, quality: guard, moved: yes, attacked: yes}
    cav5: {status: in-play, side: France, type: cavalry, at: g5, moved: yes}
    cav6: {status: in-play, side: France, type: cavalry, at: f4, moved: yes, attacked: yes}
    cav7: {status: in-play, side: France, type: cavalry, at: g5, moved: yes}
    cav8: {status: in-play, side: France, type: cavalry, at: g5, moved: yes}
    inf20: {status: in-play, side: France, type: infantry, at: d8, quality: guard}
    inf21: {status: in-play, side: France, type: infantry, at: d8, quality: guard}
    inf22: {status: in-play, side: France, type: infantry, at: e7, quality: guard}
    inf23: {status: in-play, side: France, type: infantry, at: c7}
    inf24: {status: in-play, side: France, type: infantry, at: e7}
    inf25: {status: in-play, side: France, type: infantry, at: e7}
    inf26: {status: in-play, side: France, type: infantry, at: b5, moved: yes}
    inf27: {status: in-play, side: France, type: infantry, at: f6}
    inf28: {status: in-play, side: France, type: infantry, at: b5, moved: yes}
    inf29: {status: in-play, side: France, type: infantry, at: b5, moved: yes}
    inf30: {status: in-play, side: France, type: infantry, at: c7}
    inf31: {status: in-play, side: France, type: infantry, at: f6}
    inf32: {status: in-play, side: France, type: infantry, at: c7}
    inf33: {status: in-play, side: France, type: infantry, at: d8}
    inf34: {status: in-play, side: France, type: infantry, at: d8}
    lgun2: {status: in-play, side: France, type: light-artillery, at: a8}
    lcav3: {status: in-play, side: France, type: light-cavalry, at: f4, moved: yes}
    lcav4: {status: in-play, side: France, type: light-cavalry, at: f4, moved: yes}
    lcav5: {status: in-play, side: France, type: light-cavalry, at: g5, moved: yes}
    linf4: {status: in-play, side: France, type: light-infantry, at: b4, moved: yes}
    linf5: {status: in-play, side: France, type: light-infantry, at: d4, moved: yes}
    linf6: {status: in-play, side: France, type: light-infantry, at: f5}
    linf7: {status: in-play, side: France, type: light-infantry, at: e4, moved: yes}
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
  - move lcav5 h5
  - move cav7 h6
  - move cav8 h6
  - move cav5 h6
  - move lcav4 g5
  - move cav4 g6
  - move cav6 g6
  - move gun5 g7
  - move lcav3 g6
  - move linf6 f6
  - move inf31 f7
  - move inf27 f7
  - move linf4 b6
  - move inf29 b7
  - move inf28 b7
  - move inf26 b7
  - move linf5 c6
  - move inf23 c7
  - move inf30 c7
  - move inf32 c7
  - move linf7 e6
  - move inf22 e7
  - move inf24 e7
  - move inf25 e7
  - end
  - advance inf27 f6
  - advance inf31 f6
  - advance linf5 d6
  - advance inf26 b6
  - advance inf29 b6
  - advance inf28 b6
  - advance cav4 g5
  - advance lcav3 g5
  - advance cav6 g5
  - advance linf6 f5
  - end
  - move lcav2 a4
  - move lcav1 a4
  - move cav1 a3
  - move cav2 a3
  - move linf3 f3
  - move inf7 f2
  - move inf4 f2
  - move inf19 f2
  - move linf1 g3
  - move inf12 f1
  - move inf13 f1
  - move inf18 f1
  - move linf2 d3
  - move inf3 d2
  - move inf10 d2
  - move inf16 d2
  - move cav3 c2
  - move inf8 b2
  - move inf9 b2
  - end
  - attack gun3 h5
  - roll 1
  - attack gun2 h5
  - roll 4
  - attack gun1 h5
  - roll 5
  - attack linf3 f5
  - roll 5
  - attack linf1 g5
  - roll 1
  - end
  - advance inf4 f3
  - advance inf7 f3
  - advance inf19 f3
  - advance cav3 c3
  - advance lcav2 a5
  - advance lcav1 a5
  - advance inf16 d3
  - advance inf3 d3
  - advance inf10 d3
  - advance inf9 b3
  - advance inf8 b3
  - advance linf3 e3
  - advance linf1 f3
  - end
  - move cav4 f4
  - move cav6 f4
  - move lcav4 f4
  - move lcav3 f4
  - move linf4 b4
  - move inf28 b5
  - move inf29 b5
  - move inf26 b5
  - move cav5 g5
  - move cav8 g5
  - move cav7 g5
  - move lcav5 g5
  - move linf7 e4
  - move linf5 d4
  - end
  - attack cav4 f3
  - roll 5
  - roll 1
  - retreat inf7
  - attack cav6 f3
  - roll 5
  - roll 2
  - attack gun4 a5
  - roll 6
  - remove lcav2
undone:
  - attack linf7 e3
  - roll 4
checks:
  - "cc3f 7fc7 da38 312d 1018 1fdd e132 a385 63bf 8883 46b9 5d95 8962 87ae bf9f 9e29"
  - "5439 f83f 7b38 d65d 24f9 5d4d 0411 c1f6 e7bf 300e f37e 57b0 7131 d839 d72c bf13"
  - "df88 cd75 7af6 6623 cb8d b239 7fd8 7b89 0f45 92f1 8c39 0cae f157 d31c 9395 fee6"
  - "294c 2922 f818 3d23 9ab6 9388 4ace 9354 c92f 99ab ba48 8535 bd38 c672 2ada 4ea4"
  - "7a67 0a53 4aa4 3544 ebfd aa2f 4241 99c6 2bca bd26 7301 34c7 155d f677 791b 8272"
  - "6871 f7ed 724a 276f 4754 1fb5 747d 38eb 48d6 fe01 c8a8 74e7 1feb 88a6 d877 26be"
  - "bd59 c2e3 fed6 7a53 6f58 e321 8298 338a 4075 0520 2e16 5f2b 031c e72f 35e4 cd94"
  - "bc38 bc05 a17b 9e8c 1544 7561 328c edd2 9a9a f5af a00e c7e5 59b5 9713 d762 dc94"
  - "7a1d cb95 b121 9ade 1ae3 0231 39c3 5833 218e 5eca 9f91 3198 ad39 8c0d 0666 3985"
  - "3bca 8eaa 880f 467b 1d5d 5fe1 2a0b 3472 2260 551a b723 fde7 8fc7 c950 65f9 187e"
  - "ad7a eda6 ecf0 1123 5e72 e23a 0c71 5e18 065d f466 510a 033f 8328 14ac f07c bada"
  - "d003 1102 1090 710c e69c 9218 9885 b27d 49e4 24bb 4d8b"
