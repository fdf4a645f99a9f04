# 17 June 1775, from general knowledge. Liberties: a piece is about a hundred men, the peninsula is
# squared off, the fleet's guns are left out, each assault is made by fresh pieces, and more
# of Putnam's men come forward than did.
format: 1
rules: checkerboard
name: Bunker Hill
description: >-
  Howe has three assaults in which to take and hold the redoubt on Breed's Hill. Prescott's men are
  deadly at close range, for as long as their powder lasts.
period: american-revolution
options: {turn-limit: 15}
first: British
terrain:
  fort: [d6]
  rough: [e6, f7, g7]
  hill: [c6, d5, d8, e8, g2]
  town: [a3, a4, b3]
  river: [a7, a8, b8, h6, h7, h8]
zones:
  redoubt: [d6]
  charlestown: [a3, a4, b3]
sides:
  - name: British
    edge: south
    nation: britain
    headquarters: f1
    units:
      - {type: infantry, count: 3, at: d2, tags: [first]}
      - {type: light-infantry, count: 3, at: f2, tags: [first]}
      - {type: light-artillery, count: 2, at: g2}
      - {type: infantry, count: 4, at: d2, tags: [second], arrives: {turn: 6}}
      - {type: infantry, quality: guard, count: 2, at: e2, tags: [second], arrives: {turn: 6}}
      - {type: infantry, count: 4, at: c2, tags: [third], arrives: {turn: 11}}
      - {type: infantry, quality: guard, count: 4, at: d2, tags: [third], arrives: {turn: 11}}
  - name: Americans
    edge: north
    nation: united-states
    headquarters: d6
    units:
      - {type: infantry, count: 4, at: d6, tags: [prescott]}
      - {type: infantry, quality: militia, count: 3, at: e6}
      - {type: infantry, count: 2, at: f7, tags: [stark]}
      - {type: infantry, quality: militia, count: 2, at: g7, tags: [stark]}
      - {type: light-artillery, quality: militia, at: e8}
      - {type: infantry, quality: militia, count: 3, at: d7, tags: [putnam], arrives: {turn: 6}}
      - {type: infantry, quality: militia, count: 3, at: d7, tags: [putnam], arrives: {turn: 11}}
house-rules:
  - name: The whites of their eyes
    roll: fire
    add: 1
    attacker: {side: Americans, arm: infantry}
    distance: 1
    when: {not: {flag: no-powder}}
  - {name: Orders to hold, stat: move, set: 0, units: {side: Americans, terrain: [fort, rough]}}
  - {name: Earthworks, roll: fire, add: -1, target: {terrain: fort}}
  - {name: No powder, stat: range, set: 1, units: {side: Americans}, when: {flag: no-powder}}
  - {name: Clubbed muskets, roll: attack, add: -1, attacker: {side: Americans}, when: {flag: no-powder}}
  - {name: The bayonet, roll: attack, add: 1, attacker: {tag: third}, distance: 1}
triggers:
  - name: Charlestown burns
    when: {turn: 3}
    do:
      - {terrain: {zone: charlestown, type: rough}}
      - {say: Heated shot from the ships sets Charlestown alight}
  - name: The first assault fails
    at: turn-end
    when: {turn: 5}
    do:
      - {withdraw: {tag: first, not: {in: redoubt}}}
      - {say: The redcoats fall back to the shore and form again}
  - name: The second assault fails
    at: turn-end
    when: {turn: 10}
    do:
      - {withdraw: {tag: second, not: {in: redoubt}}}
      - {say: Howe orders packs off and bayonets fixed}
  - name: The powder runs out
    when: {turn: {from: 13}}
    chance: {faces: 6, needed: 4}
    do:
      - {flag: no-powder}
      - {say: The fire from the redoubt sputters out}
  - name: Evening
    at: turn-end
    when: {turn: 15}
    do: [{end: {winner: Americans}}]
