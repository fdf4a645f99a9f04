format: 1
rules: checkerboard
name: The American Civil War
description: The Union has the numbers, and the Confederacy moves faster.
period: american-civil-war
sides:
  - {edge: south, army: american-civil-war/union}
  - {edge: north, army: american-civil-war/confederacy}
