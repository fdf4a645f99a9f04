format: 1
kind: save
revision: 1
scenario:
  format: 1
  rules: raid
  name: The Horse Soldiers
  description: "Mississippi, 1863. A Union cavalry brigade rides south from La Grange to wreck what it can and get away, while the Confederacy decides how much it can spare to hunt it down."
  date:
    day: 17
    month: April
  sides:
    - nation: union
      units:
        - id: marlowe
          name: Brigade headquarters
          type: brigade-headquarters
          at: La Grange
        - id: illinois
          name: 1st Illinois Cavalry
          formation: cavalry-regiment
          at: La Grange
        - id: iowa
          name: 2nd Iowa Cavalry
          formation: cavalry-regiment
          at: La Grange
        - id: michigan
          name: 1st Michigan Cavalry
          formation: cavalry-regiment
          at: La Grange
        - id: wiard
          name: 1st Illinois Battery
          formation: wiard-battery
          at: La Grange
    - nation: confederacy
      units:
        - id: miss-cav
          name: 1st Mississippi Cavalry
          formation: cavalry-regiment
          at: Oxford
        - id: arkansas
          name: 1st Arkansas Infantry
          formation: infantry-regiment
          at: Oxford
        - id: tenn-guns
          name: Tennessee Battery
          formation: battery
          at: Oxford
        - id: ala-cav
          name: 1st Alabama Cavalry
          formation: cavalry-regiment
          at: Tupelo
        - id: alabama8
          name: 8th Alabama Infantry
          formation: infantry-regiment
          at: Tupelo
        - id: ala-guns
          name: Alabama Battery
          formation: battery
          at: Tupelo
        - id: georgia
          name: 10th Georgia Infantry
          formation: infantry-regiment
          at: West Point
        - id: texas
          name: 1st Texas Infantry
          formation: infantry-regiment
          at: Jackson
        - id: kentucky
          name: 1st Kentucky Cavalry
          formation: cavalry-regiment
          at: Jackson
        - id: miss-guns
          name: Mississippi Battery
          formation: battery
          at: Jackson
        - id: mississippi
          name: 2nd Mississippi Infantry
          formation: infantry-regiment
          at: Jackson
        - id: carolina
          name: 1st South Carolina Infantry
          formation: infantry-regiment
          at: Meridian
        - id: virginia
          name: 1st Virginia Cavalry
          formation: cavalry-regiment
          at: Meridian
        - id: fla-guns
          name: Florida Battery
          formation: battery
          at: Meridian
        - id: alabama2
          name: 2nd Alabama Infantry
          formation: infantry-regiment
          at: Meridian
        - id: louisiana
          name: 1st Louisiana Cavalry
          formation: cavalry-regiment
          at: McComb
        - id: cadets
          name: Murphy's Hill Military Academy
          type: cadets
          at: Gunn
  map:
    size:
      - 32
      - 50
    counters:
      - 60
      - 50
      - 40
      - 30
      - 10
      - 5
      - 0
      - 0
      - 0
      - 0
      - 0
      - 0
    boxes:
      La Grange:
        at:
          - 22
          - 48
        safe: true
      Holly Springs:
        at:
          - 19
          - 45
        value: 10
      Ripley:
        at:
          - 24
          - 44.5
      Baldwyn:
        at:
          - 27.8
          - 42.5
      New Albany:
        at:
          - 24
          - 42
      Oxford:
        at:
          - 19
          - 41
        value: 50
        fort: true
      Panola:
        at:
          - 14.5
          - 40.3
      Tupelo:
        at:
          - 27
          - 40
        value: 50
        fort: true
      Pontotoc:
        at:
          - 23.5
          - 39.5
      Water Valley:
        at:
          - 17.5
          - 38.5
        value: 10
      Sarepta:
        at:
          - 20.8
          - 38.5
      Charleston:
        at:
          - 13.2
          - 37
      Okolona:
        at:
          - 26.5
          - 37
        value: 10
      Pittsboro:
        at:
          - 20.2
          - 36.2
      Houston:
        at:
          - 23.5
          - 36
      Aberdeen:
        at:
          - 29
          - 35.5
      Grenada:
        at:
          - 16
          - 35
        value: 30
        supplies: true
      Bellefontaine:
        at:
          - 21
          - 33.5
      West Point:
        at:
          - 27.5
          - 33.5
        value: 50
        fort: true
      Carrollton:
        at:
          - 14.2
          - 32
      Winona:
        at:
          - 17
          - 32
        value: 10
      Columbus:
        at:
          - 30.2
          - 32
        supplies: true
      Starkville:
        at:
          - 25.2
          - 31.8
      Artesia:
        at:
          - 28
          - 31
        value: 30
      Bankston:
        at:
          - 20.5
          - 30.5
        supplies: true
      Lexington:
        at:
          - 12.5
          - 28.2
      Durant:
        at:
          - 15
          - 28
        value: 10
      Louisville:
        at:
          - 23
          - 28
      Macon:
        at:
          - 28
          - 28
        value: 10
        supplies: true
      Kosciusko:
        at:
          - 18.2
          - 27.5
      Benton:
        at:
          - 11.2
          - 25.2
      Philadelphia:
        at:
          - 23
          - 25
      Scooba:
        at:
          - 29
          - 25
        value: 10
      De Kalb:
        at:
          - 26.2
          - 24.5
      Carthage:
        at:
          - 18.8
          - 24.4
      Canton:
        at:
          - 14
          - 23
        value: 30
        supplies: true
      Decatur:
        at:
          - 23
          - 22.2
      Meridian:
        at:
          - 27.2
          - 21
        value: 100
        fort: true
        supplies: true
      Morton:
        at:
          - 16.8
          - 20.8
        value: 25
      Forest:
        at:
          - 19.3
          - 20.8
        value: 25
      Jackson:
        at:
          - 11.5
          - 20
        value: 100
        fort: true
        supplies: true
      Brandon:
        at:
          - 14
          - 20
        value: 25
      Newton:
        at:
          - 22
          - 20
        value: 40
        supplies: true
      Chunky:
        at:
          - 24.7
          - 20
        value: 25
      Raymond:
        at:
          - 8.8
          - 19.2
      Enterprise:
        at:
          - 26.2
          - 18.5
        value: 10
        supplies: true
      Montrose:
        at:
          - 21.8
          - 18
      Crystal Springs:
        at:
          - 10
          - 17.5
        value: 10
      Utica:
        at:
          - 7
          - 17.2
      Raleigh:
        at:
          - 18.8
          - 17.2
      Paulding:
        at:
          - 23.8
          - 16.8
      Quitman:
        at:
          - 27
          - 16.5
        value: 10
      Westville:
        at:
          - 14
          - 15.7
      Hazlehurst:
        at:
          - 10
          - 15.5
        value: 10
        supplies: true
      Gunn:
        at:
          - 18.5
          - 15
      Union Church:
        at:
          - 6
          - 14
      Ellisville:
        at:
          - 22.2
          - 13.2
      Brookhaven:
        at:
          - 10
          - 13
        value: 10
        supplies: true
      Williamsburg:
        at:
          - 17.8
          - 12.8
      Monticello:
        at:
          - 13
          - 12.5
      Meadville:
        at:
          - 5
          - 11.5
      Bogue Chitto:
        at:
          - 9.5
          - 11
        value: 10
      McComb:
        at:
          - 9
          - 9
        value: 10
      Holmesville:
        at:
          - 11.8
          - 9
      Liberty:
        at:
          - 5.8
          - 8.5
      Osyka:
        at:
          - 9
          - 7
        value: 10
        supplies: true
      Clinton:
        at:
          - 3.8
          - 5.7
      Greensburg:
        at:
          - 7
          - 5
      Williams Bridge:
        at:
          - 5
          - 3
      Baton Rouge:
        at:
          - 2
          - 2
        safe: true
    railroads:
      - - Holly Springs
        - Oxford
        - Water Valley
        - Grenada
        - Winona
        - Durant
        - Canton
      - - Canton
        - Jackson
        - Crystal Springs
        - Hazlehurst
        - Brookhaven
        - Bogue Chitto
        - McComb
        - Osyka
      - - Jackson
        - Brandon
        - Morton
        - Forest
        - Newton
        - Chunky
        - Meridian
      - - Tupelo
        - Okolona
        - West Point
        - Artesia
        - Macon
        - Scooba
        - Meridian
        - Enterprise
        - Quitman
    roads:
      - - La Grange
        - Ripley
        - New Albany
        - Pontotoc
        - Houston
        - Starkville
        - Louisville
        - Philadelphia
        - Decatur
        - Newton
      - - Newton
        - Montrose
        - Raleigh
        - Westville
        - Hazlehurst
        - Union Church
        - Brookhaven
      - - Union Church
        - Meadville
        - Liberty
        - Greensburg
        - Williams Bridge
        - Baton Rouge
      - - La Grange
        - Holly Springs
      - - Ripley
        - Baldwyn
        - Tupelo
        - Pontotoc
        - Oxford
        - Panola
        - Charleston
        - Grenada
      - - Oxford
        - Sarepta
        - Pittsboro
        - Bellefontaine
        - Bankston
        - Kosciusko
        - Carthage
        - Forest
      - - Grenada
        - Pittsboro
        - Houston
        - Okolona
        - Aberdeen
        - Columbus
        - Artesia
        - Starkville
        - West Point
      - - Winona
        - Bankston
        - Louisville
        - Macon
      - - Durant
        - Kosciusko
      - - Canton
        - Carthage
        - Philadelphia
        - De Kalb
        - Scooba
      - - De Kalb
        - Meridian
      - - Grenada
        - Carrollton
        - Lexington
        - Benton
        - Canton
      - - Lexington
        - Durant
      - - Jackson
        - Raymond
        - Utica
        - Crystal Springs
      - - Brandon
        - Westville
        - Monticello
        - Brookhaven
      - - Morton
        - Raleigh
        - Gunn
        - Williamsburg
      - - Montrose
        - Paulding
        - Enterprise
      - - Quitman
        - Paulding
        - Ellisville
        - Williamsburg
        - Monticello
        - Holmesville
        - McComb
        - Liberty
      - - Osyka
        - Greensburg
        - Clinton
        - Williams Bridge
      - - Liberty
        - Clinton
    adjacent:
      - - Aberdeen
        - West Point
        - Columbus
      - - Baldwyn
        - New Albany
        - Oxford
      - - Bankston
        - Starkville
        - Bellefontaine
        - Grenada
      - - Baton Rouge
        - Clinton
      - - Winona
        - Bellefontaine
        - Houston
        - Sarepta
        - Pontotoc
        - Okolona
      - - Benton
        - Durant
        - Carrollton
        - Charleston
        - Water Valley
        - Panola
      - - Benton
        - Jackson
        - Westville
        - Brookhaven
        - Meadville
        - Bogue Chitto
      - - Hazlehurst
        - Monticello
        - Bogue Chitto
        - Holmesville
        - Osyka
        - Liberty
      - - Bogue Chitto
        - Union Church
        - Utica
        - Hazlehurst
      - - Brandon
        - Canton
        - Morton
        - Carthage
        - Decatur
        - Chunky
      - - Carrollton
        - Winona
        - Kosciusko
        - Louisville
        - De Kalb
        - Chunky
      - - Carthage
        - Durant
      - - Westville
        - Gunn
        - Ellisville
        - Montrose
        - Chunky
        - Enterprise
      - - Chunky
        - Paulding
      - - Williamsburg
        - Westville
        - Crystal Springs
        - Raymond
      - - Starkville
        - Macon
        - De Kalb
        - Decatur
        - Forest
        - Montrose
      - - Decatur
        - Meridian
      - - Forest
        - Raleigh
      - - Holly Springs
        - Ripley
      - - Houston
        - West Point
      - - McComb
        - Meadville
      - - New Albany
        - Tupelo
      - - Winona
        - Pittsboro
        - Water Valley
        - Sarepta
  standalone: true
  data:
    types:
      brigade-headquarters:
        arm: command
        branch: cavalry
        rides-as: infantry
        figures: 3
        symbol: B
      infantry-headquarters:
        arm: command
        branch: infantry
        figures: 5
        flags: 2
        symbol: H
      company:
        arm: infantry
        branch: infantry
        figures: 10
        symbol: I
      cavalry-headquarters:
        arm: command
        branch: cavalry
        rides-as: infantry
        figures: 5
        flags: 2
        symbol: H
      squadron:
        arm: cavalry
        branch: cavalry
        figures: 12
        symbol: C
        collects: true
      battery-headquarters:
        arm: command
        branch: artillery
        figures: 6
        symbol: H
      section:
        arm: artillery
        branch: artillery
        figures: 6
        guns: 1
        symbol: A
      wiard-section:
        arm: artillery
        branch: artillery
        figures: 6
        guns: 1
        ammunition: 6
        symbol: A
      cadets:
        arm: infantry
        branch: infantry
        figures: 17
        cadets: true
        symbol: M
    formations:
      infantry-regiment:
        - infantry-headquarters
        - company
        - company
        - company
        - company
        - company
      cavalry-regiment:
        - cavalry-headquarters
        - squadron
        - squadron
        - squadron
        - squadron
        - squadron
      battery:
        - battery-headquarters
        - section
        - section
      wiard-battery:
        - battery-headquarters
        - wiard-section
        - wiard-section
        - wiard-section
    branches:
      infantry:
        move: 1
        activation: 40
        per-train: 2
        loading: 1
        rail-points: 5
      cavalry:
        move: 2
        activation: 60
        per-train: 1
        loading: 2
        rail-points: 10
      artillery:
        move: 2
        activation: 20
        per-train: 1
        loading: 2
        rail-points: 10
    forced-march:
      union-endurance: 6
      confederate-endurance: 4
      costs:
        - 1
        - 2
        - 3
      regained: 2
      infantry-need: 3
    trains:
      count: 8
      move: 8
    scouting:
      path-needs: 5
      weaker-under: 4
      stronger-over: 9
    pool:
      start: 200
      grant: 50
      every: 100
    battle:
      redoubt-value: 25
      overwhelm-at: 2
      break-at: 25
      figures-per-die: 5
      dice-per-gun: 2
      needs: 6
      fort-needs: 5
      redoubt-figures: 55
      rounds: 6
      ammunition-used: 3
      woods: 2
      hills: 2
    victory:
      figure: 1
      flag: 5
      gun: 5
      least: 100
      tactical: 2
      strategic: 3
      figures-per-idle-point: 2
    terrain:
      path:
        symbol: ":"
        colour: "#7a5230"
    nations:
      union:
        name: Union
        colour: "#2f5fb3"
      confederacy:
        name: Confederacy
        colour: "#7d7d7d"
    options:
      battles: quick
      commitment: false
      turn-limit: 30
