# Every optional key, on a map so small that the sides meet at once.
format: 1
rules: raid
umpire: true
date: {day: 30, month: April}
options: {battles: checkerboard, commitment: true, turn-limit: 5}
data:
  formations:
    troop: [cavalry-headquarters, squadron, squadron]
    wing: [infantry-headquarters, company]
  pool: {start: 60}
sides:
  - nation: union
    units:
      - {id: staff, name: Staff, type: brigade-headquarters, at: Base}
      - {id: horse, formation: troop, at: Base}
      - {id: guns, formation: wiard-battery, at: Base}
  - nation: confederacy
    units:
      - {id: foot, formation: wing, at: Fort}
      - {id: scouts, formation: troop, at: Depot}
      - {id: battery, formation: battery, at: Halt}
      - {id: picket, type: company, at: Ford}
      - {id: cadets, type: cadets, at: School}
map:
  size: [12, 12]
  counters: [60, 0]
  boxes:
    Base: {at: [2, 10], safe: true}
    Ford: {at: [5, 9], value: 10}
    Fort: {at: [8, 9], value: 50, fort: true, supplies: true}
    Depot: {at: [8, 6], value: 30, supplies: true}
    Halt: {at: [8, 3], value: 10}
    School: {at: [4, 6]}
    Haven: {at: [2, 2], safe: true}
  railroads:
    - [Fort, Depot, Halt]
  roads:
    - [Base, Ford, Fort]
    - [Ford, School, Depot]
    - [School, Haven, Halt]
  adjacent:
    - [Ford, Depot]
    - [Base, School]
