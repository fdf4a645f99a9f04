format: 1
rules: onehour
extends: onehour/quatre-bras
name: Quatre Bras, evened
description: Ney must take the crossroads before Wellington's army gathers there, and Soye never comes.
sides:
  0: {units: {8: null}}
