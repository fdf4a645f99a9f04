format: 1
kind: save
revision: 2
seed: "2"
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
  step: {to-act: Confederacy, phase: battle, turn: 21}
  campaign: {battles: 20, grants: 4, battle-at: Westville, attacker: Confederacy, round: 1, figures: [24, 151]}
  sides:
    Union: {figures-killed: 201, railroads-wrecked: 190, supplies-captured: 40, victory-points: 431}
    Confederacy: {figures-killed: 203, flags-captured: 10, victory-points: 213, pool: 40}
  units:
    marlowe: {status: lost, side: Union, type: brigade-headquarters}
    illinois: {status: lost, side: Union, type: cavalry-headquarters}
    illinois-a: {status: lost, side: Union, type: squadron}
    illinois-b: {status: lost, side: Union, type: squadron}
    illinois-c: {status: in-play, side: Union, type: squadron, at: Westville, losses: 11, endurance-used: 6, engaged: yes, came-from: Hazlehurst, points-planned: 2, points-spent: 2, points: 2, fought-at: Westville, fought-on: 21}
    illinois-d: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    illinois-e: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Westville, with: illinois-c, losses: 4, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan: {status: in-play, side: Union, type: cavalry-headquarters, at: Westville, with: illinois-c, losses: 4, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan-a: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan-b: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan-c: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan-d: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    michigan-e: {status: in-play, side: Union, type: squadron, at: Westville, with: illinois-c, losses: 11, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Westville, with: illinois-c, losses: 5, endurance-used: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Westville, with: illinois-c, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Westville, with: illinois-c, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Westville, with: illinois-c, losses: 5, endurance-used: 6, rounds-fired: 6, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, active: yes, losses: 2, endurance-used: 4, engaged: yes, came-from: Hazlehurst, points-planned: 2, points-spent: 2, points: 2, arrived: yes, fought-at: Westville, fought-on: 21}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    arkansas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Oxford, points: 1}
    arkansas-a: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-b: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-c: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-d: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-e: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 9, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Okolona, came-from: Tupelo, points: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Okolona, with: alabama8, losses: 2, fought-at: Tupelo, fought-on: 3}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Okolona, with: alabama8, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Okolona, with: alabama8, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Okolona, with: alabama8, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Okolona, with: alabama8, losses: 1, fought-at: Tupelo, fought-on: 3}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Hazlehurst, active: yes, march-penalty: 4, route: [Westville], bound-for: Westville, came-from: Brookhaven, points-planned: 1, points: 1, fought-at: Hazlehurst, fought-on: 16}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: Hazlehurst, with: georgia, active: yes, losses: 3, march-penalty: 4, fought-at: Hazlehurst, fought-on: 16}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: Hazlehurst, with: georgia, active: yes, losses: 3, march-penalty: 4, fought-at: Hazlehurst, fought-on: 16}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: Hazlehurst, with: georgia, active: yes, losses: 3, march-penalty: 4, fought-at: Hazlehurst, fought-on: 16}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: Hazlehurst, with: georgia, active: yes, losses: 3, march-penalty: 4, fought-at: Hazlehurst, fought-on: 16}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: Hazlehurst, with: georgia, active: yes, losses: 2, march-penalty: 4, fought-at: Hazlehurst, fought-on: 16}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson, points: 1}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, with: miss-cav, active: yes, losses: 1, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 8, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 8, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 8, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 8, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 8, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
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
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 4, engaged: yes, fought-at: Westville, fought-on: 21}
    alabama2: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian, points: 1}
    alabama2-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    louisiana: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, with: miss-cav, active: yes, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 3, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, with: miss-cav, active: yes, losses: 2, endurance-used: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    cadets: {status: in-play, side: Confederacy, type: cadets, at: Gunn, points: 1}
  boxes:
    Aberdeen: {scouted-on: 6}
    Artesia: {rail-points: 30, scouted-on: 7, last-enemy: artillery, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 6}
    Baldwyn: {scouted-on: 4}
    Bankston: {supplies: yes, supply-value: 50, scouted-on: 7}
    Bellefontaine: {scouted-on: 7}
    Bogue Chitto: {rail-points: 10, scouted-on: 19}
    Brandon: {rail-points: 25, scouted-on: 21, raiders-on: 12, retreat-by: Union, retreat-on: 11}
    Brookhaven: {rail-points: 10, supplies: yes, supply-value: 60, scouted-on: 21, raiders-on: 18, retreat-by: Union, retreat-on: 17}
    Canton: {rail-points: 30, supplies: yes, supply-value: 10, scouted-on: 12}
    Carthage: {scouted-on: 11, retreat-by: Confederacy, retreat-on: 7}
    Chunky: {rail-points: 25, scouted-on: 9}
    Columbus: {supplies: yes, scouted-on: 6}
    Crystal Springs: {rail-points: 10, scouted-on: 21}
    De Kalb: {scouted-on: 8}
    Decatur: {scouted-on: 10, last-enemy: cavalry-and-guns, last-enemy-strength: equal, retreat-by: Confederacy, retreat-on: 9}
    Durant: {rail-points: 10}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {cut: yes, scouted-on: 11, raiders-on: 10}
    Grenada: {rail-points: 30, supplies: yes, supply-value: 30}
    Gunn: {enemy: infantry, enemy-strength: equal, reports: 32, scouted-on: 21, last-enemy: infantry, last-enemy-strength: equal}
    Hazlehurst: {rail-points: 10, supplies: yes, enemy: all-arms, enemy-strength: stronger, reports: 48, scouted-on: 21, last-enemy: all-arms, last-enemy-strength: stronger, raiders-on: 20, retreat-by: Union, retreat-on: 19}
    Holly Springs: {rail-points: 10, scouted-on: 1}
    Houston: {scouted-on: 7, last-enemy: all-arms, last-enemy-strength: equal}
    Jackson: {rail-points: 100, supplies: yes, enemy: infantry, enemy-strength: stronger, reports: 3072, scouted-on: 21, last-enemy: infantry, last-enemy-strength: stronger}
    La Grange: {scouted-on: 1, raiders-on: 1}
    Louisville: {scouted-on: 8, last-enemy: cavalry-and-guns, last-enemy-strength: weaker}
    Macon: {rail-points: 10, supplies: yes, scouted-on: 7}
    McComb: {rail-points: 10}
    Meadville: {scouted-on: 19}
    Meridian: {rail-points: 100, supplies: yes}
    Monticello: {scouted-on: 21}
    Montrose: {scouted-on: 10}
    Morton: {cut: yes, scouted-on: 12, last-enemy: cavalry-and-guns, last-enemy-strength: equal, raiders-on: 11}
    New Albany: {scouted-on: 5, raiders-on: 2}
    Newton: {cut: yes, supply-value: 40, scouted-on: 10, last-enemy: artillery, last-enemy-strength: weaker, raiders-on: 9}
    Okolona: {rail-points: 10, scouted-on: 6, last-enemy: all-arms, last-enemy-strength: equal, retreat-by: Confederacy, retreat-on: 5}
    Osyka: {rail-points: 10, supplies: yes, supply-value: 5}
    Oxford: {rail-points: 50, scouted-on: 5, last-enemy: infantry, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 2}
    Philadelphia: {scouted-on: 8, raiders-on: 8}
    Pontotoc: {scouted-on: 5, raiders-on: 5}
    Quitman: {rail-points: 10}
    Raleigh: {scouted-on: 21, retreat-by: Confederacy, retreat-on: 11}
    Ripley: {scouted-on: 2}
    Sarepta: {scouted-on: 5}
    Scooba: {rail-points: 10}
    Starkville: {scouted-on: 7, raiders-on: 7}
    Tupelo: {cut: yes, scouted-on: 5, last-enemy: infantry, last-enemy-strength: weaker, raiders-on: 4}
    Union Church: {scouted-on: 20, last-enemy: cavalry-and-guns, last-enemy-strength: stronger, raiders-on: 19, retreat-by: Union, retreat-on: 18}
    Utica: {scouted-on: 20}
    Water Valley: {rail-points: 10}
    West Point: {cut: yes, scouted-on: 7, raiders-on: 6}
    Westville: {raiders: yes, searched: yes, scouted-on: 21, raiders-on: 13, retreat-by: Union, retreat-on: 20}
    Williamsburg: {scouted-on: 21}
    Winona: {rail-points: 10}
  paths:
    "4": {elements: 8388607}
    "60": {elements: 8388607}
    "64": {elements: 8388607}
    "192": {elements: 8388607}
    "252": {elements: 8388607}
