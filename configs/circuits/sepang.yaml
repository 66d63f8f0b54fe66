name: Sepang
event: Malaysian Grand Prix
setting: park
points:
  - {x: 44, y: 56}
  - {x: 0, y: 56, radius: 10}
  - {x: 0, y: 46, corner: yes}
  - {x: 0, y: 36, radius: 10}
  - {x: 40, y: 36, radius: 9, corner: yes}
  - {x: 8, y: 10, radius: 16, corner: yes}
  - {x: 70, y: 2, radius: 60}
  - {x: 120, y: -6, corner: yes}
  - {x: 124, y: 35, radius: 17, corner: yes}
  - {x: 156, y: 35, radius: 17}
  - {x: 178, y: 6, radius: 18, corner: yes}
  - {x: 244, y: 58, radius: 14, corner: yes}
  - {x: 226, y: 95, radius: 12, corner: yes}
  - {x: 126, y: 95, radius: 9, corner: yes}
  - {x: 168, y: 119, radius: 14, corner: yes}
  - {x: 136, y: 137, radius: 12, corner: yes}
  - {x: 96, y: 96, radius: 14, corner: yes}
  - {x: 56, y: 124, radius: 30, corner: yes}
  - {x: 8, y: 114, radius: 16}
  - {x: 10, y: 80, radius: 13, corner: yes}
  - {x: 190, y: 75, radius: 9}
  - {x: 190, y: 65.5, corner: yes}
  - {x: 190, y: 56, radius: 9}
