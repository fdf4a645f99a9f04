# The forces and the forts are Greg Novak's. The map and its values are ours: a box stands near its
# town, at ten inches to a degree, but the roads are only semi-historical and Gunn is invented.
format: 1
rules: raid
name: The Horse Soldiers
description: >-
  Mississippi, 1863. A Union cavalry brigade rides south from La Grange to wreck what it can and get
  away, while the Confederacy decides how much it can spare to hunt it down.
date: {day: 17, month: April}

sides:
  - nation: union
    units:
      - {id: marlowe, name: Brigade headquarters, type: brigade-headquarters, at: La Grange}
      - {id: illinois, name: 1st Illinois Cavalry, formation: cavalry-regiment, at: La Grange}
      - {id: iowa, name: 2nd Iowa Cavalry, formation: cavalry-regiment, at: La Grange}
      - {id: michigan, name: 1st Michigan Cavalry, formation: cavalry-regiment, at: La Grange}
      - {id: wiard, name: 1st Illinois Battery, formation: wiard-battery, at: La Grange}
  - nation: confederacy
    units:
      - {id: miss-cav, name: 1st Mississippi Cavalry, formation: cavalry-regiment, at: Oxford}
      - {id: arkansas, name: 1st Arkansas Infantry, formation: infantry-regiment, at: Oxford}
      - {id: tenn-guns, name: Tennessee Battery, formation: battery, at: Oxford}
      - {id: ala-cav, name: 1st Alabama Cavalry, formation: cavalry-regiment, at: Tupelo}
      - {id: alabama8, name: 8th Alabama Infantry, formation: infantry-regiment, at: Tupelo}
      - {id: ala-guns, name: Alabama Battery, formation: battery, at: Tupelo}
      - {id: georgia, name: 10th Georgia Infantry, formation: infantry-regiment, at: West Point}
      - {id: texas, name: 1st Texas Infantry, formation: infantry-regiment, at: Jackson}
      - {id: kentucky, name: 1st Kentucky Cavalry, formation: cavalry-regiment, at: Jackson}
      - {id: miss-guns, name: Mississippi Battery, formation: battery, at: Jackson}
      - {id: mississippi, name: 2nd Mississippi Infantry, formation: infantry-regiment, at: Jackson}
      - {id: carolina, name: 1st South Carolina Infantry, formation: infantry-regiment,
         at: Meridian}
      - {id: virginia, name: 1st Virginia Cavalry, formation: cavalry-regiment, at: Meridian}
      - {id: fla-guns, name: Florida Battery, formation: battery, at: Meridian}
      - {id: alabama2, name: 2nd Alabama Infantry, formation: infantry-regiment, at: Meridian}
      - {id: louisiana, name: 1st Louisiana Cavalry, formation: cavalry-regiment, at: McComb}
      - {id: cadets, name: Murphy's Hill Military Academy, type: cadets, at: Gunn}

map:
  size: [32, 50]
  counters: [60, 50, 40, 30, 10, 5, 0, 0, 0, 0, 0, 0]
  boxes:
    La Grange: {at: [22, 48], safe: true}
    Holly Springs: {at: [19, 45], value: 10}
    Ripley: {at: [24, 44.5]}
    Baldwyn: {at: [27.8, 42.5]}
    New Albany: {at: [24, 42]}
    Oxford: {at: [19, 41], value: 50, fort: true}
    Panola: {at: [14.5, 40.3]}
    Tupelo: {at: [27, 40], value: 50, fort: true}
    Pontotoc: {at: [23.5, 39.5]}
    Water Valley: {at: [17.5, 38.5], value: 10}
    Sarepta: {at: [20.8, 38.5]}
    Charleston: {at: [13.2, 37]}
    Okolona: {at: [26.5, 37], value: 10}
    Pittsboro: {at: [20.2, 36.2]}
    Houston: {at: [23.5, 36]}
    Aberdeen: {at: [29, 35.5]}
    Grenada: {at: [16, 35], value: 30, supplies: true}
    Bellefontaine: {at: [21, 33.5]}
    West Point: {at: [27.5, 33.5], value: 50, fort: true}
    Carrollton: {at: [14.2, 32]}
    Winona: {at: [17, 32], value: 10}
    Columbus: {at: [30.2, 32], supplies: true}
    Starkville: {at: [25.2, 31.8]}
    Artesia: {at: [28, 31], value: 30}
    Bankston: {at: [20.5, 30.5], supplies: true}
    Lexington: {at: [12.5, 28.2]}
    Durant: {at: [15, 28], value: 10}
    Louisville: {at: [23, 28]}
    Macon: {at: [28, 28], value: 10, supplies: true}
    Kosciusko: {at: [18.2, 27.5]}
    Benton: {at: [11.2, 25.2]}
    Philadelphia: {at: [23, 25]}
    Scooba: {at: [29, 25], value: 10}
    De Kalb: {at: [26.2, 24.5]}
    Carthage: {at: [18.8, 24.4]}
    Canton: {at: [14, 23], value: 30, supplies: true}
    Decatur: {at: [23, 22.2]}
    Meridian: {at: [27.2, 21], value: 100, fort: true, supplies: true}
    Morton: {at: [16.8, 20.8], value: 25}
    Forest: {at: [19.3, 20.8], value: 25}
    Jackson: {at: [11.5, 20], value: 100, fort: true, supplies: true}
    Brandon: {at: [14, 20], value: 25}
    Newton: {at: [22, 20], value: 40, supplies: true}
    Chunky: {at: [24.7, 20], value: 25}
    Raymond: {at: [8.8, 19.2]}
    Enterprise: {at: [26.2, 18.5], value: 10, supplies: true}
    Montrose: {at: [21.8, 18]}
    Crystal Springs: {at: [10, 17.5], value: 10}
    Utica: {at: [7, 17.2]}
    Raleigh: {at: [18.8, 17.2]}
    Paulding: {at: [23.8, 16.8]}
    Quitman: {at: [27, 16.5], value: 10}
    Westville: {at: [14, 15.7]}
    Hazlehurst: {at: [10, 15.5], value: 10, supplies: true}
    Gunn: {at: [18.5, 15]}
    Union Church: {at: [6, 14]}
    Ellisville: {at: [22.2, 13.2]}
    Brookhaven: {at: [10, 13], value: 10, supplies: true}
    Williamsburg: {at: [17.8, 12.8]}
    Monticello: {at: [13, 12.5]}
    Meadville: {at: [5, 11.5]}
    Bogue Chitto: {at: [9.5, 11], value: 10}
    McComb: {at: [9, 9], value: 10}
    Holmesville: {at: [11.8, 9]}
    Liberty: {at: [5.8, 8.5]}
    Osyka: {at: [9, 7], value: 10, supplies: true}
    Clinton: {at: [3.8, 5.7]}
    Greensburg: {at: [7, 5]}
    Williams Bridge: {at: [5, 3]}
    Baton Rouge: {at: [2, 2], safe: true}
  railroads:
    # The Mississippi Central
    - [Holly Springs, Oxford, Water Valley, Grenada, Winona, Durant, Canton]
    # The New Orleans, Jackson and Great Northern
    - [Canton, Jackson, Crystal Springs, Hazlehurst, Brookhaven, Bogue Chitto, McComb, Osyka]
    # The Southern
    - [Jackson, Brandon, Morton, Forest, Newton, Chunky, Meridian]
    # The Mobile and Ohio
    - [Tupelo, Okolona, West Point, Artesia, Macon, Scooba, Meridian, Enterprise, Quitman]
  roads:
    - [La Grange, Ripley, New Albany, Pontotoc, Houston, Starkville, Louisville, Philadelphia,
       Decatur, Newton]
    - [Newton, Montrose, Raleigh, Westville, Hazlehurst, Union Church, Brookhaven]
    - [Union Church, Meadville, Liberty, Greensburg, Williams Bridge, Baton Rouge]
    - [La Grange, Holly Springs]
    - [Ripley, Baldwyn, Tupelo, Pontotoc, Oxford, Panola, Charleston, Grenada]
    - [Oxford, Sarepta, Pittsboro, Bellefontaine, Bankston, Kosciusko, Carthage, Forest]
    - [Grenada, Pittsboro, Houston, Okolona, Aberdeen, Columbus, Artesia, Starkville, West Point]
    - [Winona, Bankston, Louisville, Macon]
    - [Durant, Kosciusko]
    - [Canton, Carthage, Philadelphia, De Kalb, Scooba]
    - [De Kalb, Meridian]
    - [Grenada, Carrollton, Lexington, Benton, Canton]
    - [Lexington, Durant]
    - [Jackson, Raymond, Utica, Crystal Springs]
    - [Brandon, Westville, Monticello, Brookhaven]
    - [Morton, Raleigh, Gunn, Williamsburg]
    - [Montrose, Paulding, Enterprise]
    - [Quitman, Paulding, Ellisville, Williamsburg, Monticello, Holmesville, McComb, Liberty]
    - [Osyka, Greensburg, Clinton, Williams Bridge]
    - [Liberty, Clinton]
  adjacent: # but with no road
    - [Aberdeen, West Point, Columbus]
    - [Baldwyn, New Albany, Oxford]
    - [Bankston, Starkville, Bellefontaine, Grenada]
    - [Baton Rouge, Clinton]
    - [Winona, Bellefontaine, Houston, Sarepta, Pontotoc, Okolona]
    - [Benton, Durant, Carrollton, Charleston, Water Valley, Panola]
    - [Benton, Jackson, Westville, Brookhaven, Meadville, Bogue Chitto]
    - [Hazlehurst, Monticello, Bogue Chitto, Holmesville, Osyka, Liberty]
    - [Bogue Chitto, Union Church, Utica, Hazlehurst]
    - [Brandon, Canton, Morton, Carthage, Decatur, Chunky]
    - [Carrollton, Winona, Kosciusko, Louisville, De Kalb, Chunky]
    - [Carthage, Durant]
    - [Westville, Gunn, Ellisville, Montrose, Chunky, Enterprise]
    - [Chunky, Paulding]
    - [Williamsburg, Westville, Crystal Springs, Raymond]
    - [Starkville, Macon, De Kalb, Decatur, Forest, Montrose]
    - [Decatur, Meridian]
    - [Forest, Raleigh]
    - [Holly Springs, Ripley]
    - [Houston, West Point]
    - [McComb, Meadville]
    - [New Albany, Tupelo]
    - [Winona, Pittsboro, Water Valley, Sarepta]