position:
  step: {viewer: Union, to-act: Union, phase: orders, turn: 8}
  campaign: {battles: 3, grants: 1, confidant: Union}
  sides:
    Union: {figures-killed: 110, railroads-wrecked: 60, victory-points: 170}
    Confederacy: {figures-killed: 58, victory-points: 58}
  units:
    marlowe: {status: in-play, side: Union, type: brigade-headquarters, at: Water Valley, endurance-used: 6, came-from: Oxford}
    illinois: {status: in-play, side: Union, type: cavalry-headquarters, at: Water Valley, with: marlowe, endurance-used: 6}
    illinois-a: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    illinois-b: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    illinois-c: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    illinois-d: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    illinois-e: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Water Valley, with: marlowe, endurance-used: 6}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    michigan: {status: in-play, side: Union, type: cavalry-headquarters, at: Water Valley, with: marlowe, endurance-used: 6}
    michigan-a: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    michigan-b: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    michigan-c: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 4, endurance-used: 6}
    michigan-d: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 3, endurance-used: 6, captured-flags: 2}
    michigan-e: {status: in-play, side: Union, type: squadron, at: Water Valley, with: marlowe, losses: 3, endurance-used: 6}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Water Valley, with: marlowe, endurance-used: 6}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Water Valley, with: marlowe, endurance-used: 6, rounds-fired: 6}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Water Valley, with: marlowe, endurance-used: 6, rounds-fired: 6}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Water Valley, with: marlowe, endurance-used: 6, rounds-fired: 6}
    miss-cav: {side: Confederacy, type: cavalry-headquarters}
    miss-cav-a: {side: Confederacy, type: squadron, losses: 6}
    miss-cav-b: {side: Confederacy, type: squadron, losses: 6}
    miss-cav-c: {side: Confederacy, type: squadron, losses: 6}
    miss-cav-d: {side: Confederacy, type: squadron, losses: 6}
    miss-cav-e: {side: Confederacy, type: squadron, losses: 6}
    arkansas: {status: lost, side: Confederacy, type: infantry-headquarters}
    arkansas-a: {status: lost, side: Confederacy, type: company}
    arkansas-b: {status: lost, side: Confederacy, type: company}
    arkansas-c: {status: lost, side: Confederacy, type: company}
    arkansas-d: {status: lost, side: Confederacy, type: company}
    arkansas-e: {status: lost, side: Confederacy, type: company}
    tenn-guns: {side: Confederacy, type: battery-headquarters}
    tenn-guns-a: {side: Confederacy, type: section}
    tenn-guns-b: {side: Confederacy, type: section}
    ala-cav: {side: Confederacy, type: cavalry-headquarters}
    ala-cav-a: {side: Confederacy, type: squadron, losses: 5}
    ala-cav-b: {side: Confederacy, type: squadron, losses: 5}
    ala-cav-c: {side: Confederacy, type: squadron, losses: 5}
    ala-cav-d: {side: Confederacy, type: squadron, losses: 5}
    ala-cav-e: {side: Confederacy, type: squadron, losses: 5}
    alabama8: {side: Confederacy, type: infantry-headquarters}
    alabama8-a: {side: Confederacy, type: company}
    alabama8-b: {side: Confederacy, type: company}
    alabama8-c: {side: Confederacy, type: company}
    alabama8-d: {side: Confederacy, type: company}
    alabama8-e: {side: Confederacy, type: company}
    ala-guns: {side: Confederacy, type: battery-headquarters}
    ala-guns-a: {side: Confederacy, type: section}
    ala-guns-b: {side: Confederacy, type: section}
    georgia: {side: Confederacy, type: infantry-headquarters}
    georgia-a: {side: Confederacy, type: company}
    georgia-b: {side: Confederacy, type: company}
    georgia-c: {side: Confederacy, type: company}
    georgia-d: {side: Confederacy, type: company}
    georgia-e: {side: Confederacy, type: company}
    texas: {side: Confederacy, type: infantry-headquarters}
    texas-a: {side: Confederacy, type: company}
    texas-b: {side: Confederacy, type: company}
    texas-c: {side: Confederacy, type: company}
    texas-d: {side: Confederacy, type: company}
    texas-e: {side: Confederacy, type: company}
    kentucky: {side: Confederacy, type: cavalry-headquarters}
    kentucky-a: {side: Confederacy, type: squadron}
    kentucky-b: {side: Confederacy, type: squadron}
    kentucky-c: {side: Confederacy, type: squadron}
    kentucky-d: {side: Confederacy, type: squadron}
    kentucky-e: {side: Confederacy, type: squadron}
    miss-guns: {side: Confederacy, type: battery-headquarters}
    miss-guns-a: {side: Confederacy, type: section}
    miss-guns-b: {side: Confederacy, type: section}
    mississippi: {side: Confederacy, type: infantry-headquarters}
    mississippi-a: {side: Confederacy, type: company}
    mississippi-b: {side: Confederacy, type: company}
    mississippi-c: {side: Confederacy, type: company}
    mississippi-d: {side: Confederacy, type: company}
    mississippi-e: {side: Confederacy, type: company}
    carolina: {side: Confederacy, type: infantry-headquarters}
    carolina-a: {side: Confederacy, type: company}
    carolina-b: {side: Confederacy, type: company}
    carolina-c: {side: Confederacy, type: company}
    carolina-d: {side: Confederacy, type: company}
    carolina-e: {side: Confederacy, type: company}
    virginia: {side: Confederacy, type: cavalry-headquarters}
    virginia-a: {side: Confederacy, type: squadron}
    virginia-b: {side: Confederacy, type: squadron}
    virginia-c: {side: Confederacy, type: squadron}
    virginia-d: {side: Confederacy, type: squadron}
    virginia-e: {side: Confederacy, type: squadron}
    fla-guns: {side: Confederacy, type: battery-headquarters}
    fla-guns-a: {side: Confederacy, type: section}
    fla-guns-b: {side: Confederacy, type: section}
    alabama2: {side: Confederacy, type: infantry-headquarters}
    alabama2-a: {side: Confederacy, type: company}
    alabama2-b: {side: Confederacy, type: company}
    alabama2-c: {side: Confederacy, type: company}
    alabama2-d: {side: Confederacy, type: company}
    alabama2-e: {side: Confederacy, type: company}
    louisiana: {side: Confederacy, type: cavalry-headquarters}
    louisiana-a: {side: Confederacy, type: squadron}
    louisiana-b: {side: Confederacy, type: squadron}
    louisiana-c: {side: Confederacy, type: squadron}
    louisiana-d: {side: Confederacy, type: squadron}
    louisiana-e: {side: Confederacy, type: squadron}
    cadets: {side: Confederacy, type: cadets}
  boxes:
    Artesia: {rail-points: 30}
    Bankston: {supplies: yes}
    Bogue Chitto: {rail-points: 10}
    Brandon: {rail-points: 25}
    Brookhaven: {rail-points: 10, supplies: yes}
    Canton: {rail-points: 30, supplies: yes}
    Chunky: {rail-points: 25}
    Columbus: {supplies: yes}
    Crystal Springs: {rail-points: 10}
    Durant: {rail-points: 10}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {rail-points: 25}
    Grenada: {rail-points: 30, supplies: yes}
    Hazlehurst: {rail-points: 10, supplies: yes}
    Holly Springs: {rail-points: 10}
    Jackson: {rail-points: 100, supplies: yes}
    Macon: {rail-points: 10, supplies: yes}
    McComb: {rail-points: 10}
    Meridian: {rail-points: 100, supplies: yes}
    Morton: {rail-points: 25}
    Newton: {rail-points: 40, supplies: yes}
    Okolona: {cut: yes}
    Osyka: {rail-points: 10, supplies: yes}
    Oxford: {cut: yes}
    Quitman: {rail-points: 10}
    Scooba: {rail-points: 10}
    Tupelo: {rail-points: 50}
    Water Valley: {rail-points: 10}
    West Point: {rail-points: 50}
    Winona: {rail-points: 10}
  paths:
    "180": {elements: 8388607}
    "188": {elements: 8388607}
    "244": {elements: 8388607}
