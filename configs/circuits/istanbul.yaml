name: Istanbul Park
event: Turkish Grand Prix
setting: park
points:
  - {x: 100, y: 130}
  - {x: 120, y: 130, corner: yes}
  - {x: 118, y: 98, radius: 20, corner: yes}
  - {x: 154, y: 92, radius: 50}
  - {x: 190, y: 106, radius: 11, corner: yes}
  - {x: 194, y: 80, radius: 8, corner: yes}
  - {x: 226, y: 88, radius: 8, corner: yes}
  - {x: 228, y: 66, radius: 9, corner: yes}
  - {x: 152, y: 42, radius: 9}
  - {x: 158, y: 21, radius: 9, corner: yes}
  - {x: 214, y: 40, radius: 18}
  - {x: 244, y: 22, radius: 18, corner: Diabolica}
  - {x: 230, y: -4, radius: 16}
  - {x: 124, y: -2, corner: yes}
  - {x: 130, y: 22, corner: yes}
  - {x: 104, y: 68, radius: 30, corner: yes}
  - {x: -4, y: 88, corner: yes}
  - {x: 0, y: 107, radius: 7}
  - {x: 24, y: 108, radius: 8, corner: yes}
  - {x: 8, y: 130, radius: 8, corner: yes}
