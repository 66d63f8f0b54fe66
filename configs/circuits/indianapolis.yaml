name: Indianapolis
event: United States Grand Prix
setting: park
points:
  - {x: 90, y: 124}
  - {x: 44, y: 124, corner: yes}
  - {x: 44, y: 96, corner: yes}
  - {x: 10, y: 96, radius: 18, corner: yes}
  - {x: -4, y: 62, radius: 16, corner: yes}
  - {x: 36, y: 56, radius: 14, corner: yes}
  - {x: 66, y: 94, radius: 10}
  - {x: 88, y: 80, radius: 12, corner: yes}
  - {x: 70, y: 52, radius: 10, corner: yes}
  - {x: 146, y: 52, corner: yes}
  - {x: 146, y: 24, radius: 9}
  - {x: 155.5, y: 24, corner: yes}
  - {x: 165, y: 24, radius: 9}
  - {x: 165, y: 54, radius: 9}
  - {x: 174.5, y: 54, corner: yes}
  - {x: 184, y: 54, radius: 9}
  - {x: 184, y: -2, radius: 14, corner: yes}
  - {x: 240, y: 6, radius: 34, corner: yes}
  - {x: 240, y: 124, radius: 56, corner: yes}
