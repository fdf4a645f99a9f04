format: 1
kind: save
revision: 2
seed: "6"
notes: "Kept for later versions.\nÀ bientôt"
scenario:
  format: 1
  rules: raid
  name: Grierson's Raid
  description: "Mississippi, 1863. Grierson's brigade must wreck the railroads behind Vicksburg and ride through to Baton Rouge. Small parties can do little harm, and whatever is left standing counts against it."
  date:
    day: 17
    month: April
  options:
    wrecking-parties: true
    left-standing: true
    missing-raiders: true
    commitment: true
    night-rally: true
  sides:
    - nation: union
      units:
        - id: grierson
          name: Brigade headquarters
          type: brigade-headquarters
          at: La Grange
        - id: illinois6
          name: 6th Illinois Cavalry
          formation: cavalry-regiment
          at: La Grange
        - id: iowa
          name: 2nd Iowa Cavalry
          formation: cavalry-regiment
          at: La Grange
        - id: illinois7
          name: 7th Illinois Cavalry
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
        value: 20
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
        value: 20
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
        value: 20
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
        value: 15
      Forest:
        at:
          - 19.3
          - 20.8
        value: 15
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
        value: 15
      Newton:
        at:
          - 22
          - 20
        value: 100
        supplies: true
      Chunky:
        at:
          - 24.7
          - 20
        value: 15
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
        value: 60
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
        value: 60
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
        value: 20
      McComb:
        at:
          - 9
          - 9
        value: 20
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
        - Panola
        - Water Valley
        - Sarepta
        - Houston
      - - Holly Springs
        - Ripley
      - - New Albany
        - Baldwyn
        - Aberdeen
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
        - Baton Rouge
      - - Columbus
        - West Point
      - - Bellefontaine
        - Starkville
      - - Charleston
        - Carrollton
        - Winona
      - - Benton
        - Jackson
      - - Forest
        - Decatur
        - De Kalb
      - - Chunky
        - Paulding
      - - Raymond
        - Crystal Springs
      - - Utica
        - Union Church
      - - Quitman
        - Ellisville
      - - Gunn
        - Westville
      - - Meadville
        - Bogue Chitto
        - Liberty
      - - Holmesville
        - Osyka
    adjacent:
      - - Aberdeen
        - West Point
      - - New Albany
        - Oxford
      - - Bankston
        - Starkville
      - - Bellefontaine
        - Grenada
      - - Winona
        - Bellefontaine
        - Houston
      - - Sarepta
        - Pontotoc
        - Okolona
      - - Benton
        - Durant
        - Carrollton
      - - Charleston
        - Water Valley
      - - Jackson
        - Westville
        - Brookhaven
        - Meadville
      - - Hazlehurst
        - Monticello
        - Bogue Chitto
        - Holmesville
      - - Osyka
        - Liberty
      - - Bogue Chitto
        - Union Church
      - - Utica
        - Hazlehurst
      - - Brandon
        - Canton
        - Morton
        - Carthage
        - Decatur
        - Chunky
      - - Winona
        - Kosciusko
        - Louisville
        - De Kalb
        - Chunky
      - - Carthage
        - Durant
      - - Gunn
        - Ellisville
        - Montrose
        - Chunky
        - Enterprise
      - - Williamsburg
        - Westville
        - Crystal Springs
      - - Starkville
        - Macon
        - De Kalb
      - - Forest
        - Montrose
      - - Decatur
        - Meridian
      - - Forest
        - Raleigh
      - - Houston
        - West Point
      - - McComb
        - Meadville
      - - New Albany
        - Tupelo
      - - Winona
        - Pittsboro
        - Water Valley
  standalone: true
  data:
    types:
      brigade-headquarters:
        name: Brigade headquarters
        arm: command
        branch: cavalry
        rides-as: infantry
        figures: 3
        symbol: B
      infantry-headquarters:
        name: Infantry headquarters
        arm: command
        branch: infantry
        figures: 5
        flags: 2
        symbol: H
      company:
        name: Infantry company
        arm: infantry
        branch: infantry
        figures: 10
        symbol: I
      cavalry-headquarters:
        name: Cavalry headquarters
        arm: command
        branch: cavalry
        rides-as: infantry
        figures: 5
        flags: 2
        symbol: H
      squadron:
        name: Cavalry squadron
        arm: cavalry
        branch: cavalry
        figures: 12
        symbol: C
        collects: true
      battery-headquarters:
        name: Battery headquarters
        arm: command
        branch: artillery
        figures: 6
        symbol: H
      section:
        name: Artillery section
        arm: artillery
        branch: artillery
        figures: 6
        guns: 1
        symbol: A
      wiard-section:
        name: Wiard gun section
        arm: artillery
        branch: artillery
        figures: 6
        guns: 1
        ammunition: 6
        symbol: A
      cadets:
        name: Cadets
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
      breastworks-hold: 2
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
    optional:
      figures-per-ten-points: 15
      figures-for-supplies: 40
      standing-per-cent: 20
      missing-element: 5
    terrain:
      path:
        name: Hidden path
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
      breastworks: false
      commitment: false
      wrecking-parties: false
      left-standing: false
      missing-raiders: false
      night-rally: false
      turn-limit: 30
