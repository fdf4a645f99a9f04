# A period of our own making. The game's author only mentions these wars, and gives no numbers.
format: 1
kind: data
rules: checkerboard
name: The Great Plains Wars

types:
  mounted-warrior: {arm: cavalry, move: 3, range: 2, dice: 1, symbol: M, prefix: rider}
  light-artillery: {range: 4} # one number of a bundled type

terrain:
  ravine:
    symbol: v
    colour: "#a58a62"
    barred-to: [artillery]
    results: {kill: retreat}
    advance: true

nations:
  lakota: {name: Lakota, colour: "#b5651d", squares: 6}
  united-states: {dragoons: true}

prices:
  quality:
    mounted-warrior: 5

allotment: {hill: 3, ravine: 2}
