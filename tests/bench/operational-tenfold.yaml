# Ten copies of operational/hex, five abreast and two deep, to show how the cost of listing grows.
format: 1
rules: operational
name: Ten meetings on hexes
grid: hexes
map: |
  ........................................
  ........................................
  .&.......&.......&.......&.......&......
  ......^.......^.......^.......^.......^.
  &..#....&..#....&..#....&..#....&..#....
  ......^.......^.......^.......^.......^.
  .&.......&.......&.......&.......&......
  ........................................
  ........................................
  ........................................
  ........................................
  ........................................
  .&.......&.......&.......&.......&......
  ......^.......^.......^.......^.......^.
  &..#....&..#....&..#....&..#....&..#....
  ......^.......^.......^.......^.......^.
  .&.......&.......&.......&.......&......
  ........................................
  ........................................
  ........................................
sides:
  - name: Blue
    edge: south
    regiments:
      - [guard1-00, guard2-00]
      - [guard1-01, guard2-01]
      - [guard1-10, guard2-10]
      - [guard1-11, guard2-11]
      - [guard1-20, guard2-20]
      - [guard1-21, guard2-21]
      - [guard1-30, guard2-30]
      - [guard1-31, guard2-31]
      - [guard1-40, guard2-40]
      - [guard1-41, guard2-41]
    units:
      - {type: commander, at: d2}
      - {id: guard1-00, type: regular, at: c3}
      - {id: guard2-00, type: regular, at: d3}
      - {type: regular, at: f3}
      - {type: militia, at: b2}
      - {type: irregular, at: b3}
      - {type: artillery, at: e3}
      - {type: dragoons, at: f2}
      - {type: cavalry, at: h2}
      - {type: commander, at: d12}
      - {id: guard1-01, type: regular, at: c13}
      - {id: guard2-01, type: regular, at: d13}
      - {type: regular, at: f13}
      - {type: militia, at: b12}
      - {type: irregular, at: b13}
      - {type: artillery, at: e13}
      - {type: dragoons, at: f12}
      - {type: cavalry, at: h12}
      - {type: commander, at: l2}
      - {id: guard1-10, type: regular, at: k3}
      - {id: guard2-10, type: regular, at: l3}
      - {type: regular, at: n3}
      - {type: militia, at: j2}
      - {type: irregular, at: j3}
      - {type: artillery, at: m3}
      - {type: dragoons, at: n2}
      - {type: cavalry, at: p2}
      - {type: commander, at: l12}
      - {id: guard1-11, type: regular, at: k13}
      - {id: guard2-11, type: regular, at: l13}
      - {type: regular, at: n13}
      - {type: militia, at: j12}
      - {type: irregular, at: j13}
      - {type: artillery, at: m13}
      - {type: dragoons, at: n12}
      - {type: cavalry, at: p12}
      - {type: commander, at: t2}
      - {id: guard1-20, type: regular, at: s3}
      - {id: guard2-20, type: regular, at: t3}
      - {type: regular, at: v3}
      - {type: militia, at: r2}
      - {type: irregular, at: r3}
      - {type: artillery, at: u3}
      - {type: dragoons, at: v2}
      - {type: cavalry, at: x2}
      - {type: commander, at: t12}
      - {id: guard1-21, type: regular, at: s13}
      - {id: guard2-21, type: regular, at: t13}
      - {type: regular, at: v13}
      - {type: militia, at: r12}
      - {type: irregular, at: r13}
      - {type: artillery, at: u13}
      - {type: dragoons, at: v12}
      - {type: cavalry, at: x12}
      - {type: commander, at: ab2}
      - {id: guard1-30, type: regular, at: aa3}
      - {id: guard2-30, type: regular, at: ab3}
      - {type: regular, at: ad3}
      - {type: militia, at: z2}
      - {type: irregular, at: z3}
      - {type: artillery, at: ac3}
      - {type: dragoons, at: ad2}
      - {type: cavalry, at: af2}
      - {type: commander, at: ab12}
      - {id: guard1-31, type: regular, at: aa13}
      - {id: guard2-31, type: regular, at: ab13}
      - {type: regular, at: ad13}
      - {type: militia, at: z12}
      - {type: irregular, at: z13}
      - {type: artillery, at: ac13}
      - {type: dragoons, at: ad12}
      - {type: cavalry, at: af12}
      - {type: commander, at: aj2}
      - {id: guard1-40, type: regular, at: ai3}
      - {id: guard2-40, type: regular, at: aj3}
      - {type: regular, at: al3}
      - {type: militia, at: ah2}
      - {type: irregular, at: ah3}
      - {type: artillery, at: ak3}
      - {type: dragoons, at: al2}
      - {type: cavalry, at: an2}
      - {type: commander, at: aj12}
      - {id: guard1-41, type: regular, at: ai13}
      - {id: guard2-41, type: regular, at: aj13}
      - {type: regular, at: al13}
      - {type: militia, at: ah12}
      - {type: irregular, at: ah13}
      - {type: artillery, at: ak13}
      - {type: dragoons, at: al12}
      - {type: cavalry, at: an12}
  - name: Red
    edge: north
    regiments:
      - [line1-00, line2-00]
      - [line1-01, line2-01]
      - [line1-10, line2-10]
      - [line1-11, line2-11]
      - [line1-20, line2-20]
      - [line1-21, line2-21]
      - [line1-30, line2-30]
      - [line1-31, line2-31]
      - [line1-40, line2-40]
      - [line1-41, line2-41]
    units:
      - {type: commander, at: d10}
      - {id: line1-00, type: regular, at: c9}
      - {id: line2-00, type: regular, at: d9}
      - {type: regular, at: f9}
      - {type: militia, at: b10}
      - {type: irregular, at: b9}
      - {type: artillery, at: e9}
      - {type: dragoons, at: f10}
      - {type: cavalry, at: h10}
      - {type: commander, at: d20}
      - {id: line1-01, type: regular, at: c19}
      - {id: line2-01, type: regular, at: d19}
      - {type: regular, at: f19}
      - {type: militia, at: b20}
      - {type: irregular, at: b19}
      - {type: artillery, at: e19}
      - {type: dragoons, at: f20}
      - {type: cavalry, at: h20}
      - {type: commander, at: l10}
      - {id: line1-10, type: regular, at: k9}
      - {id: line2-10, type: regular, at: l9}
      - {type: regular, at: n9}
      - {type: militia, at: j10}
      - {type: irregular, at: j9}
      - {type: artillery, at: m9}
      - {type: dragoons, at: n10}
      - {type: cavalry, at: p10}
      - {type: commander, at: l20}
      - {id: line1-11, type: regular, at: k19}
      - {id: line2-11, type: regular, at: l19}
      - {type: regular, at: n19}
      - {type: militia, at: j20}
      - {type: irregular, at: j19}
      - {type: artillery, at: m19}
      - {type: dragoons, at: n20}
      - {type: cavalry, at: p20}
      - {type: commander, at: t10}
      - {id: line1-20, type: regular, at: s9}
      - {id: line2-20, type: regular, at: t9}
      - {type: regular, at: v9}
      - {type: militia, at: r10}
      - {type: irregular, at: r9}
      - {type: artillery, at: u9}
      - {type: dragoons, at: v10}
      - {type: cavalry, at: x10}
      - {type: commander, at: t20}
      - {id: line1-21, type: regular, at: s19}
      - {id: line2-21, type: regular, at: t19}
      - {type: regular, at: v19}
      - {type: militia, at: r20}
      - {type: irregular, at: r19}
      - {type: artillery, at: u19}
      - {type: dragoons, at: v20}
      - {type: cavalry, at: x20}
      - {type: commander, at: ab10}
      - {id: line1-30, type: regular, at: aa9}
      - {id: line2-30, type: regular, at: ab9}
      - {type: regular, at: ad9}
      - {type: militia, at: z10}
      - {type: irregular, at: z9}
      - {type: artillery, at: ac9}
      - {type: dragoons, at: ad10}
      - {type: cavalry, at: af10}
      - {type: commander, at: ab20}
      - {id: line1-31, type: regular, at: aa19}
      - {id: line2-31, type: regular, at: ab19}
      - {type: regular, at: ad19}
      - {type: militia, at: z20}
      - {type: irregular, at: z19}
      - {type: artillery, at: ac19}
      - {type: dragoons, at: ad20}
      - {type: cavalry, at: af20}
      - {type: commander, at: aj10}
      - {id: line1-40, type: regular, at: ai9}
      - {id: line2-40, type: regular, at: aj9}
      - {type: regular, at: al9}
      - {type: militia, at: ah10}
      - {type: irregular, at: ah9}
      - {type: artillery, at: ak9}
      - {type: dragoons, at: al10}
      - {type: cavalry, at: an10}
      - {type: commander, at: aj20}
      - {id: line1-41, type: regular, at: ai19}
      - {id: line2-41, type: regular, at: aj19}
      - {type: regular, at: al19}
      - {type: militia, at: ah20}
      - {type: irregular, at: ah19}
      - {type: artillery, at: ak19}
      - {type: dragoons, at: al20}
      - {type: cavalry, at: an20}