actions:
  - Union: join michigan marlowe
  - Union: join iowa marlowe
  - Union: join wiard marlowe
  - Union: join illinois marlowe
  - Union: move marlowe Ripley
  - Union: move marlowe New-Albany
  - Union: end
  - Union: search marlowe Tupelo
  - dice: roll 3
  - Union: move marlowe Pontotoc
  - Union: move marlowe Houston
  - Union: end
  - Union: search marlowe Sarepta
  - dice: roll 6
  - Union: move marlowe Okolona
  - Union: collect marlowe
  - Union: end
  - Union: search marlowe Pontotoc
  - dice: roll 3
  - Union: move marlowe Houston
  - Union: move marlowe Pittsboro
  - Union: end
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - Confederacy: fight
  - Union: fight
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - Confederacy: fight
  - Union: fight
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - Union: search marlowe Winona
  - dice: roll 4
  - Union: move marlowe Houston
  - Union: move marlowe Pontotoc
  - Union: move marlowe New-Albany
  - Union: move marlowe Ripley
  - Union: end
  - Union: search marlowe Holly-Springs
  - dice: roll 5
  - Union: move marlowe New-Albany
  - Union: move marlowe Pontotoc
  - Union: end
  - Union: search marlowe Sarepta
  - dice: roll 5
  - Union: move marlowe Oxford
  - Union: collect marlowe
  - Union: move marlowe Holly-Springs
  - Union: collect marlowe
  - Union: end
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - Union: fight
  - Confederacy: withdraw
  - Union: collect marlowe
  - Union: move marlowe Water-Valley
  - Union: end
