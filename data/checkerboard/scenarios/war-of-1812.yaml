format: 1
rules: checkerboard
name: The War of 1812
description: Two infantry armies on the Canadian border.
period: war-of-1812
sides:
  - {edge: south, army: war-of-1812/britain}
  - {edge: north, army: war-of-1812/united-states}
