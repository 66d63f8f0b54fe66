name: Interlagos
event: Brazilian Grand Prix
setting: park
points:
  - {x: 180, y: 130}
  - {x: 236, y: 130, radius: 10, corner: S do Senna}
  - {x: 216, y: 102, radius: 10, corner: yes}
  - {x: 248, y: 70, radius: 30, corner: Curva do Sol}
  - {x: 110, y: -10, radius: 12, corner: Descida do Lago}
  - {x: 94, y: 22, radius: 18, corner: yes}
  - {x: 164, y: 88, radius: 20, corner: Ferradura}
  - {x: 140, y: 111, radius: 14}
  - {x: 92, y: 108, radius: 9, corner: Laranjinha}
  - {x: 124, y: 76, radius: 10, corner: yes}
  - {x: 102, y: 64, radius: 10, corner: Pinheirinho}
  - {x: 66, y: 100, radius: 14}
  - {x: 32, y: 92, radius: 9, corner: Bico de Pato}
  - {x: 76, y: 56, radius: 20, corner: Mergulho}
  - {x: 26, y: 4, radius: 10, corner: Junção}
  - {x: -2, y: 40, radius: 24, corner: yes}
  - {x: 0, y: 100, radius: 36, corner: Subida}
  - {x: 62, y: 130, radius: 60, corner: yes}
water:
  - [[128, 22], [146, 34], [196, 64], [190, 84], [170, 66], [140, 44]]
