format: 1
rules: boardless
name: The Mexican-American War
description: Rough ground and forts, where the American dragoons can fight on foot.
period: mexican-american
sides:
  - {edge: south, army: mexican-american/united-states}
  - {edge: north, army: mexican-american/mexico}
