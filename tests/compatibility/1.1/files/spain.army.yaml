format: 1
kind: army
rules: crossfire
name: Spanish
description: Raw battalions, and many guns.
period: peninsular-war
nation: spain
points: 76
pieces:
  - {type: commander}
  - {type: battalion, morale: poor, training: poor, count: 3}
  - {type: foot-battery}
  - {type: commander}
  - {type: battalion, morale: poor, training: poor, count: 2}
  - {type: foot-battery}
