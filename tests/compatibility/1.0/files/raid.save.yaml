format: 1
kind: save
revision: 1
seed: "7"
notes: "Kept for later versions.\nÀ bientôt"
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
  step: {to-act: Union, phase: orders, turn: 8}
  campaign: {battles: 3, grants: 1, confidant: Union}
  sides:
    Union: {figures-killed: 110, railroads-wrecked: 60, artillery-by-rail: 10, victory-points: 170}
    Confederacy: {figures-killed: 58, victory-points: 58, pool: 50}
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
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Houston, active: yes, came-from: Pittsboro}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 6}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 6}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 6}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 6}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 6}
    arkansas: {status: lost, side: Confederacy, type: infantry-headquarters}
    arkansas-a: {status: lost, side: Confederacy, type: company}
    arkansas-b: {status: lost, side: Confederacy, type: company}
    arkansas-c: {status: lost, side: Confederacy, type: company}
    arkansas-d: {status: lost, side: Confederacy, type: company}
    arkansas-e: {status: lost, side: Confederacy, type: company}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Houston, with: miss-cav, active: yes}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Houston, with: miss-cav, active: yes}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 5}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 5}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 5}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 5}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Houston, with: miss-cav, active: yes, losses: 5}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Tupelo}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Houston, with: miss-cav, active: yes}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: West Point}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Houston, with: miss-cav, active: yes}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    mississippi: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson}
    mississippi-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    carolina: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian}
    carolina-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    virginia: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Meridian}
    virginia-a: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-b: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-c: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-d: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-e: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Houston, with: miss-cav, active: yes}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Houston, with: miss-cav, active: yes}
    alabama2: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian}
    alabama2-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    louisiana: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: McComb}
    louisiana-a: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-b: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-c: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-d: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-e: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    cadets: {status: in-play, side: Confederacy, type: cadets, at: Gunn}
  boxes:
    Artesia: {rail-points: 30}
    Bankston: {supplies: yes}
    Bogue Chitto: {rail-points: 10}
    Brandon: {rail-points: 25}
    Brookhaven: {rail-points: 10, supplies: yes, supply-value: 30}
    Canton: {rail-points: 30, supplies: yes, supply-value: 60}
    Chunky: {rail-points: 25}
    Columbus: {supplies: yes, supply-value: 40}
    Crystal Springs: {rail-points: 10}
    Durant: {rail-points: 10}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {rail-points: 25}
    Grenada: {rail-points: 30, supplies: yes, supply-value: 50}
    Hazlehurst: {rail-points: 10, supplies: yes}
    Holly Springs: {rail-points: 10}
    Jackson: {rail-points: 100, supplies: yes}
    Macon: {rail-points: 10, supplies: yes, supply-value: 5}
    McComb: {rail-points: 10}
    Meridian: {rail-points: 100, supplies: yes}
    Morton: {rail-points: 25}
    Newton: {rail-points: 40, supplies: yes, supply-value: 10}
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
  - roll 9
  - roll 3
  - roll 7
  - roll 6
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 2
  - join michigan marlowe
  - join iowa marlowe
  - join wiard marlowe
  - join illinois marlowe
  - move marlowe Ripley
  - move marlowe New-Albany
  - end
  - end
  - search marlowe Tupelo
  - roll 3
  - move marlowe Pontotoc
  - move marlowe Houston
  - end
  - activate tenn-guns
  - activate miss-cav
  - activate ala-cav
  - activate ala-guns
  - activate fla-guns
  - join ala-guns ala-cav
  - join tenn-guns miss-cav
  - move fla-guns Scooba
  - move fla-guns Macon
  - move miss-cav Sarepta
  - move ala-cav Okolona
  - move ala-cav West-Point
  - move miss-cav Pittsboro
  - move ala-cav Starkville
  - move fla-guns Louisville
  - end
  - search marlowe Sarepta
  - roll 6
  - move marlowe Okolona
  - collect marlowe
  - end
  - activate miss-guns
  - entrain miss-guns
  - move miss-guns Canton
  - move ala-cav Louisville
  - move fla-guns Bankston
  - move miss-cav Bellefontaine
  - move miss-cav Bankston
  - move miss-cav Winona
  - move ala-cav Bankston
  - move ala-cav Winona
  - move fla-guns Winona
  - move miss-guns Durant
  - move miss-guns Winona
  - detrain miss-guns
  - end
  - search marlowe Pontotoc
  - roll 3
  - move marlowe Houston
  - move marlowe Pittsboro
  - end
  - join miss-guns miss-cav
  - join fla-guns ala-cav
  - join ala-cav miss-cav
  - move miss-cav Grenada
  - move miss-cav Pittsboro
  - end
  - roll 2
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 3
  - roll 5
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 1
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 5
  - roll 3
  - fight
  - fight
  - roll 6
  - roll 2
  - roll 1
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 5
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 4
  - fight
  - fight
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 2
  - roll 5
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 4
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 4
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 5
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 2
  - roll 5
  - roll 1
  - fight
  - fight
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 2
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 5
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - fight
  - fight
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - roll 5
  - roll 2
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 5
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 1
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 5
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 2
  - roll 5
  - roll 6
  - roll 6
  - fight
  - fight
  - roll 5
  - roll 6
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 5
  - roll 6
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 6
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 1
  - roll 5
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 1
  - roll 6
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - search marlowe Winona
  - roll 4
  - move marlowe Houston
  - move marlowe Pontotoc
  - move marlowe New-Albany
  - move marlowe Ripley
  - end
  - rest miss-cav
  - end
  - search marlowe Holly-Springs
  - roll 5
  - move marlowe New-Albany
  - move marlowe Pontotoc
  - end
  - move miss-cav Pittsboro
  - move miss-cav Houston
  - end
  - search marlowe Sarepta
  - roll 5
  - move marlowe Oxford
  - collect marlowe
  - move marlowe Holly-Springs
  - collect marlowe
  - end
  - end
  - roll 5
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - roll 1
  - roll 3
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 4
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 6
  - roll 5
  - fight
  - withdraw
  - retreat Water-Valley
  - collect marlowe
  - move marlowe Water-Valley
  - end
