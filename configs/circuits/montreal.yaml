name: Montreal
event: Canadian Grand Prix
setting: park
points:
  - {x: 60, y: 104}
  - {x: 36, y: 104, radius: 30}
  - {x: 22, y: 96, radius: 8, corner: yes}
  - {x: 10, y: 118, radius: 8}
  - {x: -6, y: 106, radius: 8, corner: Senna}
  - {x: 10, y: 74, radius: 30}
  - {x: 30, y: 56, radius: 8, corner: yes}
  - {x: 46, y: 62, radius: 8, corner: yes}
  - {x: 62, y: 36, radius: 18, corner: yes}
  - {x: 96, y: 46, radius: 9, corner: yes}
  - {x: 98, y: 14, radius: 11, corner: yes}
  - {x: 138, y: 16, radius: 70}
  - {x: 174, y: 36, radius: 8, corner: yes}
  - {x: 170, y: 58, radius: 10, corner: yes}
  - {x: 210, y: 80, radius: 50}
  - {x: 248, y: 80, radius: 9}
  - {x: 248, y: 89, corner: L'Épingle}
  - {x: 248, y: 98, radius: 9}
  - {x: 218, y: 98, radius: 40, corner: yes}
  - {x: 184, y: 122, radius: 40, corner: yes}
  - {x: 152, y: 122, radius: 8, corner: yes}
  - {x: 142, y: 104, radius: 8, corner: Wall of Champions}
water:
  - [[-30, -30], [270, -30], [270, 50], [215, 56], [196, 22], [140, -6], [80, -4], [40, 22], [-30, 60]]
  - [[-30, 150], [270, 150], [270, 112], [215, 122], [190, 140], [136, 138], [128, 122], [-30, 134]]
