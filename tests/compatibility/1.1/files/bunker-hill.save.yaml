format: 1
kind: save
revision: 1
seed: "1"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: checkerboard
  name: Bunker Hill
  description: "Howe has three assaults in which to take and hold the redoubt on Breed's Hill. Prescott's men are deadly at close range, for as long as their powder lasts."
  period: american-revolution
  options:
    turn-limit: 15
  first: British
  terrain:
    fort:
      - d6
    rough:
      - e6
      - f7
      - g7
    hill:
      - c6
      - d5
      - d8
      - e8
      - g2
    town:
      - a3
      - a4
      - b3
    river:
      - a7
      - a8
      - b8
      - h6
      - h7
      - h8
  zones:
    redoubt:
      - d6
    charlestown:
      - a3
      - a4
      - b3
  sides:
    - name: British
      edge: south
      nation: britain
      headquarters: f1
      units:
        - type: infantry
          count: 3
          at: d2
          tags:
            - first
        - type: light-infantry
          count: 3
          at: f2
          tags:
            - first
        - type: light-artillery
          count: 2
          at: g2
        - type: infantry
          count: 4
          at: d2
          tags:
            - second
          arrives:
            turn: 6
        - type: infantry
          quality: guard
          count: 2
          at: e2
          tags:
            - second
          arrives:
            turn: 6
        - type: infantry
          count: 4
          at: c2
          tags:
            - third
          arrives:
            turn: 11
        - type: infantry
          quality: guard
          count: 4
          at: d2
          tags:
            - third
          arrives:
            turn: 11
    - name: Americans
      edge: north
      nation: united-states
      headquarters: d6
      units:
        - type: infantry
          count: 4
          at: d6
          tags:
            - prescott
        - type: infantry
          quality: militia
          count: 3
          at: e6
        - type: infantry
          count: 2
          at: f7
          tags:
            - stark
        - type: infantry
          quality: militia
          count: 2
          at: g7
          tags:
            - stark
        - type: light-artillery
          quality: militia
          at: e8
        - type: infantry
          quality: militia
          count: 3
          at: d7
          tags:
            - putnam
          arrives:
            turn: 6
        - type: infantry
          quality: militia
          count: 3
          at: d7
          tags:
            - putnam
          arrives:
            turn: 11
  house-rules:
    - name: The whites of their eyes
      roll: fire
      add: 1
      attacker:
        side: Americans
        arm: infantry
      distance: 1
      when:
        not:
          flag: no-powder
    - name: Orders to hold
      stat: move
      set: 0
      units:
        side: Americans
        terrain:
          - fort
          - rough
    - name: Earthworks
      roll: fire
      add: -1
      target:
        terrain: fort
    - name: No powder
      stat: range
      set: 1
      units:
        side: Americans
      when:
        flag: no-powder
    - name: Clubbed muskets
      roll: attack
      add: -1
      attacker:
        side: Americans
      when:
        flag: no-powder
    - name: The bayonet
      roll: attack
      add: 1
      attacker:
        tag: third
      distance: 1
  triggers:
    - name: Charlestown burns
      when:
        turn: 3
      do:
        - terrain:
            zone: charlestown
            type: rough
        - say: Heated shot from the ships sets Charlestown alight
    - name: The first assault fails
      at: turn-end
      when:
        turn: 5
      do:
        - withdraw:
            tag: first
            not:
              in: redoubt
        - say: The redcoats fall back to the shore and form again
    - name: The second assault fails
      at: turn-end
      when:
        turn: 10
      do:
        - withdraw:
            tag: second
            not:
              in: redoubt
        - say: Howe orders packs off and bayonets fixed
    - name: The powder runs out
      when:
        turn:
          from: 13
      chance:
        faces: 6
        needed: 4
      do:
        - flag: no-powder
        - say: The fire from the redoubt sputters out
    - name: Evening
      at: turn-end
      when:
        turn: 15
      do:
        - end:
            winner: Americans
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
    allotment:
      fort: 1
      hill: 2
      woods: 4
