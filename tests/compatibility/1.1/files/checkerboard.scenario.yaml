format: 1
rules: checkerboard
name: The Napoleonic Wars
description: British volleys against French speed, with terrain and canister.
period: napoleonic
options: {canister: true}
sides:
  - {edge: south, army: napoleonic/britain}
  - {edge: north, army: napoleonic/france}