position:
  step: {to-act: Confederacy, phase: battle, turn: 27}
  campaign: {battles: 16, grants: 3, battle-at: Utica, attacker: Confederacy, round: 1, figures: [26, 136]}
  sides:
    Union: {figures-killed: 170, railroads-wrecked: 195, supplies-captured: 30, victory-points: 395}
    Confederacy: {figures-killed: 200, victory-points: 200, pool: 10}
  units:
    grierson: {status: lost, side: Union, type: brigade-headquarters}
    illinois6: {status: in-play, side: Union, type: cavalry-headquarters, at: Utica, losses: 4, endurance-used: 6, engaged: yes, came-from: Union Church, points-planned: 1, points-spent: 1, points: 2, replanning: yes, fought-at: Utica, fought-on: 27}
    illinois6-a: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois6-b: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois6-c: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois6-d: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois6-e: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Utica, with: illinois6, losses: 4, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7: {status: in-play, side: Union, type: cavalry-headquarters, at: Utica, with: illinois6, losses: 4, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7-a: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7-b: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7-c: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7-d: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    illinois7-e: {status: in-play, side: Union, type: squadron, at: Utica, with: illinois6, losses: 11, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Utica, with: illinois6, losses: 5, endurance-used: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Utica, with: illinois6, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Utica, with: illinois6, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Utica, with: illinois6, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Utica, active: yes, losses: 2, endurance-used: 3, engaged: yes, came-from: Union Church, points-planned: 2, points-spent: 2, points: 3, arrived: yes, replanning: yes, fought-at: Utica, fought-on: 27}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    arkansas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Water Valley, came-from: Oxford, points: 1, fought-at: Oxford, fought-on: 11}
    arkansas-a: {status: in-play, side: Confederacy, type: company, at: Water Valley, with: arkansas, losses: 4, fought-at: Oxford, fought-on: 11}
    arkansas-b: {status: in-play, side: Confederacy, type: company, at: Water Valley, with: arkansas, losses: 3, fought-at: Oxford, fought-on: 11}
    arkansas-c: {status: in-play, side: Confederacy, type: company, at: Water Valley, with: arkansas, losses: 3, fought-at: Oxford, fought-on: 11}
    arkansas-d: {status: in-play, side: Confederacy, type: company, at: Water Valley, with: arkansas, losses: 3, fought-at: Oxford, fought-on: 11}
    arkansas-e: {status: in-play, side: Confederacy, type: company, at: Water Valley, with: arkansas, losses: 3, fought-at: Oxford, fought-on: 11}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Utica, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 9, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Tupelo, points: 1}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Utica, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 3, engaged: yes, fought-at: Utica, fought-on: 27}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Canton, active: yes, march-penalty: 1, route: [Jackson], bound-for: Jackson, came-from: Carthage, points-planned: 1, points: 1, fought-at: Grenada, fought-on: 15}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: Canton, with: georgia, active: yes, losses: 5, march-penalty: 1, fought-at: Grenada, fought-on: 15}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: Canton, with: georgia, active: yes, losses: 5, march-penalty: 1, fought-at: Grenada, fought-on: 15}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: Canton, with: georgia, active: yes, losses: 5, march-penalty: 1, fought-at: Grenada, fought-on: 15}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: Canton, with: georgia, active: yes, losses: 4, march-penalty: 1, fought-at: Grenada, fought-on: 15}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: Canton, with: georgia, active: yes, losses: 4, march-penalty: 1, fought-at: Grenada, fought-on: 15}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Brandon, active: yes, march-penalty: 4, route: [Jackson], bound-for: Jackson, came-from: Morton, points-planned: 1, points: 1}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Brandon, with: texas, active: yes, march-penalty: 4}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Brandon, with: texas, active: yes, march-penalty: 4}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Brandon, with: texas, active: yes, march-penalty: 4}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Brandon, with: texas, active: yes, march-penalty: 4}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Brandon, with: texas, active: yes, march-penalty: 4}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Utica, with: miss-cav, active: yes, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 1, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Utica, with: miss-cav, active: yes, losses: 1, endurance-used: 2, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    mississippi: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson, points: 1}
    mississippi-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    carolina: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian, points: 1}
    carolina-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    virginia: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Meridian, points: 1}
    virginia-a: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-b: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-c: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-d: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-e: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Utica, with: miss-cav, active: yes, losses: 2, endurance-used: 1, engaged: yes, fought-at: Utica, fought-on: 27}
    alabama2: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian, points: 1}
    alabama2-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    louisiana: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: McComb, points: 1}
    louisiana-a: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-b: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-c: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-d: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-e: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    cadets: {status: in-play, side: Confederacy, type: cadets, at: Gunn, made-trip: yes, came-from: Westville}
  boxes:
    Aberdeen: {scouted-on: 5, raiders-on: 4}
    Artesia: {cut: yes, scouted-on: 7, raiders-on: 7}
    Baldwyn: {scouted-on: 4}
    Bankston: {scouted-on: 9, raiders-on: 9}
    Bellefontaine: {scouted-on: 16, raiders-on: 8}
    Benton: {scouted-on: 22}
    Bogue Chitto: {rail-points: 20}
    Brandon: {cut: yes, scouted-on: 25, last-enemy: cavalry-and-guns, last-enemy-strength: stronger, raiders-on: 24}
    Brookhaven: {rail-points: 60, supplies: yes, supply-value: 50, scouted-on: 25}
    Canton: {cut: yes, scouted-on: 24, raiders-on: 22}
    Carrollton: {scouted-on: 21, raiders-on: 20, retreat-by: Union, retreat-on: 17}
    Carthage: {scouted-on: 23, last-enemy: cavalry-and-guns, last-enemy-strength: stronger}
    Charleston: {scouted-on: 20, raiders-on: 19, retreat-by: Union, retreat-on: 17}
    Chunky: {rail-points: 15}
    Columbus: {scouted-on: 7, last-enemy: cavalry-and-guns, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 6}
    Crystal Springs: {cut: yes, scouted-on: 27, raiders-on: 26}
    Decatur: {scouted-on: 23}
    Durant: {cut: yes, scouted-on: 22, last-enemy: all-arms, last-enemy-strength: stronger, raiders-on: 21}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {cut: yes, scouted-on: 23, raiders-on: 23}
    Grenada: {cut: yes, supply-value: 30, scouted-on: 20, last-enemy: infantry, last-enemy-strength: equal, raiders-on: 16}
    Gunn: {scouted-on: 25, last-enemy: infantry, last-enemy-strength: weaker}
    Hazlehurst: {rail-points: 60, supplies: yes, supply-value: 60, scouted-on: 27}
    Holly Springs: {cut: yes, scouted-on: 15}
    Houston: {scouted-on: 8}
    Jackson: {rail-points: 100, supplies: yes, supply-value: 5, scouted-on: 26, last-enemy: infantry, last-enemy-strength: stronger}
    Kosciusko: {scouted-on: 21}
    La Grange: {scouted-on: 1, raiders-on: 1}
    Lexington: {scouted-on: 21}
    Louisville: {scouted-on: 9}
    Macon: {rail-points: 10, supplies: yes, scouted-on: 7, last-enemy: artillery, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 6}
    McComb: {rail-points: 20}
    Meridian: {rail-points: 100, supplies: yes}
    Monticello: {scouted-on: 25}
    Montrose: {scouted-on: 23}
    Morton: {cut: yes, scouted-on: 24, last-enemy: cavalry-and-guns, last-enemy-strength: stronger}
    New Albany: {scouted-on: 15, raiders-on: 2}
    Newton: {rail-points: 100, supplies: yes, supply-value: 40, scouted-on: 23}
    Okolona: {rail-points: 10, scouted-on: 5, last-enemy: infantry, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 4}
    Osyka: {rail-points: 10, supplies: yes, supply-value: 10}
    Oxford: {rail-points: 50, scouted-on: 15, raiders-on: 15}
    Panola: {scouted-on: 19, raiders-on: 14, retreat-by: Union, retreat-on: 13}
    Pittsboro: {scouted-on: 16, last-enemy: cavalry-and-guns, last-enemy-strength: stronger}
    Pontotoc: {scouted-on: 15, raiders-on: 3, retreat-by: Union, retreat-on: 2}
    Quitman: {rail-points: 10}
    Raleigh: {scouted-on: 25}
    Raymond: {scouted-on: 27}
    Ripley: {scouted-on: 2}
    Sarepta: {scouted-on: 15}
    Scooba: {rail-points: 10}
    Starkville: {scouted-on: 9}
    Tupelo: {rail-points: 50, scouted-on: 3, last-enemy: infantry, last-enemy-strength: weaker}
    Union Church: {enemy: cavalry-and-guns, enemy-strength: stronger, reports: 192, scouted-on: 27, last-enemy: cavalry-and-guns, last-enemy-strength: stronger}
    Utica: {raiders: yes, searched: yes, scouted-on: 27, retreat-by: Union, retreat-on: 26}
    Water Valley: {rail-points: 10, scouted-on: 19, last-enemy: infantry, last-enemy-strength: equal, retreat-by: Confederacy, retreat-on: 15}
    West Point: {cut: yes, scouted-on: 7, last-enemy: infantry, last-enemy-strength: weaker, raiders-on: 5}
    Westville: {scouted-on: 26, last-enemy: infantry, last-enemy-strength: weaker, raiders-on: 25, retreat-by: Union, retreat-on: 24}
    Williamsburg: {scouted-on: 25}
    Winona: {cut: yes, scouted-on: 21, last-enemy: infantry, last-enemy-strength: equal, retreat-by: Union, retreat-on: 16}
  paths:
    "8": {elements: 8388607}
    "16": {elements: 8388607}
    "20": {elements: 8388607}
    "52": {elements: 8388607}
    "88": {elements: 8388607}
    "116": {elements: 8388607}
    "128": {elements: 8388607}
    "152": {elements: 8388607}
    "156": {elements: 8388607}
