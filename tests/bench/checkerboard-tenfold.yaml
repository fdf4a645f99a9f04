# Ten times the basic game's pieces, on four times its squares, with room for them to move.
format: 1
extends: checkerboard/basic
name: Tenfold
board: {columns: 16, rows: 16}
data: {stacking: 8}
first: Blue
sides:
  - name: Blue
    headquarters: h1
    units:
      - {type: artillery, count: 5, at: b1}
      - {type: artillery, count: 5, at: c1}
      - {type: artillery, count: 5, at: d1}
      - {type: artillery, count: 5, at: e1}
      - {type: artillery, count: 5, at: f1}
      - {type: artillery, count: 5, at: g1}
      - {type: artillery, count: 5, at: h1}
      - {type: artillery, count: 5, at: i1}
      - {type: infantry, count: 5, at: j1}
      - {type: infantry, count: 5, at: k1}
      - {type: infantry, count: 5, at: l1}
      - {type: infantry, count: 5, at: m1}
      - {type: infantry, count: 5, at: n1}
      - {type: infantry, count: 5, at: b2}
      - {type: infantry, count: 5, at: c2}
      - {type: infantry, count: 5, at: d2}
      - {type: infantry, count: 5, at: e2}
      - {type: infantry, count: 5, at: f2}
      - {type: infantry, count: 5, at: g2}
      - {type: infantry, count: 5, at: h2}
      - {type: infantry, count: 5, at: i2}
      - {type: infantry, count: 5, at: j2}
      - {type: infantry, count: 5, at: k2}
      - {type: infantry, count: 5, at: l2}
      - {type: infantry, count: 5, at: m2}
      - {type: infantry, count: 5, at: n2}
      - {type: infantry, count: 5, at: b3}
      - {type: infantry, count: 5, at: c3}
      - {type: infantry, count: 5, at: d3}
      - {type: infantry, count: 5, at: e3}
      - {type: infantry, count: 5, at: f3}
      - {type: infantry, count: 5, at: g3}
      - {type: infantry, count: 5, at: h3}
      - {type: infantry, count: 5, at: i3}
      - {type: infantry, count: 5, at: j3}
      - {type: infantry, count: 5, at: k3}
      - {type: infantry, count: 5, at: l3}
      - {type: infantry, count: 5, at: m3}
      - {type: infantry, count: 5, at: n3}
      - {type: infantry, count: 5, at: b4}
      - {type: cavalry, count: 5, at: c4}
      - {type: cavalry, count: 5, at: d4}
      - {type: cavalry, count: 5, at: e4}
      - {type: cavalry, count: 5, at: f4}
      - {type: cavalry, count: 5, at: g4}
      - {type: cavalry, count: 5, at: h4}
      - {type: cavalry, count: 5, at: i4}
      - {type: cavalry, count: 5, at: j4}
      - {type: cavalry, count: 5, at: k4}
      - {type: cavalry, count: 5, at: l4}
      - {type: cavalry, count: 5, at: m4}
      - {type: cavalry, count: 5, at: n4}
  - name: Red
    headquarters: h16
    units:
      - {type: artillery, count: 5, at: b16}
      - {type: artillery, count: 5, at: c16}
      - {type: artillery, count: 5, at: d16}
      - {type: artillery, count: 5, at: e16}
      - {type: artillery, count: 5, at: f16}
      - {type: artillery, count: 5, at: g16}
      - {type: artillery, count: 5, at: h16}
      - {type: artillery, count: 5, at: i16}
      - {type: infantry, count: 5, at: j16}
      - {type: infantry, count: 5, at: k16}
      - {type: infantry, count: 5, at: l16}
      - {type: infantry, count: 5, at: m16}
      - {type: infantry, count: 5, at: n16}
      - {type: infantry, count: 5, at: b15}
      - {type: infantry, count: 5, at: c15}
      - {type: infantry, count: 5, at: d15}
      - {type: infantry, count: 5, at: e15}
      - {type: infantry, count: 5, at: f15}
      - {type: infantry, count: 5, at: g15}
      - {type: infantry, count: 5, at: h15}
      - {type: infantry, count: 5, at: i15}
      - {type: infantry, count: 5, at: j15}
      - {type: infantry, count: 5, at: k15}
      - {type: infantry, count: 5, at: l15}
      - {type: infantry, count: 5, at: m15}
      - {type: infantry, count: 5, at: n15}
      - {type: infantry, count: 5, at: b14}
      - {type: infantry, count: 5, at: c14}
      - {type: infantry, count: 5, at: d14}
      - {type: infantry, count: 5, at: e14}
      - {type: infantry, count: 5, at: f14}
      - {type: infantry, count: 5, at: g14}
      - {type: infantry, count: 5, at: h14}
      - {type: infantry, count: 5, at: i14}
      - {type: infantry, count: 5, at: j14}
      - {type: infantry, count: 5, at: k14}
      - {type: infantry, count: 5, at: l14}
      - {type: infantry, count: 5, at: m14}
      - {type: infantry, count: 5, at: n14}
      - {type: infantry, count: 5, at: b13}
      - {type: cavalry, count: 5, at: c13}
      - {type: cavalry, count: 5, at: d13}
      - {type: cavalry, count: 5, at: e13}
      - {type: cavalry, count: 5, at: f13}
      - {type: cavalry, count: 5, at: g13}
      - {type: cavalry, count: 5, at: h13}
      - {type: cavalry, count: 5, at: i13}
      - {type: cavalry, count: 5, at: j13}
      - {type: cavalry, count: 5, at: k13}
      - {type: cavalry, count: 5, at: l13}
      - {type: cavalry, count: 5, at: m13}
      - {type: cavalry, count: 5, at: n13}