actions:
  - roll 2
  - roll 1
  - roll 3
  - roll 8
  - roll 8
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - join iowa marlowe
  - join wiard marlowe
  - join illinois marlowe
  - join michigan marlowe
  - move marlowe Ripley
  - move marlowe New-Albany
  - end
  - end
  - search marlowe Baldwyn
  - roll 6
  - move marlowe Pontotoc
  - move marlowe Houston
  - end
  - activate ala-guns
  - activate ala-cav
  - activate georgia
  - activate miss-cav
  - activate tenn-guns
  - join tenn-guns miss-cav
  - join ala-guns ala-cav
  - move ala-cav Okolona
  - move georgia Okolona
  - move ala-cav Houston
  - move georgia Houston
  - move miss-cav Pontotoc
  - move miss-cav Houston
  - wait miss-cav
  - wait ala-cav
  - end
  - roll 6
  - roll 3
  - roll 5
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 5
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 3
  - roll 2
  - roll 2
  - roll 6
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 5
  - roll 2
  - fight
  - withdraw
  - retreat Oxford
  - search marlowe Sarepta
  - roll 1
  - move marlowe Tupelo
  - collect marlowe
  - end
  - move georgia Okolona
  - move ala-cav Okolona
  - move miss-cav Pontotoc
  - move miss-cav Houston
  - move miss-cav Okolona
  - wait georgia
  - wait ala-cav
  - wait ala-cav
  - end
  - roll 4
  - roll 2
  - roll 5
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 3
  - roll 4
  - roll 1
  - roll 6
  - roll 5
  - roll 4
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - roll 5
  - roll 5
  - roll 4
  - roll 6
  - roll 2
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 1
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 4
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - fight
  - withdraw
  - retreat Okolona
  - search marlowe New-Albany
  - roll 2
  - collect marlowe
  - move marlowe Pontotoc
  - move marlowe Houston
  - end
  - join ala-cav miss-cav
  - move georgia Tupelo
  - move miss-cav Tupelo
  - wait georgia
  - rest miss-cav
  - end
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 1
  - roll 5
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 6
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 5
  - roll 1
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - roll 2
  - roll 3
  - roll 1
  - fight
  - fight
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 3
  - roll 5
  - roll 1
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - roll 3
  - roll 4
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 1
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 6
  - roll 1
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - fight
  - fight
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 3
  - roll 2
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 5
  - roll 2
  - fight
  - fight
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 2
  - roll 6
  - roll 1
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 3
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 4
  - roll 2
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 3
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 2
  - roll 4
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - fight
  - fight
  - roll 3
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 4
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 5
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 6
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 5
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 2
  - move marlowe Pontotoc
  - end
  - search marlowe Sarepta
  - roll 4
  - move marlowe Houston
  - move marlowe Starkville
  - move marlowe West-Point
  - end
  - activate fla-guns
  - move georgia Okolona
  - move georgia West-Point
  - move miss-cav West-Point
  - move fla-guns Scooba
  - move fla-guns Macon
  - move fla-guns Artesia
  - move fla-guns West-Point
  - end
  - roll 5
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 5
  - roll 1
  - roll 1
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 4
  - roll 5
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 4
  - roll 4
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 6
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 4
  - roll 6
  - roll 4
  - roll 5
  - roll 2
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 5
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 3
  - roll 5
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - roll 5
  - roll 5
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - fight
  - fight
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 6
  - roll 1
  - roll 6
  - roll 6
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 3
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - fight
  - fight
  - roll 6
  - roll 5
  - roll 4
  - roll 3
  - roll 3
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 5
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 4
  - roll 2
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 2
  - roll 4
  - fight
  - fight
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 4
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 4
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 6
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 3
  - search marlowe Houston
  - roll 6
  - collect marlowe
  - move marlowe Starkville
  - move marlowe Louisville
  - end
  - move fla-guns Starkville
  - move fla-guns Houston
  - move miss-cav Houston
  - move georgia Houston
  - wait georgia
  - end
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - roll 5
  - roll 1
  - roll 5
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 3
  - roll 6
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - withdraw
  - search marlowe Macon
  - roll 1
  - move marlowe Louisville
  - move marlowe Philadelphia
  - move marlowe Decatur
  - end
  - activate miss-guns
  - move fla-guns Macon
  - move miss-guns Canton
  - move miss-guns Carthage
  - move miss-cav Starkville
  - move miss-cav Louisville
  - move miss-guns Philadelphia
  - move miss-guns Louisville
  - move georgia Starkville
  - move georgia Louisville
  - end
  - roll 5
  - roll 1
  - roll 3
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 3
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 3
  - roll 5
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 4
  - withdraw
  - move marlowe Decatur
  - move marlowe Newton
  - end
  - activate kentucky
  - move georgia Louisville
  - move kentucky Canton
  - move fla-guns Louisville
  - move kentucky Carthage
  - move miss-guns Philadelphia
  - move miss-guns Decatur
  - move fla-guns Philadelphia
  - move miss-cav Philadelphia
  - move miss-cav Decatur
  - move kentucky Philadelphia
  - move kentucky Decatur
  - end
  - collect marlowe
  - move marlowe Forest
  - collect marlowe
  - end
  - join kentucky miss-cav
  - join miss-guns miss-cav
  - move miss-cav Newton
  - move fla-guns Decatur
  - move georgia Philadelphia
  - move fla-guns Newton
  - rest miss-cav
  - end
  - roll 6
  - roll 3
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 4
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 6
  - roll 5
  - roll 2
  - roll 2
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 6
  - roll 3
  - roll 3
  - roll 3
  - roll 6
  - roll 5
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 3
  - roll 2
  - roll 1
  - roll 2
  - roll 5
  - roll 3
  - roll 3
  - roll 2
  - roll 2
  - roll 1
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 1
  - roll 5
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 1
  - fight
  - fight
  - roll 1
  - roll 5
  - roll 6
  - roll 6
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 3
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 1
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 1
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 5
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - fight
  - fight
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 5
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 1
  - roll 1
  - roll 1
  - roll 1
  - roll 6
  - roll 5
  - roll 3
  - roll 1
  - roll 5
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - fight
  - fight
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 1
  - roll 1
  - roll 6
  - roll 3
  - roll 6
  - roll 5
  - roll 4
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 2
  - roll 3
  - roll 4
  - roll 3
  - roll 6
  - roll 1
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 1
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 4
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 1
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 4
  - fight
  - fight
  - roll 1
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 5
  - roll 1
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 1
  - roll 4
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 4
  - roll 1
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - move marlowe Forest
  - end
  - search marlowe Decatur
  - roll 1
  - collect marlowe
  - move marlowe Morton
  - collect marlowe
  - end
  - move miss-cav Newton
  - move georgia Decatur
  - move fla-guns Montrose
  - move fla-guns Raleigh
  - end
  - search marlowe Carthage
  - roll 4
  - rest marlowe
  - move marlowe Brandon
  - end
  - move miss-cav Forest
  - move georgia Newton
  - move miss-cav Morton
  - move fla-guns Morton
  - rest fla-guns
  - end
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 3
  - roll 3
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 5
  - roll 3
  - roll 4
  - roll 1
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 4
  - roll 1
  - roll 5
  - roll 2
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 5
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 4
  - roll 3
  - roll 2
  - fight
  - fight
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 4
  - roll 3
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 3
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 3
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 4
  - roll 4
  - roll 6
  - roll 6
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 4
  - roll 2
  - roll 1
  - roll 1
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 3
  - roll 1
  - roll 6
  - roll 6
  - fight
  - fight
  - roll 4
  - roll 4
  - roll 4
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 1
  - roll 6
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 2
  - roll 5
  - roll 2
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 1
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 5
  - roll 5
  - roll 6
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 3
  - roll 4
  - roll 3
  - roll 2
  - roll 5
  - roll 5
  - roll 2
  - fight
  - fight
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 5
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - fight
  - fight
  - roll 3
  - roll 1
  - roll 4
  - roll 5
  - roll 5
  - roll 4
  - roll 5
  - roll 5
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 4
  - roll 3
  - roll 3
  - roll 3
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 1
  - roll 3
  - roll 4
  - roll 6
  - roll 1
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 1
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 2
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 5
  - roll 3
  - roll 2
  - roll 5
  - roll 1
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - fight
  - withdraw
  - search marlowe Canton
  - roll 3
  - collect marlowe
  - move marlowe Westville
  - end
  - move fla-guns Morton
  - move miss-cav Brandon
  - move georgia Forest
  - rest miss-cav
  - end
  - roll 2
  - roll 4
  - roll 6
  - roll 3
  - roll 3
  - roll 1
  - roll 4
  - roll 3
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 1
  - roll 5
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 1
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 6
  - roll 1
  - roll 1
  - roll 4
  - roll 6
  - roll 3
  - fight
  - withdraw
  - search marlowe Gunn
  - roll 4
  - move marlowe Hazlehurst
  - collect marlowe
  - end
  - move fla-guns Brandon
  - move georgia Morton
  - move miss-cav Westville
  - move fla-guns Westville
  - rest miss-cav
  - end
  - roll 2
  - roll 2
  - roll 4
  - roll 4
  - roll 3
  - roll 2
  - roll 5
  - roll 3
  - roll 2
  - roll 1
  - roll 4
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 1
  - roll 2
  - roll 1
  - roll 3
  - roll 2
  - roll 4
  - roll 2
  - roll 1
  - roll 3
  - roll 3
  - roll 1
  - roll 6
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 4
  - roll 1
  - roll 6
  - roll 1
  - roll 1
  - fight
  - withdraw
  - retreat Hazlehurst
  - search marlowe Utica
  - roll 1
  - collect marlowe
  - end
  - join fla-guns miss-cav
  - move miss-cav Hazlehurst
  - move georgia Raleigh
  - rest miss-cav
  - end
  - roll 3
  - roll 2
  - roll 5
  - roll 2
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 2
  - roll 1
  - roll 2
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 2
  - roll 1
  - roll 1
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 2
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 3
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 4
  - roll 4
  - roll 4
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 3
  - roll 4
  - roll 3
  - fight
  - withdraw
  - retreat Brookhaven
  - search marlowe Meadville
  - roll 5
  - collect marlowe
  - end
  - activate louisiana
  - move louisiana Bogue-Chitto
  - move georgia Westville
  - move miss-cav Brookhaven
  - move louisiana Brookhaven
  - wait louisiana
  - wait louisiana
  - rest miss-cav
  - end
  - roll 4
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 1
  - roll 2
  - roll 4
  - roll 2
  - roll 3
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 5
  - roll 4
  - roll 2
  - roll 1
  - roll 6
  - roll 5
  - roll 2
  - roll 4
  - roll 4
  - roll 4
  - roll 1
  - roll 3
  - roll 5
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 5
  - roll 4
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 5
  - roll 3
  - roll 3
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 4
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 6
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 1
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 3
  - fight
  - withdraw
  - retreat Union-Church
  - end
  - search marlowe Utica
  - roll 6
  - move marlowe Meadville
  - end
  - join louisiana miss-cav
  - move miss-cav Union-Church
  - move georgia Hazlehurst
  - rest miss-cav
  - end
  - roll 5
  - roll 5
  - roll 1
  - roll 1
  - roll 1
  - roll 1
  - roll 6
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 1
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 5
  - roll 3
  - roll 3
  - roll 1
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 4
  - roll 2
  - roll 4
  - roll 2
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 3
  - roll 5
  - roll 6
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 4
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 6
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 1
  - roll 5
  - roll 2
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 6
  - fight
  - withdraw
  - retreat Hazlehurst
  - roll 5
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 4
  - roll 2
  - roll 5
  - roll 4
  - roll 4
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 6
  - roll 1
  - roll 4
  - roll 4
  - roll 5
  - roll 2
  - roll 6
  - roll 1
  - roll 2
  - roll 5
  - roll 2
  - fight
  - fight
  - roll 4
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 5
  - roll 2
  - roll 3
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 3
  - roll 6
  - roll 6
  - roll 3
  - roll 6
  - roll 2
  - roll 4
  - fight
  - fight
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 5
  - roll 5
  - roll 6
  - roll 5
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 1
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - fight
  - fight
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 2
  - roll 1
  - roll 6
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 5
  - roll 2
  - roll 6
  - roll 4
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 4
  - roll 5
  - fight
  - fight
  - roll 3
  - roll 3
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 6
  - roll 5
  - roll 5
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 6
  - roll 6
  - roll 5
  - fight
  - fight
  - roll 6
  - roll 3
  - roll 6
  - roll 4
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 2
  - roll 4
  - roll 1
  - roll 1
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 5
  - search marlowe Utica
  - roll 4
  - collect marlowe
  - end
  - move miss-cav Hazlehurst
  - rest miss-cav
  - end
  - roll 6
  - roll 4
  - roll 3
  - roll 5
  - roll 1
  - roll 1
  - roll 6
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 3
  - roll 4
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 6
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 4
  - roll 5
  - roll 3
  - roll 5
  - roll 5
  - roll 2
  - roll 1
  - roll 4
  - roll 5
  - roll 1
  - roll 5
  - roll 4
  - roll 2
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 2
  - roll 3
  - roll 4
  - roll 1
  - roll 4
  - roll 6
  - roll 6
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 4
  - roll 6
  - roll 2
  - fight
  - withdraw
  - retreat Brookhaven
  - search marlowe Westville
  - roll 5
  - collect marlowe
  - end
  - move georgia Monticello
  - move miss-cav Brookhaven
  - rest miss-cav
  - end
  - roll 4
  - roll 6
  - roll 6
  - roll 1
  - roll 2
  - roll 3
  - roll 2
  - roll 2
  - roll 1
  - roll 5
  - roll 4
  - roll 1
  - roll 6
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 3
  - roll 1
  - roll 6
  - roll 1
  - roll 6
  - roll 5
  - roll 3
  - roll 5
  - roll 6
  - roll 5
  - roll 5
  - roll 4
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 1
  - roll 2
  - roll 2
  - roll 5
  - roll 2
  - roll 4
  - roll 1
  - roll 5
  - roll 1
  - roll 2
  - roll 3
  - roll 1
  - roll 3
  - roll 6
  - roll 3
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 6
  - fight
  - withdraw
  - retreat Union-Church
  - search marlowe Bogue-Chitto
  - roll 2
  - rest marlowe
  - end
  - move miss-cav Union-Church
  - move georgia Brookhaven
  - rest miss-cav
  - end
  - roll 1
  - roll 4
  - roll 1
  - roll 6
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 6
  - roll 1
  - roll 6
  - roll 1
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - roll 1
  - roll 3
  - roll 4
  - roll 6
  - roll 6
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 5
  - roll 5
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 3
  - roll 5
  - roll 2
  - roll 1
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 2
  - roll 6
  - roll 2
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - roll 2
  - roll 6
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 1
  - roll 3
  - roll 1
  - fight
  - withdraw
  - retreat Hazlehurst
  - search marlowe Utica
  - roll 2
  - collect marlowe
  - end
  - move miss-cav Hazlehurst
  - move georgia Hazlehurst
  - wait georgia
  - rest miss-cav
  - end
  - roll 1
  - roll 2
  - roll 6
  - roll 6
  - roll 4
  - roll 2
  - roll 1
  - roll 4
  - roll 3
  - roll 1
  - roll 3
  - roll 4
  - roll 3
  - roll 3
  - roll 6
  - roll 2
  - roll 1
  - roll 6
  - roll 3
  - roll 1
  - roll 4
  - roll 4
  - roll 1
  - roll 4
  - roll 5
  - roll 2
  - roll 4
  - roll 3
  - roll 2
  - roll 2
  - roll 4
  - roll 2
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 1
  - roll 1
  - roll 2
  - roll 2
  - roll 2
  - roll 6
  - roll 2
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 1
  - roll 4
  - roll 1
  - roll 5
  - fight
  - withdraw
  - retreat Westville
  - search marlowe Williamsburg
  - roll 3
  - rest marlowe
  - end
  - move miss-cav Westville
  - move georgia Westville
  - wait georgia
  - rest miss-cav
  - end
  - roll 3
  - roll 3
  - roll 5
  - roll 3
  - roll 3
  - roll 2
  - roll 6
  - roll 3
  - roll 3
  - roll 2
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 4
  - roll 5
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 1
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 2
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 1
  - roll 1
  - roll 1
  - roll 4
  - roll 5
  - roll 3
  - roll 1
  - roll 3
