name: Monaco
event: Monaco Grand Prix
setting: town
points:
  - {x: 20, y: 50}
  - {x: 34, y: 22, radius: 9, corner: Sainte Dévote}
  - {x: 84, y: 40, radius: 60, corner: Beau Rivage}
  - {x: 150, y: 60, radius: 22, corner: Massenet}
  - {x: 150, y: 24, radius: 14, corner: Casino}
  - {x: 186, y: -6, radius: 9, corner: Mirabeau}
  - {x: 200, y: 14, radius: 10}
  - {x: 190, y: 42, radius: 9}
  - {x: 201, y: 45.5, corner: Hairpin}
  - {x: 212, y: 49, radius: 9}
  - {x: 223, y: 6, radius: 9, corner: yes}
  - {x: 247, y: 10, radius: 9, corner: Portier}
  - {x: 240, y: 58, radius: 50, corner: Tunnel}
  - {x: 196, y: 86, radius: 60}
  - {x: 150, y: 84, radius: 7, corner: Chicane}
  - {x: 142, y: 100, radius: 7}
  - {x: 122, y: 94, radius: 7, corner: yes}
  - {x: 120, y: 76, radius: 7}
  - {x: 48, y: 53, radius: 12, corner: Tabac}
  - {x: 34, y: 72, radius: 8, corner: yes}
  - {x: 48, y: 84, radius: 8, corner: Piscine}
  - {x: 38, y: 106, radius: 8, corner: yes}
  - {x: 20, y: 106, radius: 8, corner: yes}
  - {x: 20, y: 126, radius: 9, corner: Rascasse}
  - {x: 22, y: 146, radius: 8, corner: yes}
  - {x: -18, y: 140, radius: 8}
  - {x: -14, y: 122, radius: 30, corner: yes}
water:
  - [[66, 76], [104, 90], [112, 114], [160, 118], [170, 102], [215, 100], [262, 66], [290, 66], [290, 170], [44, 170], [42, 124], [58, 112]]