actions:
  - roll 10
  - roll 1
  - roll 9
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - join wiard grierson
  - join iowa grierson
  - join illinois6 grierson
  - join illinois7 grierson
  - move grierson Ripley
  - move grierson New-Albany
  - end
  - end
  - search grierson Tupelo
  - roll 6
  - move grierson Pontotoc
  - move grierson Houston
  - end
  - activate ala-guns
  - activate tenn-guns
  - activate miss-cav
  - activate georgia
  - activate ala-cav
  - join tenn-guns miss-cav
  - join ala-guns ala-cav
  - move miss-cav Sarepta
  - move miss-cav Houston
  - move georgia Okolona
  - move ala-cav Okolona
  - move ala-cav Houston
  - move georgia Houston
  - wait ala-cav
  - wait miss-cav
  - end
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 2
  - roll 6
  - roll 2
  - roll 1
  - roll 1
  - roll 2
  - roll 4
  - roll 4
  - roll 3
  - roll 1
  - roll 5
  - roll 4
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 4
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 2
  - roll 5
  - roll 5
  - roll 2
  - roll 4
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - fight
  - fight
  - roll 1
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 5
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 2
  - roll 2
  - roll 6
  - roll 4
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 5
  - fight
  - fight
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 5
  - roll 1
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 3
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 5
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 3
  - roll 2
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 4
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 4
  - roll 6
  - roll 3
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - fight
  - fight
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 1
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - fight
  - fight
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - withdraw
  - search grierson Sarepta
  - roll 4
  - move grierson New-Albany
  - move grierson Baldwyn
  - move grierson Aberdeen
  - end
  - join ala-cav miss-cav
  - move miss-cav Okolona
  - move georgia Okolona
  - move georgia Aberdeen
  - move miss-cav Aberdeen
  - wait miss-cav
  - end
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 5
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 4
  - roll 6
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 5
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 6
  - fight
  - fight
  - roll 2
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 1
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 5
  - roll 6
  - roll 3
  - roll 3
  - roll 5
  - roll 3
  - roll 3
  - roll 3
  - fight
  - fight
  - roll 6
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - roll 3
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - roll 3
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 6
  - roll 4
  - roll 5
  - fight
  - fight
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - roll 2
  - roll 2
  - roll 5
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - fight
  - fight
  - roll 6
  - roll 5
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 1
  - roll 4
  - roll 5
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 3
  - roll 5
  - roll 3
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 2
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - retreat Okolona
  - search grierson West-Point
  - roll 4
  - move grierson Columbus
  - collect grierson
  - move grierson West-Point
  - end
  - move miss-cav Aberdeen
  - move georgia West-Point
  - move miss-cav Columbus
  - move georgia Columbus
  - end
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 5
  - roll 2
  - roll 2
  - withdraw
  - search grierson Houston
  - roll 5
  - collect grierson
  - move grierson Artesia
  - collect grierson
  - end
  - move miss-cav West-Point
  - wait miss-cav
  - wait miss-cav
  - end
  - roll 1
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 3
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 6
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 1
  - fight
  - fight
  - roll 1
  - roll 5
  - roll 3
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 1
  - roll 4
  - roll 1
  - roll 3
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 6
  - roll 3
  - roll 6
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 6
  - roll 4
  - roll 5
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 2
  - fight
  - fight
  - roll 4
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 3
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 2
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - fight
  - fight
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 6
  - roll 2
  - roll 3
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - fight
  - fight
  - roll 3
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 3
  - roll 4
  - roll 4
  - roll 5
  - move grierson Artesia
  - end
  - collect grierson
  - move grierson Macon
  - end
  - activate fla-guns
  - move miss-cav Artesia
  - move fla-guns Scooba
  - move georgia West-Point
  - move georgia Artesia
  - move fla-guns Macon
  - move fla-guns Artesia
  - end
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 5
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 4
  - roll 6
  - roll 4
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - fight
  - fight
  - roll 2
  - roll 1
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 5
  - roll 2
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 1
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 6
  - roll 4
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 1
  - roll 5
  - roll 1
  - roll 1
  - roll 1
  - roll 5
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - fight
  - fight
  - roll 5
  - roll 4
  - roll 5
  - roll 1
  - roll 4
  - roll 3
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 1
  - roll 6
  - roll 3
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 6
  - fight
  - fight
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 3
  - roll 4
  - roll 2
  - move grierson Starkville
  - move grierson Bellefontaine
  - end
  - activate miss-guns
  - move fla-guns Louisville
  - move miss-cav Artesia
  - move miss-guns Canton
  - move georgia Starkville
  - move miss-guns Carthage
  - move miss-guns Philadelphia
  - end
  - search grierson Houston
  - roll 5
  - move grierson Bankston
  - collect grierson
  - end
  - move miss-cav Starkville
  - move miss-guns Louisville
  - move miss-guns Starkville
  - move fla-guns Starkville
  - move miss-cav Bellefontaine
  - move miss-guns Bellefontaine
  - move fla-guns Bellefontaine
  - move georgia Bellefontaine
  - end
  - search grierson Starkville
  - roll 1
  - move grierson Winona
  - collect grierson
  - move grierson Grenada
  - end
  - join fla-guns miss-guns
  - move miss-cav Bankston
  - move miss-cav Winona
  - move miss-guns Bankston
  - move miss-guns Winona
  - move georgia Bankston
  - move georgia Winona
  - end
  - roll 4
  - search grierson Bellefontaine
  - roll 5
  - collect grierson
  - move grierson Carrollton
  - move grierson Lexington
  - end
  - join miss-guns miss-cav
  - move miss-cav Grenada
  - move georgia Winona
  - rest miss-cav
  - end
  - roll 1
  - roll 3
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 1
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - fight
  - withdraw
  - retreat Carrollton
  - search grierson Durant
  - roll 6
  - move grierson Charleston
  - move grierson Panola
  - move grierson Oxford
  - end
  - move georgia Durant
  - move miss-cav Winona
  - move miss-cav Durant
  - wait georgia
  - end
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 4
  - roll 6
  - roll 1
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - fight
  - fight
  - roll 3
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 5
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - fight
  - fight
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 6
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 3
  - roll 6
  - roll 1
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 3
  - fight
  - fight
  - roll 2
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - fight
  - fight
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - retreat Water-Valley
  - search grierson New-Albany
  - roll 4
  - rest grierson
  - rest grierson
  - end
  - move georgia Winona
  - move georgia Carrollton
  - move miss-cav Lexington
  - move miss-cav Carrollton
  - end
  - roll 3
  - search grierson New-Albany
  - roll 5
  - move grierson Panola
  - move grierson Charleston
  - end
  - move miss-cav Charleston
  - move georgia Carrollton
  - move georgia Charleston
  - rest miss-cav
  - end
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 4
  - roll 3
  - roll 4
  - withdraw
  - move grierson Holly-Springs
  - collect grierson
  - move grierson Oxford
  - end
  - move miss-cav Panola
  - move georgia Charleston
  - wait miss-cav
  - wait miss-cav
  - end
  - move grierson Sarepta
  - move grierson Pittsboro
  - move grierson Grenada
  - end
  - move miss-cav Oxford
  - move miss-cav Sarepta
  - move miss-cav Pittsboro
  - move georgia Grenada
  - move georgia Pittsboro
  - end
  - roll 5
  - roll 5
  - roll 5
  - roll 1
  - roll 5
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 5
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - fight
  - fight
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 2
  - roll 6
  - roll 1
  - roll 3
  - fight
  - fight
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 5
  - roll 2
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - fight
  - fight
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 2
  - fight
  - fight
  - roll 1
  - roll 3
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 2
  - retreat Water-Valley
  - move grierson Carrollton
  - move grierson Durant
  - collect grierson
  - end
  - activate texas
  - activate kentucky
  - move miss-cav Grenada
  - move texas Canton
  - move miss-cav Winona
  - move texas Durant
  - move kentucky Canton
  - move kentucky Durant
  - wait kentucky
  - end
  - roll 5
  - roll 2
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - roll 5
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 4
  - roll 6
  - roll 1
  - roll 5
  - roll 1
  - roll 1
  - fight
  - withdraw
  - retreat Winona
  - roll 4
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 6
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 4
  - roll 4
  - roll 4
  - fight
  - withdraw
  - retreat Carrollton
  - move grierson Lexington
  - move grierson Benton
  - move grierson Canton
  - end
  - move kentucky Lexington
  - move georgia Grenada
  - move texas Lexington
  - move miss-cav Durant
  - move miss-cav Lexington
  - wait texas
  - wait kentucky
  - wait kentucky
  - end
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 6
  - roll 4
  - roll 1
  - roll 4
  - roll 5
  - roll 5
  - roll 2
  - withdraw
  - move kentucky Carrollton
  - end
  - roll 4
  - roll 3
  - roll 6
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 6
  - fight
  - withdraw
  - retreat Charleston
  - search grierson Water-Valley
  - roll 3
  - rest grierson
  - rest grierson
  - end
  - move texas Carrollton
  - move kentucky Grenada
  - move texas Grenada
  - move miss-cav Carrollton
  - move miss-cav Grenada
  - wait kentucky
  - wait kentucky
  - rest georgia
  - end
  - roll 3
  - search grierson Water-Valley
  - roll 3
  - wait grierson
  - move grierson Carrollton
  - end
  - join kentucky miss-cav
  - move georgia Water-Valley
  - move miss-cav Water-Valley
  - move texas Grenada
  - move georgia Oxford
  - move miss-cav Oxford
  - end
  - roll 4
  - move grierson Durant
  - collect grierson
  - end
  - move miss-cav Water-Valley
  - move texas Winona
  - move texas Durant
  - move miss-cav Grenada
  - move georgia Water-Valley
  - end
  - roll 1
  - search grierson Benton
  - roll 5
  - move grierson Canton
  - collect grierson
  - end
  - move miss-cav Winona
  - move miss-cav Durant
  - move texas Durant
  - move georgia Grenada
  - end
  - search grierson Morton
  - roll 4
  - move grierson Carthage
  - move grierson Forest
  - collect grierson
  - end
  - move miss-cav Kosciusko
  - move texas Kosciusko
  - move georgia Winona
  - move texas Carthage
  - move miss-cav Carthage
  - end
  - roll 6
  - search grierson Raleigh
  - roll 6
  - move grierson Morton
  - collect grierson
  - move grierson Brandon
  - end
  - move miss-cav Forest
  - move miss-cav Morton
  - move texas Carthage
  - move georgia Bankston
  - end
  - search grierson Canton
  - roll 4
  - collect grierson
  - move grierson Westville
  - move grierson Hazlehurst
  - end
  - move texas Forest
  - move georgia Kosciusko
  - move miss-cav Brandon
  - rest miss-cav
  - end
  - roll 2
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 2
  - roll 2
  - roll 3
  - roll 5
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 3
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 3
  - roll 4
  - fight
  - withdraw
  - search grierson Crystal-Springs
  - roll 1
  - move grierson Hazlehurst
  - move grierson Crystal-Springs
  - collect grierson
  - end
  - move georgia Carthage
  - move texas Morton
  - move miss-cav Westville
  - move miss-cav Hazlehurst
  - move cadets Westville
  - end
  - search grierson Westville
  - roll 6
  - move grierson Utica
  - move grierson Union-Church
  - end
  - move miss-cav Union-Church
  - move texas Brandon
  - move georgia Canton
  - rest miss-cav
  - end
  - roll 5
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - search grierson Hazlehurst
  - roll 4
  - move grierson Crystal-Springs
  - move grierson Hazlehurst
  - end
  - move texas Jackson
  - move georgia Jackson
  - move miss-cav Utica
  - wait miss-cav
  - wait miss-cav
  - end
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 3
  - roll 3
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 3
undone:
  - fight
  - withdraw
