format: 1
rules: checkerboard
name: The Rosebud
period: great-plains.yaml
terrain:
  hill: [c4, f5]
  ravine: [e5, e6]
first: Lakota
sides:
  - nation: united-states
    edge: south
    headquarters: d1
    units:
      - {id: troop-a, type: cavalry, at: e2}
      - {type: cavalry, count: 4, at: d2}
      - {type: infantry, count: 4, at: d1}
      - {type: light-artillery, at: c1}
  - nation: lakota
    edge: north
    headquarters: e8
    units:
      - {id: scout, type: mounted-warrior, at: e7}
      - {type: mounted-warrior, count: 4, at: c8}
      - {type: mounted-warrior, count: 4, at: g8}
      - {type: warrior, count: 4, at: e8}
