name: Monza
event: Italian Grand Prix
setting: forest
points:
  - {x: 128, y: 128}
  - {x: 104, y: 128, radius: 7, corner: Rettifilo}
  - {x: 98, y: 110, radius: 7, corner: yes}
  - {x: 74, y: 128, radius: 20}
  - {x: 28, y: 128, radius: 44, corner: Curva Grande}
  - {x: 24, y: 62, radius: 7, corner: Roggia}
  - {x: 8, y: 56, radius: 7, corner: yes}
  - {x: -4, y: 8, radius: 13, corner: Lesmo}
  - {x: 40, y: -2, radius: 9, corner: yes}
  - {x: 70, y: 44, radius: 90}
  - {x: 118, y: 88, radius: 8, corner: Ascari}
  - {x: 138, y: 76, radius: 12, corner: yes}
  - {x: 154, y: 94, radius: 9, corner: yes}
  - {x: 242, y: 94, radius: 14}
  - {x: 242, y: 110, corner: Parabolica}
  - {x: 236, y: 128, radius: 24}