checks:
  - "9723 8d9f db3f c631 deac 6f7e 8663 8311 ccfb 8b7f 6a14 3be3 46e4 2515 24fe 0cb8"
  - "1467 076a f80a 175e 0eff cfae 4280 10a4 305d a3d9 7acf 11f8 2f11 4aa4 23b9 55c6"
  - "f63d 35f0 20a7 036b acd9 4ae1 70a1 bdf4 6614 37d1 de66 c772 6928 6ee3 1937 534f"
  - "98ca 3c5a f0d6 2cb9 0d98 72c1 9ee6 ff2b 2bce 9a34 3415 92e7 255d 8fd9 297f dac6"
  - "2951 835f e2da 59e5 8bc8 6faa c0f8 2664 2bc7 bab5 2db3 5c89 f0bd ff53 ba8f e571"
  - "dedd 0d72 bbbb da8a 76d0 d297 8482 5d67 dfce 032b b27f 8283 cfa6 b6ab 2785 eeea"
  - "679b f8f1 a2a3 e43e 1db1 ac35 f21a bd81 4955 a23c 731d 8807 6f7f be80 2622 43ee"
  - "3ebd 3662 c8b3 a1c7 932c 0d29 94d9 5352 1220 03f4 9fca 2cb4 9ab0 1e5e 2ebf bce3"
  - "46ea ea70 63aa 9a67 9cdf 12fc 2132 27ba 3cb1 051f 8777 0368 7f17 a262 0221 e4fa"
  - "ba11 b8ae 6841 514d f303 e360 8db4 dd2a 22a5 c635 7ab1 b694 9773 fc9c 28c1 8906"
  - "b5a9 240f bdf0 1cc2 e1ba 6788 ceac 64a1 5fe9 6761 c6dc 3de7 6fca a6ef 4ad3 b03f"
  - "cc83 5b71 ce6f fd45 9179 a00f 2e73 5955 52c1 8156 2f9f 4e6e eab4 467b f866 de0d"
  - "6074 c98d 78e1 48e5 b9bf 8124 f9d5 8b2b 34dd 7678 b194 4018 85fd 5164 4cba a5a1"
  - "7682 8b6c 9da3 c1e5 2987 4753 4222 39c7 cc18 a52c 9691 108e 429e 0117 bfe5 b1b9"
  - "4d8f b16e 1f6a c1a0 d201 6025 ea2c 8db2 06ec 3da9 4021 0bde 1a14 209c 3593 edf7"
  - "24d4 a0c5 fdec 2137 80f6 73d9 9d9c 9c39 9d31 3ee7 44a2 eef6 290e 6e89 df97 9413"
  - "cff6 b0d5 15fe 26d1 8716 b3b9 221f bc00 1ad2 dfca 6598 ff3e b085 abcd 05db 12c0"
  - "89cb d28f 09b4 ad98 1304 1867 a755 1a53 4929 dd5d ebf3 904e bb30 b49c e331 917a"
  - "9a52 3698 925f 444a 1d2f 9f96 c2f3 7247 424b 7adb f38c 84e2 2e94 dfb1 d461 62e5"
  - "532a 1e91 aa65 034c d42d e917 a784 cbc6 3368 5134 4c03 43a8 d5f9 af0d a072 1a6f"
  - "a21f 6098 1f66 113a ad10 39fa a7f6 4a2c 5a8d e8b1 72b8 0634 7f6e b62b b8a3 8460"
  - "9296 2498 398f 01fd 9abc 16ad 73d4 971f f6de e9c1 53dd 527a 28ae d302 2278 67f3"
  - "0b83 bfff e684 c763 2c8c 58b1 b8f6 e599 217d bb5e 1a30 df28 64f6 fe9c 9491 8fd9"
  - "e9e7 4962 c06d f250 2975 cd59 32c5 3828 c716 3a14 68ea fd1e b91e 5d79 885b 81c7"
  - "c73d 5f8f 8b20 2766 c8e9 7ad4 53b9 d620 f97d a8d1 78d5 0a2b b3dd f578 bf69 4ded"
  - "93d2 5f39 eb0d 43f4 8600 9aea f1e4 1626 a887 70b3 6b82 6327 f578 a581 96e6 10e3"
  - "9893 570c 15da 07ae a384 306e bcf2 40a0 5101 df25 692c 0cb2 85ec ac9f af17 7ad4"
  - "890a 8f92 3003 f871 9130 0d21 6a48 8d93 ed52 a83d 4d2a 4bc7 5507 9a82 3e12 f28e"
  - "2e71 f9f2 2c99 58be b903 ca54 38ba d29b 316d f665 7c33 15d9 c720 15ab 6fb9 cf34"
  - "463f 24df 5c04 ffe8 6554 6ab7 f9a5 6ca3 9b79 2fad 3e43 e29e 0d80 06ec 3581 e3ca"
  - "0299 9edf faa6 ac91 8576 07dd 2b3a da8e aa92 ec2d 2749 254f 6b34 369b c26f 4615"
  - "16f6 2be0 1358 379a 9f3c bd08 b7d7 59dc c322 9c36 ac23 2620 add0 5c3f 1b0d 0ce1"
  - "a8b7 35a1 a39d 274b 37ac c5d0 4fd7 f35d 6c97 a354 a5cc 7189 0b39 11c1 26b8 ef26"
  - "9a89 167a 60fd 8448 e407 d6ea 4871 363f de60 2424 d0dd 03f7 9576 e728 aabc 2077"
  - "602a 731e 2a31 4ff1 5422 fda1 b21d ee00 b981 1eaa 4acf ab14 d7b7 461d dffe 3ed0"
  - "d146 5714 f0ba a201 f08c 4a9a aa15 2120 5303 8a28 2e0c 9378 7d89 0c77 7f75 ae4b"
  - "427f fdd2 4f97 7a79 73e5 a27a 50c3 6f92 0bd8 679f 198a f26f 74d6 9833 5e68 1875"
  - "3cb7 a459 c225 2e1f 9546 2797 00ab f210 6c0d f3bd b236 7104 62d8 feae 8b98 f994"
  - "a801 b862 4686 d08d 7413 ed4d 240a 2682 9c9f 81ca 8852 9d49 843f 2fa2 ab93 08ba"
  - "2c05 8bc4 7ea7 5476 5313 3aa2 a908 42e9 8c5d 5155 a4a1 3e47 ef8e 3e19 9827 f7a2"
  - "535b 853e bc63 0d04 7270 77d3 b42b 2729 6ce0 0114 0faa 9e0e c8f0 c25c fdb3 abfc"
  - "cacb accd 0894 ba7f 9364 74fc 9859 47ad 17b1 357d 304c 27f1 ba42 9356 84bb feb8"
  - "8668 44e1 03af f583 9159 8f6e fd6a 8118 9179 1f9d a9a4 4d2a c664 6ca3 6f1b 3ad8"
  - "490e 7a55 8f4c 57ba ad7d 296e 8695 a9e0 099f fc82 2a5d 28fa 8f09 138c 725e 3756"
  - "8aa2 08f6 ba3d 08c8 62d6 6f0e e619 c566 fc8b a06f 1cbc 221f b10d 240b 52e1 e715"
  - "f5ab 9a06 c4e8 be54 ece9 9b32 ba01 5647 b20e 63f9 3cde bf45 e2a2 91f6 61fa 599f"
  - "ebf0 362f 2794 a191 98c3 573c 160a 329d ce73 05bd 4aae ce5c debd 6ce1 f6e8 9a6e"
  - "3230 68ed 5b5b 2718 354e 3bd6 50cd 193b c49e 408f 9db6 c101 ac3a 9f1d 99d9 9876"
  - "dc92 a18a 2758 c0fe 7245 c0d0 1ade 7a59 f164 2347 5a6c fe50 63bc 691f e2af 55ad"
  - "8483 18b7 274d cba8 f68a eff6 1e8b ccd4 b921 5567 b12e 6319 3bfe a313 c670 75c4"
  - "45c8 d819 b12d 13bd 8dba 156a d3e3 92b1 8485 8fdd 1cc7 8ac3 3930 4991 d7b5 0c1c"
  - "afa2 28dc 5f99 6211 2dce 3c04 428c 5783 1ff1 cb54 4745 a46c c7b7 2776 1a59 e0f2"
  - "df8f 792e e99e 8344 348b 8316 dd24 3c9f b3aa e58d 1cb2 c096 2602 2b65 ba53 2d51"
  - "5c27 bdd9 cc6f 5578 805a 79c6 a85b 56a4 7573 be76 1a3d cc28 a50d 2774 f83b a78f"
  - "8e74 d8b3 ca18 4415 cbc5 8a3e 490c 3ae0 4638 d322 411e ef8b aa4c 3870 c277 65fd"
  - "df37 15f4 186c e429 f25f f8e7 e4d3 ad41 58a4 d495 31bc 5507 b4c6 a7a9 95a7 9444"
  - "d7de 7184 22cb 7156 cb64 2adf 8c8c be6f f594 9978 fee4 0447 60b3 d3b1 e735 7b69"
  - "89ff 2e5a 593c 52a8 813d 2f86 4e55 ea9b 4662 f84d d132 5399 76f6 264a f64e 58de"
  - "d2db 5a8b 1904 d7d2 c9a6 d4fe 61e8 cfe4 5392 63f3 f217 7c1e 1fa4 98de cf9b d213"
  - "9dd0 ac06 b28e c785 bab2 6615 e206 e98d 0cd8 6c97 5f7a 5817 3e04 43b9 f8b8 3940"
  - "2659 4309 d4b4 1b41 c621 5057 7cba a2ad 36b9 15df c726 15b1 5a61 b9dc fe65 3048"
  - "676d efff 556b 5ace e9bc 5cba 384d cc81 db17 7f72 aa54 512a 7fbf 2e08 4cd7 e91d"
  - "44e4 f6cf e695 68fc 7662 25b6 f5ba fc42 1139 d9a7 850a 00fb 5e22 816d e12c d40f"
  - "4eff addb b2c4 8229 4a99 31c9 55cb 67ca 1d29 00d9 2699 01d9 b320 01ab 465b a5d6"
  - "1ce1 4ec4 5367 f74b 5cb7 621a f108 6406 92dc 2710 35a6 da01 04e3 fe4f 2ce4 db2d"
  - "f9fc 9642 d6b7 88a2 6187 90ab 6172 10c6 e0ca d22f 4c2c d3dc 9255 5123 b422 4ff8"
  - "dce2 4ade ce8c deed dc93 669a 0a20 835a ba17 bc8f 884c 9682 9d0a b201 7a6f 5091"
  - "cc82 29a9 f754 2e08 20eb 9615 9778 e77a 3605 9013 ef8e 6699 987c cfa1 7385 c393"
  - "c8f6 57e4 cae2 f9b8 8dec 9c82 40dd 6bbf 32a9 613e 0f87 2e56 af4a 0b11 69b9 429e"
  - "c505 e862 97b6 67ba e1b7 6967 990b 57d9 49ad e583 726d 4feb d399 0eb9 9cdd 26e4"
  - "ca6a 43a4 7a61 2739 c9eb d821 fd31 1228 da96 85f9 01ea 5f11 825c e21b d4fe 9e4a"
  - "9fad afb6 09c4 693f e04a fccf 33f4 d7d8 3d44 42a7 d195 4493 7369 079d 1633 ba8e"
  - "e570 dedc 0d71 bbba da89 76cf d296 51ff 2ae4 ad4b d0a8 7ffc 5000 48db 0754 c622"
  - "b7f6 53cc e0b6 4eb2 d260 e2c1 70e5 faec 9e72 17ac 4e69 50e1 8c20 9a56 a0de b5d5"
  - "7e43 29a6 a597 02be 2609 85c8 a36a 6aab 6c0e f17c 4b8a 95a7 da30 f0c1 d4a3 7887"
  - "ddf3 e356 1fae 92ac c182 55b6 644c 08a7 3389 2cf5 726b 20b4 3f83 c5d2 2199 d384"
  - "ac69 2ed0 522d 0181 d185 8ffe 4ecc b1cb bd23 4a0d b809 6676 76d7 04fb 8f02 3288"
  - "abc2 e27f 8f57 5b14 694a 46c7 7a46 42b4 de0d 59fe b725 da70 3a2f 2d12 55a3 5706"
  - "52b0 b45d e640 1d65 8ec7 f433 f996 6d32 8ced bbc3 fd61 0bf7 b052 db34 d4a0 0335"
  - "b17e e72e 8374 df3b 9126 6a0b ec72 0fcf a92c 7930 37fe 29d2 c5a8 5292 31b9 b567"
  - "c5c8 53ec ddf3 8179 fab3 3170 a36a 99e6 a81c aea4 c39b 8c09 376c b35d 1084 33cf"
  - "938e 8671 9276 93d9 1075 4258 797d 1d61 82cd 8830 171e 74be a394 37c8 13dc b837"
  - "e319 dc85 0b1a b963 bce0 5926 61aa 1395 ec7a 6ee1 3fa8 eefc d5e1 c7b5 638b 61a0"
  - "cf9c 534a 63ab f1cf 7bd6 1f5c 0818 3ed5 414d 0d0a 1b40 21c8 36bf ff2d aa90 2681"
  - "83a8 a6f3 06b2 f995 7abe 8d4c 06e5 cf55 cb64 4952 8359 b802 3353 de33 f414 24a9"
  - "1543 14b0 bc7a a216 d3f9 0b1e af02 146e 19d1 a8bf 1bbd 4a93 dec7 ed5d 91b8 bc9a"
  - "b606 e49b 92e4 b1b3 389b 9462 464d 1f32 a199 c4f6 744a 444e 1d62 0ec7 88c4 1074"
  - "ceed 8dbb 7f8f 8c90 197a 8776 0b24 8b07 192b cdf1 7177 eab1 216e ce46 9a03 a839"
  - "aec1 c3b8 8c26 3789 b37a 10a1 0ae1 6aa0 5d83 4229 438c 7a17 b13c 5520 ba8c bfef"
  - "4edd c1db f0b1 84e5 937b 37d6 62b8 5c24 8ab9 3902 57d1 f417 3a80 ec6b c550 47b7"
  - "3892 e7e6 9c98 e6d7 d83c 5239 d9e9 9862 5730 4904 e4da e146 4f42 d2f0 e351 7175"
  - "fb7c 9f02 183c 4ef9 5171 1d2e 2b64 31ec 46e3 0f51 bab4 36a5 93cc b717 16d6 09b9"
  - "d706 d869 df87 014e a532 0a9e 1001 9eef df6b 0e41 a275 b10b 5566 64f6 5e62 8cf7"
  - "3b40 5a0f f655 521c 0407 dcec 5f53 2f6d 8c2b 5c2f bebf 38bc c06c ee67 ad35 9f09"
  - "3adf c7c9 35c5 b973 c9d4 57f8 0cbe b044 297e 603b 62b3 2e70 3ca6 432e 5825 2093"
  - "7656 c93c 2663 49ae c7f5 aace 142e 1591 d6d2 3c3e 41a1 d08f 438d 7263 0697 152d"
  - "b988 cf0c c878 f70d a556 91a3 2de9 6e5e cd06 a5eb 2852 4baf fb03 cb07 b62f 3ddf"
  - "fc58 bb26 acfa 48d0 453c b338 36e6 4747 d56b 5f72 02f8 7c32 b2ef b567 8124 8f5a"
  - "95e2 aad9 7347 1eaa c55a 2281 45cc a58b 986e 77c3 7926 b29e 180a 080f 96fd 09fb"
  - "38d1 cd05 db9b 7ff6 aad8 a444 d2d9 8122 9ff1 3c37 97fe 1767 f04c 72b3 9610 4564"
  - "1568 9d18 5b91 1a5f 0c33 a809 34f3 a2ef 269d 36fe c522 4f29 63da dd14 8353 85cb"
  - "5188 5fbe 6646 a5fc 6e6a c42d 1713 743a 9785 f744 ea27 d5f0 d753 c6b3 55a1 c89f"
  - "f775 8ba9 9a3f 3e9a 697c 62e8 917d 3fc6 5e95 fadb 4144 f32f cc14 1bf9 3f56 d358"
  - "a35c 2b0c 5ab0 197e 0b52 a728 a394 1190 953e a59f 33c3 e889 8c0f 0549 3c06 3e7e"
  - "0a3b c2d1 c959 de50 a6be 2916 a507 022e 4401 a3c0 96a3 7980 ba5c 4625 c413 86ec"
  - "1c24 50cd cfeb 6253 97d7 63e0 5609 7753 d1d0 07e2 f4fb 2b19 58be 0e47 d616 beb7"
  - "e507 d6bc 5796 2027 e83c d5d5 e2ca d1d3 beec d216 d96f ef65 ac43 b0d8 7c18 8927"
  - "a765 dd7e ccd8 653e 04a6 b97d 81ed af8d e4a7 d5b0 98bd 10f3 faf0 e183 6a39 dd37"
  - "0c0d a041 aed7 3dd4 68b6 2fa0 5e35 0c7e 2b4d c793 235a d545 ae2a 3091 53ee e7f0"
  - "b7f4 d5c0 41ba a8e1 3b32 3f05 306a aa67 3217 f090 af5e a132 3d08 c9f2 37ee 65fc"
  - "765d 0481 8e88 0903 823d b8fa bb72 872f 9565 ba75 cf6c 97da 433d bf2e 0c4b 2f96"
  - "8f55 0db2 665f 67c2 8e1e 3037 2492 1152 a76f a107 a255 23f5 6e96 e57e 2615 8376"
  - "3055 80af af85 2e5b 3cf1 e14c 0c2e 059a 342f e278 0147 6b0b c6d2 78bd 51a2 d409"
  - "f766 a6ba 5b6c 8640 c085 cd6a 1d85 2b22 0a04 82b9 f9f7 7eae ae08 77ec 7689 bdaa"
  - "51de 6074 ef71 1a53 e13d 0fd2 be1b dcea 7930 d4f7 86e2 5fc7 e22e 058b b4df 6991"
  - "0590 3e2c 4b11 c5eb 0e66 997e 1233 df11 63c8 bc2d fa55 f8f2 0530 a98b d46d b87b"
  - "e710 9559 b428 1dec 79b3 2b9e 0483 6b98 8ef5 eb06 bb0a 8424 0234 524f f06a a48d"
  - "1d42 ea20 de59 36be 40a3 3f40 024d a6a8 d18a caf6 f98b a7d4 c6a3 62e9 beb0 5b3d"
  - "3422 8407 a764 3b66 0b6a 184f 686a 0685 baa8 a488 7166 f61d be04 7752 75ef 3736"
  - "c633 be93 b7ff e694 94dd b3ac 4ff2 abb9 5da4 3689 9d9e c0fb 704f 4053 4d38 9d53"
  - "3b6e ef91 6846 3524 2b06 836b 5e51 800d 9a63 f07f 4ff1 80e0 89b5 73b2 e068 5a4b"
  - "e295 3679 105c 2ab2 cb7c 8438 4ee1 57b6 b3e9 68ab 4110 27a3 7b87 2aff 4083 076d"
  - "3602 c8f9 e7c8 840e 8c92 3e7d 1762 99c9 6a90 19e4 e9e8 e4b7 dc5c 6ead 47c1 3926"
  - "b323 3ad3 6a77 2945 1b19 b6ef 43d9 b1d5 3583 45e4 438a cd91 7117 ea51 4bcd 4e45"
  - "1a02 2838 2ec0 43b7 b685 38dd b4ce 11f5 3540 94ff 87e2 a228 2ee2 0092 edab ac99"
  - "7554 74db 3855 1c05 41c5 ab10 97e3 2524 f8f1 01c6 f195 8664 d3db 9d14 7200 380a"
  - "36d2 0adb 0447 32dc e125 fff4 86dc e2a3 948e 6d73 efda 1337 c28b 928f a786 6ff4"
  - "1b57 9748 659a 88e5 e8a4 db87 6fc9 6e66 439c 3d08 6b9d 19e6 38b5 d4fb 30c2 e2ad"
  - "a634 f619 1976 c8ca 98ce 1ef0 e75e 92c1 0eb2 6bd9 8f24 5e65 5148 5b56 59f3 3b9f"
  - "350b 63a0 11e9 1b5a b7a0 1367 c552 9e37 209e 43fb c0cd 90d1 593f 04a2 8093 ddba"
  - "0105 60c4 53a7 b040 aedd 7e3e 77aa a63f 5488 5df9 fa3f 2384 d56f ae54 30bb 5418"
  - "036c d370 9bde 4741 c332 2059 43a4 a363 0771 575c 55f9 2394 1d00 4b95 f9de 18ad"
  - "b4f3 10ba c2a5 862c 0893 2bf0 db44 78c6 b25f 5dc2 4935 a65c c9a7 2966 1c49 2ee3"
  - "2d80 080e 36a3 e4ec 03bb a001 e66a 65d3 3eb8 c11f e47c 93d0 63d4 0f37 8b28 597a"
  - "7cc5 dc84 cf67 4e31 4ea6 d0c9 836e a770 9879 8dea 0fa8 87de 9d2f d0dc 8844 c3e9"
  - "6c5e f2c0 c374 e7e4 2286 3bbd ea06 08d5 a51b 00e2 b2cd 8bb2 0e19 3176 e0ca 7e4c"
  - "80c4 bdac cbe2 41ec 81a2 4a10 f573 7164 78eb 9c36 fbf5 eed8 eb79 ecdc c458 031d"
  - "b166 d035 6c7b c842 7a2d 5312 c01b e378 92cc 62d0 5a75 ecc6 c5da b73f 313c 2a17"
  - "e890 a75e 9932 3508 c1f2 2fee b39c c3fd 5221 dc28 7fae 686a 9f27 a19f 6d5c 7b92"
  - "821a 9711 5f7f 0ae2 b192 0eb9 3204 91c3 84a6 17e9 194c 5331 cba3 dd53 7f68 373b"
  - "b8db 3c6e 05a7 33af 60c2 05ff d867 e987 6fe9 7f16 e04a f467 a2b0 c17f 5dc5 b98c"
  - "6b77 445c c6c3 ea20 8416 541a 5692 224f 3085 370d 4c04 1472 3100 acf1 0a18 2d63"
  - "8d22 8005 ec73 59fc ae9d 6f3d 8e0c 2a52 70bb f024 c909 4b70 6ecd 1e21 ee25 f09d"
  - "bc5a 3bbb 4243 573a 1fa8 cb0b 46fc 13a5 36f0 96af 8992 2353 24b6 04dc 365b 679a"
  - "6d32 cca4 fd93 501c c7bf ecbd ab55 badb 4454 5574 dbd6 a9c1 903a 03a0 34df 3a77"
  - "df4e 0cee 5f77 e2c3 1816 b308 a3f6 f0eb 057a 7794 c8fb 3e80 2b99 ad39 482b ed1a"
  - "07f2 c02b f57e a209 e4d5 e67a 1534 fed7 ebf0 25f8 9ce0 dd77 8ddd 5716 3ace acf5"
  - "926a 8c93 8edb b2dd 66d2 e981 96e4 80e1 52ee 9bcd dee9 945c 0be1 7116 690b 5624"
  - "331b 3056 5ba9 289c 392f 576d f107 ffa2 8cd4 5544 f177 ee0c 4f19 546a 1b4c 377d"
  - "1e10 0daa 2c79 c8bf 2486 c113 99f8 1c5f 3fbc ef10 bf14 4d98 937d 5ee4 5be3 b4ca"
  - "85ab 9a95 820d a64f 0df1 2bbd 268c 1e31 b082 8996 7afb 647a 16e9 7fc2 3e90 3064"
  - "a32f 3019 9e15 21c3 3224 c048 4a4f 0c5d 8597 bc54 aec2 7a7f 88b5 8f3d a434 6ca2"
  - "1805 93f6 f11d 1468 7427 670a 73cc 752f ece4 044d 8146 5a2b 47d6 6bd8 e0f7 2014"
  - "3b5d af2e 4a59 5c29 e91f 2306 8250 9e70 26b1 27dd 51d3 aa15 f59a dc2d bb74 173b"
  - "b3c8 8cad 0f14 3271 e1c5 7f47 0dcb c4db 9042 1c16 e47f b560 ca4a b1c2 d604 3da6"
  - "8631 2b60 2305 b556 8e6a 7fcf f9cc 5871 16ea f440 e614 71e0 feca 6cc6 f074 00d5"
  - "8ef9 1900 bc86 35c0 6c7d 6ef5 c62c d462 daea efe1 b84f 63b2 ccff 2a26 4d71 ad30"
  - "a013 0308 96ea 964b 3254 cf8f 8f78 90cc 20f0 1c3f ffef 25af 105f c24a 9b2f 1d96"
  - "40f3 f047 c04b 4ecf 94b4 601b ebef 44d6 15b7 2aa1 1219 365b 9dfd bbc9 b698 ae3d"
  - "408e 19a2 0b07 8504 0cb4 3c58 fb26 ecfa 88d0 15ba f338 76e6 8747 156b 9f72 42f8"
  - "bc32 f2ef f567 c124 cf5a d5e2 ead9 b347 8969 afba 0ce1 302c 8feb 82ce 3860"
