name: Albert Park
event: Australian Grand Prix
setting: park
points:
  - {x: 112, y: 130}
  - {x: 92, y: 130, corner: Jones}
  - {x: 80, y: 108, corner: Brabham}
  - {x: 45, y: 110, radius: 60}
  - {x: 4, y: 104, corner: yes}
  - {x: 22, y: 82, corner: yes}
  - {x: -2, y: 64, corner: Whiteford}
  - {x: 6, y: 24, corner: yes}
  - {x: 28, y: 20, corner: yes}
  - {x: 48, y: -4, radius: 22, corner: yes}
  - {x: 96, y: 16, corner: Clark}
  - {x: 86, y: 40, corner: yes}
  - {x: 114, y: 80, radius: 40, corner: Lakeside}
  - {x: 152, y: 74, radius: 16, corner: yes}
  - {x: 166, y: 50, radius: 14, corner: Waite}
  - {x: 204, y: 46, radius: 40}
  - {x: 244, y: 68, corner: Ascari}
  - {x: 230, y: 116, corner: Stewart}
  - {x: 198, y: 100, corner: yes}
  - {x: 198, y: 130, corner: Prost}
water:
  - [[34, 48], [52, 26], [70, 34], [70, 60], [100, 92], [170, 92], [170, 108], [100, 104], [80, 92], [42, 88]]
