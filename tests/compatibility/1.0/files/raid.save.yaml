format: 1
kind: save
revision: 1
seed: "3"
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
  step: {to-act: Union, phase: orders, turn: 17}
  campaign: {battles: 11, grants: 1, confidant: Union}
  sides:
    Union: {figures-killed: 67, railroads-wrecked: 80, victory-points: 147}
    Confederacy: {figures-killed: 200, victory-points: 200, pool: 10}
  units:
    marlowe: {status: lost, side: Union, type: brigade-headquarters}
    illinois: {status: in-play, side: Union, type: cavalry-headquarters, at: Raymond, losses: 4, endurance-used: 6, disordered: yes, came-from: Jackson}
    illinois-a: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    illinois-b: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    illinois-c: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    illinois-d: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    illinois-e: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Raymond, with: illinois, losses: 4, endurance-used: 6, disordered: yes}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    michigan: {status: in-play, side: Union, type: cavalry-headquarters, at: Raymond, with: illinois, losses: 4, endurance-used: 6, disordered: yes}
    michigan-a: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    michigan-b: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    michigan-c: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    michigan-d: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    michigan-e: {status: in-play, side: Union, type: squadron, at: Raymond, with: illinois, losses: 11, endurance-used: 6, disordered: yes}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Raymond, with: illinois, losses: 5, endurance-used: 6, disordered: yes}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Raymond, with: illinois, losses: 5, endurance-used: 6, rounds-fired: 6, disordered: yes}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Raymond, with: illinois, losses: 5, endurance-used: 6, rounds-fired: 6, disordered: yes}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Raymond, with: illinois, losses: 5, endurance-used: 6, rounds-fired: 6, disordered: yes}
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, active: yes, came-from: Canton}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    arkansas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Oxford}
    arkansas-a: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-b: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-c: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-d: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-e: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Oxford}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Oxford, with: tenn-guns}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Oxford, with: tenn-guns}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, with: miss-cav, active: yes}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Tupelo}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Tupelo}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Tupelo, with: ala-guns}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Tupelo, with: ala-guns}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: West Point}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas, losses: 1}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas, losses: 1}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas, losses: 1}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas, losses: 1}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas, losses: 1}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, with: miss-cav, active: yes}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Jackson}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Jackson, with: miss-guns}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Jackson, with: miss-guns}
    mississippi: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson}
    mississippi-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi, losses: 1}
    mississippi-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi, losses: 1}
    mississippi-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi, losses: 1}
    mississippi-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi, losses: 1}
    mississippi-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi, losses: 1}
    carolina: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian}
    carolina-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    virginia: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, with: miss-cav, active: yes}
    virginia-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    virginia-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 3}
    virginia-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 2}
    virginia-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 2}
    virginia-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: miss-cav, active: yes, losses: 2}
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Meridian}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Meridian, with: fla-guns}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Meridian, with: fla-guns}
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
    Brookhaven: {rail-points: 10, supplies: yes}
    Canton: {cut: yes}
    Chunky: {rail-points: 25}
    Columbus: {supplies: yes, supply-value: 50}
    Crystal Springs: {rail-points: 10}
    Durant: {cut: yes}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {rail-points: 25}
    Grenada: {cut: yes}
    Hazlehurst: {rail-points: 10, supplies: yes, supply-value: 60}
    Holly Springs: {rail-points: 10}
    Jackson: {rail-points: 100, supplies: yes, supply-value: 30, enemy: all-arms, enemy-strength: stronger}
    Macon: {rail-points: 10, supplies: yes, supply-value: 5}
    McComb: {rail-points: 10}
    Meridian: {rail-points: 100, supplies: yes}
    Morton: {rail-points: 25}
    Newton: {rail-points: 40, supplies: yes, supply-value: 40}
    Okolona: {rail-points: 10}
    Osyka: {rail-points: 10, supplies: yes, supply-value: 10}
    Oxford: {rail-points: 50}
    Quitman: {rail-points: 10}
    Scooba: {rail-points: 10}
    Tupelo: {rail-points: 50}
    Water Valley: {rail-points: 10}
    West Point: {rail-points: 50}
    Winona: {cut: yes}
  paths:
    "20": {elements: 8388607}
    "56": {elements: 8388607}
    "68": {elements: 8388607}
    "92": {elements: 8388607}
    "128": {elements: 8388607}