undone:
  - fight
  - withdraw
checks:
  - "d5f7 cc73 3d4a ccf1 bba7 0fbd e520 efcd b551 73d5 970f d207 73df 5210 51f9 39b3"
  - "4162 3465 2505 c885 83a5 4454 b726 854a a503 2315 62cb d446 a3b7 bf4a 985f 8316"
  - "c2c9 a58d 4efb 63c7 9511 bad1 58d9 a62c 9555 6712 0da7 f6b3 9869 9e24 4878 97ee"
  - "dd69 80f9 3575 7158 5237 b760 e385 2e6c 288d 96f3 1582 2111 e609 6bd7 b2e7 642e"
  - "b2b9 23a8 8323 fa2e 2c11 4d3f f123 568f 5bf2 eae0 6aa0 9976 2daa 3c40 2657 b06a"
  - "a9d6 d86b 86b4 a583 91ed edb4 9f9f 7884 faeb 1e48 cd9c 9da0 0b9c 0075 10d6 9efa"
  - "2901 cc87 45c1 7c7e 7ef6 4ab3 58e9 5f71 7468 ac58 57bb d3ac 30d3 541e b3dd a6c0"
  - "ee6c ed09 f9fe c752 6f73 b537 e147 ce60 2012 5fc5 4a7c 416f f831 97a7 f508 cb0c"
  - "6914 744c 6039 06ce efda 9190 81ed 2c41 7bb7 c132 3240 e6bc 229f 037e 68a7 94cc"
  - "f511 21b4 901a 0ea9 6d7b 3273 b841 51e7 032e 51b9 5884 b7ff 2f0a 60ed 9812 e960"
  - "4ecc 542f e31d 6cfc 9bd2 3006 3e9c e2f7 0dd9 0745 35da e423 02f2 9f38 faff acea"
  - "85cf 0836 2b93 dae7 aaeb d5bf 1004 1ce9 dc86 7aa1 2ec4 a779 7457 f90e 7c32 dba2"
  - "da3f 6d6e b54f 8ffa e616 ae86 6909 c7b8 8560 98de 4239 c704 2465 0af8 de93 5485"
  - "fb1a e426 85dc 8b97 35eb 8561 cadc 6e6c 22e8 5ecb 3faa a4d3 d0f8 313d 4882 b6e8"
  - "50c9 af9b 7493 fa61 9407 454e 93d9 ede7 4d62 91eb c3ce dfa1 8385 e8f1 ee54 7d42"
  - "9cfd cbd3 6007 6e9d c062 eb44 fb91 2a26 d86f f73e 9384 d954 9801 70e6 f34d 16aa"
  - "c5fe dbbe ac9f c189 a901 cd43 34e5 52b1 beab b650 b823 9137 829c fc99 8449 42c2"
  - "0190 f364 8f3a 46e3 b4df 388d 48ee 8172 0b79 aeff 2839 5ef6 616e 2d2b 3b61 41e9"
  - "56e0 1f4e cab1 46a2 a3c9 c714 26d3 19b6 ddaa df0d da2d c339 4f91 554c ffa0 4f16"
  - "9491 3821 ec9d 2880 095f 3c06 682b ad1e d9c1 f4e4 8ec5 9b01 5ff9 fca8 964e 4795"
  - "9620 f02e 4fa9 c6b4 f897 2fbc d3a0 2315 2878 b766 2a64 593a ed6e fc04 a05f cb41"
  - "d16f 0004 ae4d 12d8 af1e 6a16 1c01 f4e6 774d 9aaa 49fe 1a02 2eec 1664 3aa6 a248"
  - "c014 bae3 b288 b604 8f18 807d fa7a 822a 40a3 ff71 60c7 275c b446 2242 5050 60b1"
  - "eed5 78dc 1c62 959c cc59 ced1 7183 7fb9 8641 b9c0 822e 1d87 9978 f69f 19ea 79a9"
  - "6c8c 527f 53e2 cda5 d360 7db4 cd2a 12a5 b635 6ab1 9136 7215 d73e 0363 63a8 904b"
  - "feb1 9892 f764 bc5c 0fa8 a94e 5a95 a920 e7dc 4757 be62 f045 276a 780b dd77 e2da"
  - "71c8 e4c6 139c 553a 63d0 1f0c 49ee 435a 71ef 2038 3f07 db4d 3714 e8ff c1e4 444b"
  - "51b1 0105 d109 f54b ce18 ebe4 e6b3 de58 70a9 49bd aaa4 24a1 ac51 6aca 5457 462b"
  - "e201 6eeb dce7 6095 70f6 a97a 3381 d707 5041 86fe 8976 5533 6369 69f1 7ee8 1e4b"
  - "c9ae 6427 c14e e499 4458 373b 5a28 5b8b 54a2 fef6 4e6c 93e7 3777 ebf3 1278 f357"
  - "5880 5223 b268 c3b9 321f cc00 2ad2 efca 2255 bbfb 6d42 6937 c345 39a1 b0ac e28f"
  - "19b4 bd98 2304 2867 a15e 145c 4332 d766 e5fc 8a57 b539 bb67 e9fc 9845 b714 535a"
  - "af21 610c 39f1 bc58 dfb5 8f09 5f0d 7cd9 77a8 6f4d 019e dab2 cc17 4614 cdc4 8c3d"
  - "4b0b 3cdf d8b5 d6ca 44c6 37f6 4857 d67b 6082 0408 7d42 debe e136 acf3 bb29 6c11"
  - "8108 4976 f4d9 70ca cdf1 f13c 50fb 43de b5e7 b74a 807a e5a3 11c8 720d 9eb0 f7b8"
  - "9199 f06b b563 08af a255 539c a227 e0e3 405e b769 e94c 2071 7112 d67e dbe1 6acf"
  - "ddcd 0ca3 a0d7 af6d 53c8 7eaa 2580 5415 025e 380e d454 301b e206 baeb 275b 4ab8"
  - "fa0c ca10 c4df 2daf c000 0896 f9fb 73f8 2667 8f40 4e0e 3fe2 dbb8 68a2 d69e 5a4c"
  - "6aad cfc6 59cd fd53 768d cbd2 ce4a 9a07 a83d aec5 c3bc 7c20 b2fd 2eee 8c15 af60"
  - "0f1f 0202 2c76 7d6e 1268 ba89 004d 978e 8d54 f412 45c4 7fcb bf7e 35ab e5c1 6112"
  - "91a7 8241 3cd9 2d25 e74f ff06 15cd 7612 a2b5 111b aafc d74c 9c44 2212 bbb8 6cff"
  - "bb8a 1598 59c1 d0cc 02af e691 37df b42c b98f 487d bb7b ea51 7e85 7724 1b7f 4661"
  - "3fcd 6e62 1cab 3b7a d7c0 3387 e572 be57 40be 641b 136f f035 c116 d600 bd78 e1ba"
  - "495c 6728 61f7 599c ebed c501 2791 a18e 98c0 5739 1607 07db a3b1 309b 9e97 2245"
  - "32a6 eb89 7590 1916 9250 c90d cb85 9742 a578 ac00 c0f7 8965 df28 5b19 b840 b280"
  - "123f 0522 9cf4 9e57 843f cf26 c947 37ad d18e 3060 f558 7b26 14cc c613 149e 535a"
  - "b2d5 29e0 5bc3 92e8 36cc 9c38 a19b dd46 5044 7f1a 134e 21e4 73a9 9e8b aed8 dd6d"
  - "75bf 948e 30d4 995d 4b48 242d a694 0fad bf01 8f05 e7a8 0bea 738c 9158 8c27 83cc"
  - "859f 5eb3 5018 ca15 51c5 103e cf0c c0e0 5cb6 145f 825b b069 c0ca 4eee d8f5 7c7b"
  - "f5b5 2c72 05df f024 fe5a f4d8 09cf d23d 7da0 850b e232 057d 653c 581f 7b75 7cd8"
  - "f2e1 6147 fb28 59fa 1ef2 a4c0 3e66 efad 3e38 9846 f7c1 6ecc a0af d7d4 7bb8 e124"
  - "e687 7575 d315 01eb 639d 56e1 fb3c 261e 1f8a 4e1f fc68 1b37 b77d 1344 c52f 4ad1"
  - "cd38 f095 9fe9 6fed d78f 6686 6155 58fa eb4b c45f b5c4 2fc1 b771 75ea 34b8 268c"
  - "c262 4f4c bd48 40f6 5157 df7b d904 a749 2083 01a0 0418 cfd5 de0b e493 f98a c1f8"
  - "6d5b e94c 4673 69be a072 9355 b146 b2a9 84cd 0950 6822 2d1a b2e8 4c8e fdd5 4c60"
  - "a66e 05e9 7cf4 aed7 b37a 575e a178 a6db 35c9 a8c7 d79d 6bd1 2724 cb7f f661 efcd"
  - "cbcc 90f6 afc5 4c0b 91db 43c6 1cab 9f12 c26f 71c3 41c7 a969 3860 332f 2ad4 bd25"
  - "9639 879e 019b 894b 47c4 0692 f866 943c 2126 8f22 12d0 2331 b155 aade 4e64 c79e"
  - "fe5b 00d3 cc90 dac6 e14e f645 beb3 6a16 e607 432e 6679 c638 b91b 42d1 4434 9a00"
  - "1e83 7d55 424d 9599 13ed c534 13bf 6dcd cd48 4453 22f3 5a18 fdfc 6368 68cb a523"
  - "2f02 5dd8 f20c 00a2 a4fd cfdf c94b f7e0 a629 c4f8 4b47 a70e 58f9 31de c107 e464"
  - "93b8 63bc 5e8b 5630 e881 c195 b2fa 2cf7 b4a7 7320 31ee 23c2 30c3 bdad 2ba9 af57"
  - "bfb8 4ddc d7e3 7b69 6425 9ae2 9d5a 6917 774d a894 67eb 3059 dbbc 57ad b4d4 d81f"
  - "37de 2ac1 29cf 2eb8 4229 0a99 18e8 5c27 6e26 921f 5fb0 e031 0dcf 6b30 4daa 57ba"
  - "2d76 8c48 5140 d70e 5b56 0c9d 5b28 b536 14b1 8bbc bd9f f4c4 98a8 fe14 0377 9265"
  - "0563 3439 c86d d703 7b5e a640 9fac ce41 7c8a 9b59 379f 60e4 12cf ebb4 52c9 7626"
  - "257a f57e a0e1 8dfd eb24 0e6f 6e2e 6111 7832 09b7 b970 6c6c af05 c7a6 cce2 cec1"
  - "919a 8911 082f 3db3 6b58 5252 1e5b 5a94 ecfc 12c0 d627 aaf0 09c2 ceba 3f2a d8d0"
  - "8a17 d8a2 32b0 922b 0936 3b19 723e 1622 7b8e 80f1 0fdf 82dd 7f31 f813 06a9 ab04"
  - "d5e6 cf52 aaa4 58ed 77bc 1402 6fc9 21b4 fa99 7d00 a05d 4fb1 1fb5 e823 04b1 80a2"
  - "ddc9 0114 d055 edf7 a82d 7cda c19f e6bf 44a7 63c8 eb12 26b7 92e2 e791 0e09 bb42"
  - "e85a f5e7 92fc 857a ed3b f22e ba9e 35e4 59e6 61e1 4bc4 ce1f 20c6 bfcd bfa0 df18"
  - "c5ab f871 a80b 2dd9 c77f 4644 94cf eedd 4e58 aa11 dbf4 bfd6 63ba c926 ce89 5d77"
  - "7ddf c396 57ca 5069 f4c4 2c68 25d4 5469 486e 673d 0383 5f4a 1135 ea1a 6c81 8fde"
  - "9e63 be8b 4d0f 92f4 5e5b 5b5a b441 8522 9a0c f106 4007 a7a9 c575 6aa4 6249 f49a"
  - "cdae bf13 3910 c0c0 7f39 3e07 2fdb cbb1 589b c697 4a45 5aa6 e8ca 72d1 ed4c 6686"
  - "9d43 9fbb 6b78 79ae 9ebe b3b5 7c23 2786 a377 009e 23e9 83a8 768b bf89 c0ec c9e0"
  - "4fae e954 853d a146 fb54 5acf b688 e86b cc4d 7031 d59d db00 69ee dcec 0bc2 9ff6"
  - "ae8c 0051 2b33 249f 6a15 185e 2136 bd7c 1943 d7f0 f691 78f8 9c55 4ba9 1bad e714"
  - "72e8 cbcf 9cb0 b19a 9912 bd54 24f6 42c2 3d91 3536 c787 a09b 9200 0bfd 93ad 5226"
  - "10f4 02c8 9e9e 2b88 9984 1d32 2d93 bbb7 45be e944 627e 993b 9bb3 6770 75a6 7c2e"
  - "9125 5993 04f6 80e7 de0e 0159 6118 53fb 0bcc 0d2f 64dd eaab 8451 3598 8423 de31"
  - "3dac 9f59 d13c 0861 ac45 11b1 1714 7380 e67e fa02 8e36 4989 ede4 18c6 1232 40c7"
  - "ef10 0ddf 578f b356 6541 3e26 d76e facb aa1f 7a23 4435 1516 2a00 1178 35ba 9d5c"
  - "bb28 b5f7 ad9c af6f 8883 79e8 f3e5 7b95 3a0e 239b 156f b145 3e2f ac2b 2fd9 403a"
  - "ce5e 02c5 7d40 f67a 2d37 2faf fb6c 09a2 102a 43a9 0c17 b77a 336b 9092 b3dd 139c"
  - "067f 9c8f 9df2 c20a 4652 f799 4624 a032 cd2b 28e4 0784 3ea9 e28d 47f9 fac6 89b4"
  - "1393 4269 d69d cf3c 7397 ab3b a4a7 d33c 8185 a054 3c9a 9861 4a4c 2331 a598 c8f5"
  - "be05 8e09 5eea 73d4 5b4c 7f8e e730 7627 70f6 689b 6a6e 4382 34e7 d9a3 6153 1fcc"
  - "de9a d06e 6c44 f92e 118a 9538 a599 33bd bdc4 614a b179 e836 eaae b66b c4a1 cb29"
  - "e020 a88e 53f1 ee6a 3b87 5ed2 4a0b 3cee 4b87 4cea 9ff4 ee7f 332f 92aa 09b5 3b98"
  - "72bd e41f 498b 4eee dddc 50da 7fb0 13e4 0728 ab83 d665 cfd1 ab23 596c 783b 1481"
  - "1db2 cf9d a882 2ae9 4e46 fd9a cd9e b516 d958 40fa 5ec6 5995 513a e38b bc9f 1f2f"
  - "08ae 905e 4ed7 0da5 2a38 c60e fd58 6b54 c5f7 f4e0 8304 fd01 a087 19c1 507e 52f6"
  - "aa2d b863 beeb d3e2 9c50 47b3 c3a4 20cb 4416 a3d5 8414 27c7 00bd 53e5 b85f a521"
  - "6d91 0eda 32dc 3017 5dc4 6763 100c 161d 1dc9 698e 019c 610e 1de0 9408 bf5b d839"
  - "a52c ff0f 9b55 4a50 a9cb 20d6 52b9 89de 2dc2 932e 9891 1221 529d 8173 15a7 243d"
  - "c898 f37a ece6 1b7b c9c4 e893 84d9 c54e 7739 501e d285 f5e2 a536 753a 209d 0db9"
  - "6ae0 8e2b edea e0cd 0b56 5573 cc7e fe61 0304 a6e8 f102 a322 3210 a50e d3e4 6818"
  - "76ae 1b09 45eb 3f57 1b56 c99f e86e 9b95 f75c a947 6c35 ee9c 11f9 ce0f 9e13 3380"
  - "9b22 b8ee b3bd ab62 3db3 16c7 082c 8229 09d9 c852 8720 78f4 14ca a1b4 0fb0 935e"
  - "a3bf 31e3 bbea cef2 482c 7ee9 8161 4d1e 8613 8c9b a192 6a00 1563 9154 98db bc26"
  - "1be5 0ec8 c3bb c51e 4888 bf93 f176 289b cc7f 31eb 374e c63c 393a 6810 fc44 0ada"
  - "af35 da17 d383 0218 b061 cf30 5618 b1df 63ca 0a2d 8c94 949f f0b0 6e1e d5c0 f38c"
  - "ee5b e600 e97c c290 b3f5 2df2 b5a2 741b a26b 943f 3015 bcff 2afb aea9 bf0a 77ed"
  - "ac54 26cf a009 d6c6 d93e a4fb b331 b9b9 ceb0 971e 4281 be72 1b99 3ee4 9ea3 b00e"
  - "b5b2 b715 10ab 428e 79b3 1d97 8303 7308 01f6 74f4 a3ca 057c 1412 b86d c7fd c169"
  - "effe 9e47 bd16 595c b523 670e 3ff3 c25a e5b7 950b 650f 82db 7daa 754f 07a0 e0b4"
  - "d219 4c16 d3c6 036a c238 b40c 4fe2 dccc 4ac8 ce76 ded7 6cfb f702 0a0a 8344 ba01"
  - "e738 5d55 6b8b 7213 5dff 266d d1d0 4dc1 aae8 ce33 2df2 20d5 4148 42ab d9a5 10ca"
  - "b4ae 04bc 0a1f 990d 0c0b 3ae1 cf15 ab29 4f84 7a66 73d2 8715 355e 542d 9d30 a661"
  - "584c 3131 b398 d6f5 8649 564d c247 b9ec 4c3d 2551 16b6 90b3 1863 d6dc 95aa 877e"
  - "2354 b03e 1e3a 116a 21cb afef 39f6 dd7c 56b6 8d73 8feb 8667 949d 4585 5a7c 22ea"
  - "ce4d 4a3e a765 cab0 0164 12cf 0c0a 0d6d d495 7879 dde5 e348 7236 e534 140a a83e"
  - "b6d4 5b2f 70b3 6a1f 6632 147b 334a cf90 2b57 dd42 b627 388e 5beb 0b3f db43 d2e8"
  - "d664 af78 a0dd 1ada a28a 6103 1fd1 11a5 1cfd a9e7 17e3 9b91 abf2 3a16 c41d 9262"
  - "0b9c ecb9 ef31 baee c924 cfac e4a3 ad11 5874 d465 318c 54d7 b496 a779 c16c c2cf"
  - "6ed7 7d72 0aa4 9c94 56c5 b7d2 4844 6475 37bf 1e52 86db ec47 f1aa 6b3a de38 0d0e"
  - "a142 afd8 5433 7f15 7881 7494 078b d317 6f5d cb24 7d0f 55f4 d85b fbb8 ab0c 7b10"
  - "72b5 7631 4f45 40aa baa7 4257 00d0 bf9e b172 4d48 da32 482e cbdc dc3d 6a61 f468"
  - "97ee 1128 b767 e49e b05b be91 6f79 8470 4cde f841 4b27 a84e cb99 2b58 3cc3 2e31"
  - "2f94 39ad fc51 ce0f df72 0374 7893 b0fc e83d 5c0e 5de1 4474 dec6 6db4 e0b2 0f88"
  - "a3bc b252 56ad 818f 7afb a990 57d9 76a8 12ee 6eb5 20a0 f985 7bec 9f49 393f 0943"
  - "9b94 74a8 660d e00a 67ba 2633 e501 d6d5 72ab ff95 6d91 f13f 72cb 00ef fa78 9dfe"
  - "1738 78b4 7b2c 46e9 551f 5ba7 1afe e36c 65c4 003d 5d64 80af d064 c347 410b 426e"
  - "89fa 90d1 d29a a0f0 32e0 2d1c ff6f 5463 3f82 2615 27e1 9adf c9b5 5de9 6c7f 10da"
  - "3bbc 3528 4e5f fca8 e8f5 853b e102 92ed 6bd2 ee39 1196 c0ea 90ee 7866 9ca8 044a"
  - "2216 1ce5 148a a6db 7fef e27f 5c7c e42c a2a5 6173 5347 ef1d 7c07 5985 07f2 c2b3"
  - "50d7 dade 7e64 f79e 2e5b 30d3 fc90 0ac6 114e 2645 eeb3 710b ecfc 4a23 6d6e cd2d"
  - "c010 43a3 4506 9a15 1ad1 1d86 bafa 4cea b15d 5ecd 3fc2 c76b 1b99 7bd2 0f78 1649"
  - "fcdc 75ec a4c2 38f6 322e d689 016b fad7 296c d7b5 f684 92ca bc0f 6dfa 46df c946"
  - "eca3 9bf7 6bfb e4ac 7602 1fb4 614f 2b40 b9c4 70d4 3c3b c80f 20f6 f1d7 06c1 ee39"
  - "127b 7a1d 97e9 92b8 8a5d 1cae f5c2 e727 6124 e8d4 a74d 661b 57ef f3c5 80af eeab"
  - "7259 82ba 10de 0a67 aded 2727 5de4 8b1b 0138 e663 0b73 206a e8d8 943b 102c 6d53"
  - "909e f05d e340 8ce5 8e48 10f9 09fc 8ebd 7f9b 58b2 01dd 74a5 9778 c16e 70a6 5739"
  - "8acb 1eff 2d95 d1f0 fcd2 f63e 24d3 bdbe dc8d 4651 a218 5403 2ce8 af4f d2ac 8200"
  - "36b2 208e b1e4 5b96 9d31 6722 f5a6 3b8b 06f2 92c6 ebad bc8e d178 b8f0 dd32 44d4"
  - "62a0 5d6f 5514 e765 c079 2160 9b5d 4dcc 0c45 cb13 6747 da12 66fc d4f8 58a6 6907"
  - "f72b 8132 24b8 9df2 d4af f5af c16c bf98 c620 db17 a385 4ee8 cad9 2800 4b4b ab0a"
  - "2967 b19b b2fe b75a e6fb 8b56 b638 afa4 de39 8c82 ab51 4797 a35e 5549 2e2e 9b37"
  - "be94 3b66 0b6a 8acb 9153 a64a 6eb8 1a1b 960c 62b5 8600 e5bf d8a2 3a56 3bb9 2b91"
  - "cfec face f43a 22cf d118 da89 76cf a014 36ad 0f92 91f9 b556 64aa 34ae 42e4 496c"
  - "5e63 97fc 435f 2ed2 b6b8 da03 e422 d705 4ab8 4c1b e603 10e5 0a51 38e6 d1d1 f0a0"
  - "8ce6 e8ad 9a98 737d c362 e6bf 7ac1 4ac5 514d d76f 9fdd 4b40 c731 2458 47a3 a762"
  - "09c7 6871 69d4 1c53 15bf 4454 f29d 116c adb2 0979 a606 7eeb 0152 f22d 862f 5633"
  - "5cbb 71b2 ab4b 56ae 4221 9f48 c293 2252 1535 9472 95d5 4d16 4682 7517 2360 422f"
  - "de75 3a3c ec27 c50c 4773 6ad0 04c6 d4ca e9c1 b22f cebd 4aae a7d5 3aa2 c520 6263"
  - "fac4 fc27 f7ed 1124 bf6d abba 4800 a3c7 55b2 2e97 b0fe d45b 83af 53b3 68aa 3118"
  - "dc7b 586c b593 4a09 a9c8 9cab 13a4 556d 23c3 b5b3 afef 04e3 eb76 4cd8 660f 1458"
  - "3327 cf6d 2b34 dd1f 8382 ea97 0df4 bd48 8d4c 1ea2 c854 09ef d3e0 6264 a849 73b0"
  - "70af c996 9a77 af61 96d9 2a9d 923f b00b aada a27f 34d0 0de4 ff49 7946 00f6 bf6f"
  - "7e3d 7011 0be7 98d1 06cd 8a7b 9adc 53bf ddc6 814c fa86 3143 33bb ff78 0dae 1436"
  - "d38d 72f0 1e53 9a44 f76b 1ab6 7a75 8be0 1eb3 2016 645d 589c ba58 fecf 90bf f532"
  - "f1fd 462b 2cbe a44c 5295 5c06 c5ca 2191 d37c ac61 2ec8 5225 0179 d17d 62d3 0c85"
  - "bf4b f8be 8742 cd27 c34d 4f21 a808 78e9 8dd3 754b 998d 012f c95b c42a 92c4 2515"
  - "fe29 ef8e 8813 0fc3 ce3c 8d0a 7ede 1ab4 a79e 159a 9948 a9a9 37cd c1d4 655a de94"
  - "1551 17c9 e386 f1bc f844 0d3b d5a9 7102 ecf3 4a1a 6d65 cd24 c007 6286 63e9 7ce9"
  - "cd81 490f 8cb5 627b d543 ff39 d2f2 b985 26cb c311 1ed8 d0c3 944a 16b1 3a0e e962"
  - "b966 d443 15de 4f51 ddd5 23ba ef21 7af5 d3dc a4bd b9a7 a11f f020 0222 1fee 1abd"
  - "1262 7ba8 54bc 4621 c01e 6656 24cf e39d d571 7147 fe31 6c2d efdb 003c 8e60 1867"
  - "bbed 251d 5bda 5e52 2a0f 3845 3ecd 53c4 a7ac 530f cf00 2c27 4f72 af31 a214 9ff1"
  - "a154 d907 8ad3 cc9c 9af2 2ce2 271e 7c12 2b4a 88ab 6f3e ce26 0f47 6b0e 079b adfe"
  - "3065 53c2 0316 d31a 7ccc be67 8858 16dc 5cc1 2828 2527 7e0e 4eef d35b bad3 df15"
  - "46b7 6483 5f52 56f7 e948 c25c b3c1 2dbe b56e 73e7 32b5 2489 c05f 7808 e604 69b2"
  - "7a13 0837 923e 35c4 aefe e5bb e833 b3f0 6c86 730e 8805 2768 f153 6d44 ba61 ddac"
  - "3d6b 304e ce57 cfba 7ca5 8e50 c4b8 22b2 f878 6d97 e168 6911 c672 ad05 0bed 019b"
  - "da80 5ce7 8044 2f98 ff9c 1a79 5c14 2605 b489 fa6e c5d5 c12b 1a12 eaf3 ffdd e755"
  - "0b97 9df8 bbc4 b693 ae38 4089 c3fd b562 0654 8e04 4c7d 0b4b fd1f 98f5 25df 93db"
  - "1789 27ea b60e 4015 e39b 5cd5 9392 960a 61c7 6ffd 7685 8b7c 53ea ff4d 7b3e d865"
  - "fbb0 5b6f 4e52 e45e"
