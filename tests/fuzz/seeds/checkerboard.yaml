# Every optional key, on a board so small that the fighting starts at once.
format: 1
rules: checkerboard
umpire: true
period: napoleonic
board: {columns: 5, rows: 5}
options: {canister: true, infantry-line-of-sight: true, turn-limit: 4, withdrawal: true}
terrain: {hill: [b2], woods: [d3], town: [a3], stream: [c3], river: [e3], bridge: [e4]}
allotment: {hill: 1, rough: 1}
data: {traits: {dragoons: true}}
meta: {note: [1, true, text]}
sides:
  - name: Blue
    edge: south
    nation: france
    headquarters: c1
    points: 40
    units:
      - {id: gun, type: artillery, at: b2, attributes: {moved: false}}
      - {type: light-infantry, quality: guard, count: 2, at: c2}
      - {type: cavalry, at: d2}
      - {type: light-artillery}
  - name: Red
    edge: north
    nation: britain
    attributes: {headquarters: c5}
    units:
      - {type: infantry, quality: militia, count: 3, at: c4}
      - {type: light-cavalry, at: b4}
      - {type: warrior, at: d3}
