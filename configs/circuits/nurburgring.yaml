name: Nürburgring
event: European Grand Prix
setting: forest
points:
  - {x: 156, y: 78}
  - {x: 136, y: 78, radius: 7, corner: Castrol S}
  - {x: 140, y: 58, radius: 8}
  - {x: 164, y: 54, radius: 11, corner: yes}
  - {x: 156, y: 26, radius: 11, corner: Mercedes}
  - {x: 122, y: 26, radius: 9}
  - {x: 128, y: 48, radius: 8, corner: yes}
  - {x: 82, y: 92, radius: 12, corner: yes}
  - {x: 98, y: 128, radius: 10, corner: Ford}
  - {x: 46, y: 116, radius: 50}
  - {x: -2, y: 126, radius: 10}
  - {x: -4, y: 115, corner: Dunlop}
  - {x: -4, y: 104, radius: 10}
  - {x: 46, y: 96, radius: 12, corner: Schumacher S}
  - {x: 56, y: 74, radius: 12, corner: yes}
  - {x: 104, y: 42, radius: 9, corner: yes}
  - {x: 90, y: 4, radius: 11, corner: yes}
  - {x: 152, y: 0, radius: 26, corner: yes}
  - {x: 196, y: 38, radius: 7, corner: Chicane}
  - {x: 210, y: 22, radius: 7, corner: yes}
  - {x: 246, y: 52, radius: 14}
  - {x: 242, y: 78, radius: 12, corner: yes}
