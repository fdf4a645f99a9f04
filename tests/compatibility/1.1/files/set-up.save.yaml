format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: checkerboard
  name: Seventy-five points
  description: "Each side buys its own army, and then places the standard terrain."
  points: 75
  allotment: standard
  options:
    price-list: quality
  sides:
    - name: Blue
      edge: south
    - name: Red
      edge: north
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
position:
  step: {to-act: Blue}
  turn: {active: Blue}
  sides:
    Blue: {points: 31, terrain-left: [4, 1, 2]}
    Red: {points: 75, terrain-left: [4, 1, 2]}
  units:
    unit1: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit2: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit3: {status: waiting, side: Blue, type: cavalry, quality: guard}
    unit4: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit5: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit6: {status: waiting, side: Blue, type: artillery, quality: guard}
    unit7: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit8: {status: waiting, side: Blue, type: cavalry, quality: guard}
    unit9: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit10: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit11: {status: waiting, side: Blue, type: infantry, quality: guard}
    unit12: {status: waiting, side: Blue, type: cavalry, quality: guard}
    unit13: {side: Blue}
    unit14: {side: Blue}
    unit15: {side: Blue}
    unit16: {side: Blue}
    unit17: {side: Blue}
    unit18: {side: Blue}
    unit19: {side: Blue}
    unit20: {side: Blue}
    unit21: {side: Blue}
    unit22: {side: Blue}
    unit23: {side: Blue}
    unit24: {side: Blue}
    unit25: {side: Blue}
    unit26: {side: Blue}
    unit27: {side: Blue}
    unit28: {side: Blue}
    unit29: {side: Blue}
    unit30: {side: Blue}
    unit31: {side: Blue}
    unit32: {side: Blue}
    unit33: {side: Red}
    unit34: {side: Red}
    unit35: {side: Red}
    unit36: {side: Red}
    unit37: {side: Red}
    unit38: {side: Red}
    unit39: {side: Red}
    unit40: {side: Red}
    unit41: {side: Red}
    unit42: {side: Red}
    unit43: {side: Red}
    unit44: {side: Red}
    unit45: {side: Red}
    unit46: {side: Red}
    unit47: {side: Red}
    unit48: {side: Red}
    unit49: {side: Red}
    unit50: {side: Red}
    unit51: {side: Red}
    unit52: {side: Red}
    unit53: {side: Red}
    unit54: {side: Red}
    unit55: {side: Red}
    unit56: {side: Red}
    unit57: {side: Red}
    unit58: {side: Red}
    unit59: {side: Red}
    unit60: {side: Red}
    unit61: {side: Red}
    unit62: {side: Red}
    unit63: {side: Red}
    unit64: {side: Red}
actions:
  - buy infantry guard
  - buy infantry guard
  - buy cavalry guard
  - buy infantry guard
  - buy infantry guard
  - buy artillery guard
  - buy infantry guard
  - buy cavalry guard
  - buy infantry guard
  - buy infantry guard
  - buy infantry guard
  - buy cavalry guard
undone:
  - buy artillery guard
  - buy infantry guard
checks:
  - "b69e 13e3 b964 e4b0 0da3 32f2 a91e d088 71bf c470 9ac8 3a24"