actions:
  - roll 9
  - roll 10
  - roll 6
  - roll 8
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - join iowa marlowe
  - join wiard marlowe
  - join michigan marlowe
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
  - activate ala-cav
  - activate miss-cav
  - activate virginia
  - move virginia Scooba
  - move virginia Macon
  - move virginia Louisville
  - end
  - search marlowe West-Point
  - roll 4
  - move marlowe Pittsboro
  - move marlowe Grenada
  - end
  - rest virginia
  - rest virginia
  - end
  - search marlowe Bellefontaine
  - roll 6
  - collect marlowe
  - move marlowe Winona
  - end
  - move virginia Bankston
  - move ala-cav Pontotoc
  - move virginia Winona
  - move ala-cav Oxford
  - move virginia Grenada
  - move ala-cav Water-Valley
  - end
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 1
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 3
  - roll 6
  - roll 6
  - fight
  - withdraw
  - retreat Bankston
  - search marlowe Kosciusko
  - roll 1
  - collect marlowe
  - move marlowe Durant
  - end
  - move virginia Bellefontaine
  - move virginia Pittsboro
  - move miss-cav Water-Valley
  - move miss-cav Grenada
  - move miss-cav Winona
  - rest ala-cav
  - rest ala-cav
  - end
  - search marlowe Carthage
  - roll 5
  - collect marlowe
  - move marlowe Canton
  - end
  - move virginia Grenada
  - move virginia Water-Valley
  - move ala-cav Grenada
  - move ala-cav Winona
  - move ala-cav Durant
  - rest miss-cav
  - rest miss-cav
  - end
  - search marlowe Brandon
  - roll 5
  - collect marlowe
  - move marlowe Jackson
  - collect marlowe
  - move marlowe Canton
  - end
  - move virginia Grenada
  - move virginia Winona
  - move virginia Durant
  - rest ala-cav
  - rest ala-cav
  - end
  - roll 1
  - roll 4
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - roll 1
  - roll 5
  - roll 2
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 5
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 2
  - roll 1
  - roll 3
  - roll 3
  - withdraw
  - search marlowe Morton
  - roll 6
  - move marlowe Jackson
  - collect marlowe
  - move marlowe Canton
  - end
  - join virginia ala-cav
  - move ala-cav Canton
  - move ala-cav Jackson
  - move miss-cav Durant
  - move miss-cav Canton
  - move miss-cav Jackson
  - end
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 2
  - roll 2
  - roll 3
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 3
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 1
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 6
  - withdraw
  - retreat Raymond
  - search marlowe Crystal-Springs
  - roll 1
  - move marlowe Jackson
  - end
  - activate kentucky
  - join kentucky miss-cav
  - join ala-cav miss-cav
  - rest miss-cav
  - rest miss-cav
  - end
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 2
  - roll 4
  - roll 6
  - roll 4
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - withdraw
  - search marlowe Crystal-Springs
  - roll 5
  - move marlowe Jackson
  - end
  - end
  - roll 6
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 4
  - roll 4
  - roll 6
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 4
  - roll 4
  - roll 6
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 4
  - roll 4
  - roll 5
  - roll 1
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 5
  - roll 3
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 4
  - roll 5
  - roll 3
  - roll 3
  - roll 5
  - withdraw
  - move marlowe Jackson
  - end
  - end
  - roll 5
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 6
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 5
  - roll 1
  - roll 4
  - roll 4
  - roll 3
  - roll 2
  - roll 2
  - roll 6
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 3
  - roll 6
  - roll 6
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - roll 2
  - roll 1
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - withdraw
  - move marlowe Jackson
  - end
  - end
  - roll 1
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 6
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 6
  - roll 3
  - roll 4
  - roll 5
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - withdraw
  - move marlowe Jackson
  - end
  - end
  - roll 4
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 2
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 3
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 3
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - withdraw
  - move marlowe Jackson
  - end
  - end
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 4
  - roll 5
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 5
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 3
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - move marlowe Jackson
  - end
  - end
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - roll 3
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - move marlowe Jackson
  - end
  - end
  - roll 5
  - roll 3
  - roll 1
  - roll 6
  - roll 6
  - roll 5
  - roll 2
  - roll 4
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 2
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 6
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 2
undone:
  - move illinois Jackson
  - end