position:
  step: {to-act: British, phase: attack, turn: 2}
  turn: {active: British, first: British}
  sides:
    British: {headquarters: f1}
    Americans: {headquarters: d6}
  units:
    inf1: {status: in-play, side: British, type: infantry, at: d4, moved: yes}
    inf2: {status: in-play, side: British, type: infantry, at: d4, moved: yes}
    inf3: {status: in-play, side: British, type: infantry, at: d4, moved: yes}
    linf1: {status: in-play, side: British, type: light-infantry, at: f6, moved: yes, attacked: yes}
    linf2: {status: in-play, side: British, type: light-infantry, at: f6, moved: yes}
    linf3: {status: in-play, side: British, type: light-infantry, at: f6, moved: yes}
    lgun1: {status: in-play, side: British, type: light-artillery, at: e4, moved: yes}
    lgun2: {status: in-play, side: British, type: light-artillery, at: e4, moved: yes}
    inf4: {status: waiting, side: British, type: infantry}
    inf5: {status: waiting, side: British, type: infantry}
    inf6: {status: waiting, side: British, type: infantry}
    inf7: {status: waiting, side: British, type: infantry}
    inf8: {status: waiting, side: British, type: infantry, quality: guard}
    inf9: {status: waiting, side: British, type: infantry, quality: guard}
    inf10: {status: waiting, side: British, type: infantry}
    inf11: {status: waiting, side: British, type: infantry}
    inf12: {status: waiting, side: British, type: infantry}
    inf13: {status: waiting, side: British, type: infantry}
    inf14: {status: waiting, side: British, type: infantry, quality: guard}
    inf15: {status: waiting, side: British, type: infantry, quality: guard}
    inf16: {status: waiting, side: British, type: infantry, quality: guard}
    inf17: {status: waiting, side: British, type: infantry, quality: guard}
    inf18: {status: in-play, side: Americans, type: infantry, at: d5}
    inf19: {status: in-play, side: Americans, type: infantry, at: d5}
    inf20: {status: in-play, side: Americans, type: infantry, at: d5}
    inf21: {status: in-play, side: Americans, type: infantry, at: d6}
    inf22: {status: in-play, side: Americans, type: infantry, at: e6, quality: militia}
    inf23: {status: in-play, side: Americans, type: infantry, at: e6, quality: militia}
    inf24: {status: in-play, side: Americans, type: infantry, at: e6, quality: militia}
    inf25: {status: in-play, side: Americans, type: infantry, at: f7}
    inf26: {status: in-play, side: Americans, type: infantry, at: f7}
    inf27: {status: lost, side: Americans, type: infantry, quality: militia}
    inf28: {status: in-play, side: Americans, type: infantry, at: f7, quality: militia}
    lgun3: {status: in-play, side: Americans, type: light-artillery, at: d7, quality: militia}
    inf29: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf30: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf31: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf32: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf33: {status: waiting, side: Americans, type: infantry, quality: militia}
    inf34: {status: waiting, side: Americans, type: infantry, quality: militia}
  squares:
    g2: {terrain: hill}
    a3: {terrain: town}
    b3: {terrain: town}
    a4: {terrain: town}
    d5: {terrain: hill}
    c6: {terrain: hill}
    d6: {terrain: fort}
    e6: {terrain: rough}
    h6: {terrain: river}
    a7: {terrain: river}
    f7: {terrain: rough}
    g7: {terrain: rough}
    h7: {terrain: river}
    a8: {terrain: river}
    b8: {terrain: river}
    d8: {terrain: hill}
    e8: {terrain: hill}
    h8: {terrain: river}
actions:
  - move lgun1 g4
  - move lgun2 g4
  - move linf1 f4
  - move linf2 f4
  - move linf3 f4
  - move inf1 d3
  - move inf2 d3
  - move inf3 d3
  - end
  - move lgun3 d7
  - end
  - advance inf18 d5
  - advance inf19 d5
  - advance inf20 d5
  - advance inf27 f7
  - advance inf28 f7
  - end
  - move linf1 f6
  - move linf2 f6
  - move linf3 f6
  - move inf1 d4
  - move inf2 d4
  - move inf3 d4
  - move lgun1 e4
  - move lgun2 e4
  - end
  - attack linf1 f7
  - roll 5
  - retreat inf27
undone:
  - attack linf2 f7
  - roll 3
checks:
  - "4cd0 be26 4cd2 11c5 2447 c9b1 c899 296f f630 97a1 4aeb 7e57 d164 a24b 86bf 8578"
  - "1bcd 7456 8f34 df8a e352 08fa 76bd fda7 3c1d 6607 a4e2 0314 1b7f"
