format: 1
kind: army
rules: crossfire
name: British
pieces:
  - type: commander-in-chief
    id: stuart
    command: poor
  - type: commander
    id: kempt
    command: good
  - type: battalion
    id: lights
    morale: good
    fire-discipline: good
    tags:
      - redcoat
  - type: wing
    id: corsicans
  - type: commander
    id: acland
  - type: section
    id: lemoine
  - type: battalion
    id: foot78
    training: poor
    tags:
      - redcoat
  - type: battalion
    id: foot81
    training: poor
    tags:
      - redcoat
  - type: commander
    id: cole
  - type: battalion
    id: grenadiers
    morale: good
    tags:
      - redcoat
  - type: battalion
    id: foot27
    fire-discipline: good
    tags:
      - redcoat
  - type: battalion
    id: foot20
    morale: good
    fire-discipline: good
    tags:
      - redcoat
  - type: commander
    id: oswald
  - type: battalion
    id: foot58
    tags:
      - redcoat
  - type: wing
    id: watteville
