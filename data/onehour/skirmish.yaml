# How new battles are made for the one-hour rules: see docs/skirmishes.md. All of it is ours.
format: 1
rules: onehour

points: {least: 40, usual: 70, most: 200}
table: {columns: [14, 24], rows: 14, front: 1, plot: 3, step: 0.25, frontage: 4.5, rank: 2.5}

country:
  ridge: {terrain: hill, count: [2, 3], length: [3, 5], depth: [1, 2], open-to: [chief, brigadier, guns, line, screen, wing]}
  village: {terrain: town, count: [1, 2], length: 2, depth: 2, open-to: line}
  woods: {terrain: woods, count: [2, 3], length: [2, 3], depth: [1, 3], open-to: screen}
  rough: {terrain: difficult, count: [0, 1], length: [2, 3], depth: [1, 2], open-to: [line, screen]}
river: {terrain: river, width: 2, bridge: {terrain: bridge, width: 3}, ford: {terrain: ford, width: 4}}

army:
  general: {unit: {type: commander}, post: chief}
  line: {unit: {type: infantry}, post: line, share: 42}
  veterans: {unit: {type: infantry, quality: veteran}, post: line, share: 10}
  levies: {unit: {type: infantry, quality: levy}, post: line, share: 7}
  lights: {unit: {type: skirmishers}, post: screen, share: 6}
  horse: {unit: {type: cavalry}, post: wing, share: 20}
  guns: {unit: {type: artillery}, post: guns, share: 12}

missions:
  meeting: {turns: 15, river: 40}
  ridge: {turns: 15, odds: 115, river: 20}
  crossing: {turns: 18, odds: 135}
  rearguard: {turns: 12, odds: 140, river: 20}
  breakthrough: {turns: 15, odds: 110, river: 20}

periods:
  hundred-days: {foes: [france, [britain, dutch-belgian, prussia]]}