checks:
  - "6ead 7ab0 2776 6aa3 962f 9d20 8723 8e9f e6d3 6743 45d8 80d0 22a8 2291 00c2 e87c"
  - "f02b e32e d3ce f322 24af e55e 5830 2654 331b 96b5 0996 eb05 f229 8ede 3ea2 5e57"
  - "1356 833b a513 7f4a f7ac 4d05 eb12 8a7a 89b9 5229 1c90 0d99 7863 2202 5064 5be5"
  - "0407 3f75 fcd5 51e7 23a4 ca39 b345 54fb 5ab6 050a 5480 99fb 3d8b f207 2dea 0ec9"
  - "73f2 a017 005c 2cff 8607 1fe8 7eba 43b2 c980 6326 146d 62f8 bd06 1c81 938c c56f"
  - "ca12 6df6 d362 d8c5 67b3 dab1 0987 8269 90ff 355a 0cf9 0665 e264 90ad af7c 62a3"
  - "be6a 7055 493a cba1 eefe 9e52 6e56 70ce 3c8b bbec c274 d76b 9fd9 4b3c 36af 93d6"
  - "b721 16e0 3482 a8b3 a750 4ae6 c628 dde8 cac8 9338 aa27 d98c 519b dfe1 7ad3 330c"
  - "a70b a66e c1b1 a523 62ad 3c74 04e4 b14b eb53 8e67 2724 2a77 937d 47b7 dec0 c553"
  - "fee9 7f7e a49d 6d0d 0dc8 31ca e42f 9824 3b38 c715 4915 4878 63bb a265 48fa 3206"
  - "be5e c419 6e6d bde3 035e a6ee 5b6a 64cb 45aa aad3 d6f8 373d 63e0 d246 6c27 afa7"
  - "749f fa6d 40d0 f217 40a2 9ab0 fa2b 7136 a319 da3e 7e22 e38e e8f1 77df eadd 19b3"
  - "ade7 69e7 0e42 3924 3290 6125 264f 451e e164 3d2b ef16 b204 346b 648a 13de 299e"
  - "a1cf 090a 8b2f eda3 645b de9a bf4f 0c84 8384 987f 08ac aa23 4222 5a97 4afa 9545"
  - "a583 bc2f 5875 f944 513c 4076 a10c 21fc 234d d870 c351 3e0d 2368 4712 c4bd f719"
  - "21ed b761 c446 2f97 cdb2 81d5 fa8a c768 4c1f a484 07e8 2d84 9fab 8ffd d58f f991"
  - "abf6 5feb 2588 eb88 8414 b127 beb1 2dba 1d97 2352 cda6 1d1c 6297 0627 baa3 f686"
  - "d765 3c8e 5355 b39a e03d 4ea3 e884 4756 0c4e 921c f940 aa87 f912 5320 b29b 29a6"
  - "5b89 92ae 3692 9bfe a161 304f a34d d223 6657 599b fdf6 d595 cf01 fd96 abdf 7818"
  - "145e 7025 2210 faf5 7d5c a0b9 500d 2011 a236 04aa 0be0 5b60 3c15 894a 6fcc 84c7"
  - "f4f4 966b 2e6a 719e 0c61 ac4c bc8a d336 6f7c 2ed3 76c1 4773 a809 28f9 b5c4 7af1"
  - "da58 5514 4d13 70bd 2660 0527 2ffb f915 05fa 5615 e18c 95af 0e64 db42 2801 8066"
  - "366b c54d 6a02 7613 f30c 389e 6b2c ecea 7c86 ff5d 9666 7cf9 3cbd 8c33 bc50 5fe0"
  - "145c 503f 311e 9647 c26c f02f 0180 6fe6 09c7 6899 2d91 b35f f9c2 ab09 f994 53a2"
  - "b31d 2a28 5c0b 9330 3714 9c80 a1e3 30d1 5139 800f 2b24 39ba c81e ffc2 f92e 6d7f"
  - "1bc8 3a97 360e 91d5 43c0 6cc9 ef30 20db d02f a033 c367 68fb ba08 8eae 6222 da53"
  - "418e 5288 dfbb e6f1 3671 c186 0ebb 85bb 9ab6 e1d8 834f 1b4e 33c3 42ae e299 f2d7"
  - "2284 beca 5f99 b791 8843 7453 e29f e3f0 a91d d08c 4b48 4347 ba86 7029 4ef0 79c4"
  - "42de 4fc3 6c38 0a53 d9ac b6ab 8389 9929 f18e 130b ec1f dd84 0818 8fc8 4e41 0d0f"
  - "fee3 9ab9 27a3 959f 194d 29ae b7d2 41d9 e55f 6794 9e51 a2d6 6e93 7cc9 8351 f5eb"
  - "be59 69bc e5ad 42d4 661f c5de b8c1 5c4a 06b6 12c7 c6df 0c71 3eff 6a6f 90f4 71d3"
  - "a47a d09f 30e4 5d87 cbed 65ce c4a0 8998 0f66 8dba 3f01 8d8c e79a f3d2 6add 9cc0"
  - "d3e5 77c9 dd35 e298 7186 e484 135a 54f8 638e 1eca 33b5 2d21 5bb6 09ff 28ce c514"
  - "20db d2c6 abab 3ad4 5e31 5341 2345 b7a4 ccba ac9c 3c7f 0ff3 8824 ef5f aab9 e422"
  - "eb58 3ad8 3a15 7740 ee40 033b 7368 14df acde c553 4130 e11b f159 1e6c bab2 5b81"
  - "b379 842b e4c1 65b1 6702 2c2f 8b96 0652 c659 ea03 f33b 9e5c e466 ad80 1eaf 6eca"
  - "0ce5 51f1 7b3d 481b ccd2 2e32 4faf cbb9 5369 11e2 d0b0 c284 5e5a eb44 5940 dcee"
  - "4af2 3d01 c708 0ffd 8937 bff4 c26c 8e29 9c5f a2e7 b7de dfce 8b31 719c cec3 f20e"
  - "51cd 44b0 802c 92e6 d878 0b06 e808 484d 74f0 cdf8 67d9 c6ab 5921 deef 7895 29dc"
  - "7867 d275 31f0 a8fb dade 1203 b5e7 0001 b221 ee79 6177 904d 2481 3317 d772 0254"
  - "12a1 4136 ef7f 0e4e aa94 065b b846 912b 1392 36ef e643 b647 d97b f03a d01c 3540"
  - "08b4 80e5 57a2 689c cb10 d246 21c6 027b 4fb0 f16f 066a 7697 c26e 5a6d 49d7 3a3a"
  - "f8ad f8e1 c412 6058 0127 591f 29d1 8a67 0b57 0ca8 d1d5 313c 9954 595b 7d05 32a8"
  - "6504 8fd8 254c 3231 824c 3b9d 540a 5da8 2a86 5fd4 c134 e4be a337 6205 53d9 efaf"
  - "7c99 ea95 6e43 7ea4 0cc8 96cf 3a55 1132 47ef 4a67 1624 245a 2ae2 3fd9 0847 b3aa"
  - "2f9b 8cc2 b00d 0fcc 02af 2ad9 c3dd 096f 3bfd 7d49 d757 36d2 addd dfc0 0187 72e9"
  - "d855 ddb8 5154 c452 f328 875c 42af e70a 11ec b8c2 fe38 ac81 cb50 519f ad66 5f51"
  - "3836 ba9d ddfa 8d4e 5d52 8086 9745 7727 dc4b 1f41 9772 fead 3a66 473a 4e70 74e5"
  - "559a a2cf 19cf 2eca bd7f 5ef6 f6f5 ff60 efc3 1b28 18c2 2081 105c b12b 0923 a62f"
  - "06c5 87b5 8906 4e33 ad9a 2856 3b8b 5f35 7922 e8d2 c43d 8d57 a337 f55f 937a 479d"
  - "1df5 4ebe d375 d149 f2c6 b194 a368 9ec0 2baa 99a6 1d54 982f 2653 b05a 53e0 cd1a"
  - "03d7 064f d20c d334 d9bc eeb3 4211 ed74 bb3e 1865 3bb0 9b6f 8e52 107d 5217 97a9"
  - "ca37 779f 1b83 80ef 8652 1540 883e b714 4b48 4480 e8db 13bd 0d29 093c b785 d654"
  - "729a ce61 804c 3ddf c046 e3a3 92f7 0fb8 32ec d880 b862 1d86 f0fa da56 4191 528b"
  - "b4ff bc35 0bb5 ec6a 399f 2021 351c a549 46c0 097e 21f3 1256 b241 6cdf 838b 3e59"
  - "df28 3720 f7c8 e3d8 64c8 5375 18a2 7809 f2c5 b2cc 2a0b ac08 8acf b5a3 99f3 a6d8"
  - "f6f3 950e ad7b 2630 83f7 08ae 6113 8290 1e66 ab50 194c 9cfa ad5b 3b7f c586 19a3"
  - "9bd8 d4a2 d71a a2d7 b10d b795 cc8c 94fa 405d bc4e 7718 9a63 fa22 ed05 8305 4924"
  - "8eb6 c144 552b c829 f6ff 8b33 99c9 3e24 6906 6272 7ba9 29f2 163f b285 0e4c c037"
  - "991c 0031 238e d2e2 4fa3 72d7 186b f84d 5d71 a210 89c3 1bbd 2cb7 8f2b 40c1 9041"
  - "47eb b3a8 1a9e bb13 189c 821b 1a1a 328f 22f2 c2dd 26b0 6667 cf07 6fd6 c7ce 9880"
  - "144c 953c 968d 5bba bb21 9a27 9226 b5d0 fc5c db23 b68e 7fa8 8c8d e5a3 83be 39ee"
  - "b2a3 dd24 61db 1e2b 3fa8 cc92 3a8e 63ab 740c 0230 8c37 2fbd a8f7 dfb4 41ae 0d6b"
  - "1ba1 2229 3720 ff8e aaf1 915c ee83 11ce 718d 6470 a989 ef1b 21a9 5e9a 741e 6d8a"
  - "9c1f 4a68 6937 057d 2ec2 e0ad b992 3bf9 5f56 0eaa deae 730d 18a1 f883 cd29 a09d"
  - "18ce aac8 6622 9f8b a6c1 14c9 e574 be23 227f 377a a7a7 491e e11d f992 b1fd a57d"
  - "b5bb f572 91b8 3287 56d9 278b 8821 0911 0a62 cf8f 2ef6 c4e8 bce7 e091 9634 74fb"
  - "9fcf cd33 6b01 bb1c 5937 0d5a 860f 0384 883b e99b 0d25 9a0f 080b 8bb9 9c1a 2a3e"
  - "b445 57cb d105 07c2 0a3a d5f7 e42d eab5 5d4f 89a8 350b b0fc 0e23 d6dd 369c 297f"
  - "696e af00 e18e 5276 7145 0d8b 6952 05df ac42 2ea9 5206 015a b60c 4a6b 5f81 6a22"
  - "cf46 a2ba 1aeb 8226 9320 9ff4 a72a f6aa ae54 fb89 9111 9602 062f a7a6 3fa5 581a"
  - "d3f7 613e 717c b133 4d79 ee48 4640 defa 3f90 c080 1566 a6ed 0654 8110 790f 9cb9"
  - "6d92 4c59 db77 357a f2f6 4311 e12c 954f 0e04 dae2 6894 c0f9 e483 527f d62d e68e"
  - "74b2 feb9 a23f 1b79 5236 54ae 206b 8c44 92cc a7c3 d41c 24ee 0061 5d88 80d3 e092"
  - "d375 b7e9"
