# How new battles are made for the operational game: see docs/skirmishes.md. All of it is ours.
format: 1
rules: operational

points: {least: 70, usual: 110, most: 250}
table: {columns: [11, 16], rows: 12, front: 1, roads: true}
names-first: false # the initiative decides

country:
  ridge: {terrain: hill, count: [2, 3], length: [3, 4], open-to: [chief, brigadier, guns, line, screen, wing]}
  village: {terrain: town, count: [2, 3], length: [1, 2], open-to: line}
  woods: {terrain: forest, count: [3, 4], length: [2, 3], depth: [1, 2], open-to: screen}
river: {terrain: rivers, on-sides: true, bridge: {terrain: bridges}, ford: {terrain: fords}}

army:
  generals: {unit: {type: commander}, post: brigadier, one-per: 110}
  line: {unit: {type: regular}, post: line, share: 42}
  militia: {unit: {type: militia}, post: line, share: 12}
  lights: {unit: {type: irregular}, post: screen, share: 9}
  horse: {unit: {type: cavalry}, post: wing, share: 13}
  dragoons: {unit: {type: dragoons}, post: wing, share: 9}
  guns: {unit: {type: artillery}, post: guns, share: 20}

missions:
  meeting: {turns: 15, river: 40}
  ridge: {turns: 15, odds: 105, river: 20}
  crossing: {turns: 18, odds: 115}
  rearguard: {turns: 12, odds: 130, river: 20}
  breakthrough: {turns: 18, odds: 100, river: 20}

periods:
  seven-years-war: {foes: [[britain, prussia], [austria, france, russia]]}
