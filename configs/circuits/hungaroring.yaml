name: Hungaroring
event: Hungarian Grand Prix
setting: park
points:
  - {x: 92, y: 132}
  - {x: 0, y: 132, radius: 9, corner: yes}
  - {x: 2, y: 113, radius: 12}
  - {x: 34, y: 110, radius: 30}
  - {x: 96, y: 110, radius: 10}
  - {x: 96, y: 99, corner: yes}
  - {x: 94, y: 88, radius: 10}
  - {x: 62, y: 80, radius: 14, corner: yes}
  - {x: 50, y: 40, radius: 12, corner: yes}
  - {x: 14, y: 22, radius: 14}
  - {x: 24, y: -4, radius: 14, corner: yes}
  - {x: 82, y: -2, radius: 7, corner: yes}
  - {x: 84, y: 18, radius: 7, corner: yes}
  - {x: 112, y: 34, radius: 10, corner: yes}
  - {x: 140, y: 10, radius: 11, corner: yes}
  - {x: 166, y: 40, radius: 14, corner: yes}
  - {x: 216, y: 46, radius: 14, corner: yes}
  - {x: 210, y: 91, radius: 9, corner: yes}
  - {x: 146, y: 89, radius: 10}
  - {x: 146, y: 100, corner: yes}
  - {x: 146, y: 111, radius: 10}
  - {x: 212, y: 111, radius: 10}
  - {x: 212, y: 121.5, corner: yes}
  - {x: 212, y: 132, radius: 10}
