name: Silverstone
event: British Grand Prix
setting: park
points:
  - {x: 0, y: 34}
  - {x: 0, y: 6, radius: 18, corner: Copse}
  - {x: 62, y: -2, radius: 40, corner: Maggotts}
  - {x: 84, y: 10, radius: 12, corner: Becketts}
  - {x: 108, y: -6, radius: 12, corner: yes}
  - {x: 130, y: 4, radius: 12, corner: yes}
  - {x: 134, y: 22, radius: 12, corner: Chapel}
  - {x: 244, y: 62, radius: 15, corner: Stowe}
  - {x: 214, y: 92, radius: 30}
  - {x: 192, y: 102, radius: 8, corner: Vale}
  - {x: 204, y: 124, radius: 11, corner: Club}
  - {x: 172, y: 138, radius: 16, corner: yes}
  - {x: 128, y: 90, radius: 8, corner: Abbey}
  - {x: 112, y: 104, radius: 9, corner: yes}
  - {x: 78, y: 106, radius: 14, corner: Bridge}
  - {x: 66, y: 70, radius: 9, corner: Priory}
  - {x: 26, y: 84, radius: 9, corner: Brooklands}
  - {x: 52, y: 114, radius: 10}
  - {x: 38, y: 136, radius: 11, corner: Luffield}
  - {x: 0, y: 118, radius: 22, corner: Woodcote}