undone:
  - search marlowe Pittsboro
  - roll 4
checks:
  - "6ead dc9c 1056 9b69 c6f5 6165 23b7 926b 57ef d85f 3092 6072 6b73 0d4b eb7c d336"
  - "dae5 cde8 be88 dddc 0f69 d018 42ea 110e 571b a19b d8d4 2e70 8f44 6859 83ec ff3d"
  - "2fd2 61df 4c96 2a69 792e 088c 3bc2 b982 4872 1c8d 11a3 febc d8f3 85b6 a977 bd8f"
  - "4064 fdbc 7c42 23de 68c5 c081 f8e4 1bfe b3db 0c9e 3ecb 8b2e 548d c3fc 5b3d e2e9"
  - "43fa f750 98b8 fd05 753b 93e4 f810 229b f458 858f 6e9b 1051 160c c060 0fd6 22cf"
  - "ab0d 5f89 9b6c 7c4b e174 0d99 1a9b 473e b5a4 4f85 ae57 734f f91d 92c3 440a 9295"
  - "eca3 4c1e c329 a276 d99b 7d7f f9cc ff2f 8e1d 011b 2ff1 c425 d2bb 7716 8c01 922f"
  - "c0c4 6f0d d398 6fde cba5 dcc1 b5a6 380d 5b6a 5ae2 2ae6 56ef 4595 db64 a10b ee2e"
  - "6408 d4e2 46a7 bf58 27a3 d155 12f0 fb69 89ed cfd2 9b39 270d 7ff4 50d5 65bf 4d37"
  - "7179 d91b f6e7 f1b6 d951 6ba2 44b6 361b b018 37c8 f641 b50f 325d bb8f 4879 b675"
  - "3a23 4a84 d8a8 2ab7 ce3d 4777 7e34 80ac 9ffe ae34 b4bc c9b3 5e7b 09de 85cf e2f6"
  - "0641 6600 58e3 6d9a 6efd 8207 0e5f 141a be6e 0de4 535f f6ef ab6b e74e 95ab fad4"
  - "26f9 6bec 988f 06f5 4d93 ac65 715d a495 3e3b ef82 3e0d 981b f796 6ea1 b765 ee8a"
  - "926e f7da fd3d 8c2b e932 1808 b8fe c794 6bef dc8d d5f9 048e b2d7 d1a6 6dec c9b3"
  - "7b9e 5483 d6ea fa47 a99b 799f 9fec 3ad4 87f7 fdd1 dfd6 a73b 1fec b142 5af4 9c8f"
  - "6680 f504 3ae9 0650 9224 5a8d 2b6e 4058 528f 76d1 de73 fc3f f70e eeb3 2b64 0478"
  - "f5dd 6fda f78a b603 74d1 66a5 027b 665a d456 5804 6865 f689 8090 429e abce e28b"
  - "707d 3c3a 4a70 50f8 65ef 1bb9 8f24 0b15 683c 8b87 eb46 31be f334 f497 67c6 121a"
  - "6190 a70b 4a9b ff17 3afa 1bd9 8102 ad27 0d6c 3a0f 9317 2cf8 8bca 1e40 a40e 3db4"
  - "eefb 3d86 9794 f70f 6e1a 84ab bbd0 5fb4 c520 7740 b398 3d77 6c4d 0081 0f17 b372"
  - "c85d c1c9 f05e 9ea7 bd76 59bc b583 676e 4053 c2ba e617 956b 656f b292 286c 9946"
  - "60ab d95c 6ab2 1464 c72a 911b 1f9f 6584 30eb bcbf 15a6 e687 fb71 e2e9 072b 6ecd"
  - "8c99 f6ea ee8f 80e0 59f4 4b59 c556 4d06 0b7f ca4d bc21 57f7 0fa0 7d9c 014a 11ab"
  - "9fcf 29d6 cd5c 4696 7d53 7fcb 4b88 041e 0aa6 1f9d e80b 6a63 e654 437b 66c6 c685"
  - "b968 8c72 8dd5 5c0a ab80 f0fb 948b 33a9 6f8c 506b b594 e1b9 0f7c 3c1f aa85 2914"
  - "87e6 4cde 7f69 190f ca56 18e1 72ef d26a 4975 7b58 b27d 03cb 6937 6e9a fd88 7086"
  - "9f5c 3390 4226 e681 1163 0acf 3964 e7ad 067c a2c2 fe89 b074 8959 22a1 45fe f552"
  - "c556 a75b 6ec0 e771 78c7 2279 6414 2e05 bc89 026e cdd5 59a9 b290 8371 07dd ef55"
  - "1397 a5f8 c3c4 be93 b638 4889 219d 1302 375f 9604 547d 134b 051f a0f5 4c67 ba63"
  - "3e11 4e72 dc96 669d 0a23 835d ba1a bc92 884f 9685 9d0d b204 7a72 25d5 a1c6 feed"
  - "2238 71ed 64d0 3c64 3dc7 ca86 1001 b391 680d a3f0 84cf e9f8 161d 7662 8da7 fc0d"
  - "95ee f4c0 8736 0d04 a6aa 57f1 a67c 008a 6005 bbbe eda1 24c6 c8aa 2e16 e036 6f24"
  - "e222 be62 6977 780d 1c68 474a 2abf 5954 079d 266c cf74 2b3b dd26 b60b 3872 5bcf"
  - "50df 8014 4779 c02a 5180 fb32 3ccd 06be 9542 db27 a68e 3262 8b49 5c2a 7114 588c"
  - "7cce e470 023c fd0b f4b0 8701 6015 517a cb77 5327 11a0 4199 336d cf43 5c2d 39ab"
  - "bd59 cdba 5bde e5e5 896b 02a5 3962 6699 3256 408c 4714 5c0b 2479 7a3c f62d 5354"
  - "769f d65e a036 1e8d 1ff0 7d59 20e9 c007 fbea dcc9 41f2 6e17 ce5c c87d 1b91 b572"
  - "1444 85f9 b931 69b8 1aff 698a c398 2313 9a1e cc01 0326 a70a 0c76 11d9 a0c7 13c5"
  - "2ca4 cd9a 21ec 2578 505a 49c6 785b 76c8 9597 31dd 9bf2 4ddd 26c2 a929 cc86 7bda"
  - "4bde dd34 86e6 c881 9272 20f6 d806 a36d 2f41 8828 c88b dd75 c4ed e92f 7b90 995c"
  - "942b 8bd0 c881 a195 92fa 0cf7 94a7 2a15 e8e3 f93f 9515 21ff 8ffb 13a9 240a b22e"
  - "3c35 dfbb 58f5 7fa8 0d9a d957 d4e9 db71 b870 80de 2c41 a832 0559 7c39 dbf8 cedb"
  - "e7b2 2d59 55bc ecfd 8ef7 9362 f694 31d4 e053 8363 e0e5 6296 0f4f 1388 6e77 d4e5"
  - "bbef 7422 1c43 2f65 6acf 57e8 9172 57c4 a976 4a03 e3e4 2d58 f250 781e 11c4 9089"
  - "df14 3922 7d4b f456 2639 5d5e adff 136b 18ce a7bc 1aba 4990 ddc4 ec5a 3e1f 6901"
  - "626d 9102 3f4b 5e1a fa60 5627 0812 e0f7 635e 86bb 360f 1cf4 b8f3 f18f fe74 4e8f"
  - "ecaa cb8c 4441 111f 4036 6f90 73d9 7276 e4ca 8c2b b02d 94d5 bbbd"
