format: 1
rules: onehour
extends: onehour/town
name: The defence of Lindenau, evened
description: A Prussian rearguard holds a town, against French who have no grenadiers.
sides:
  0: {units: {2: null}}
