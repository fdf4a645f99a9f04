format: 1
kind: save
revision: 2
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
  step: {viewer: Union, to-act: Confederacy, phase: battle, turn: 21}
  campaign: {battles: 20, grants: 4, battle-at: Westville, attacker: Confederacy, round: 1, figures: [24, 151]}
  sides:
    Union: {figures-killed: 201, railroads-wrecked: 190, supplies-captured: 40, victory-points: 431}
    Confederacy: {figures-killed: 203, flags-captured: 10, victory-points: 213}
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
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    arkansas: {side: Confederacy, type: infantry-headquarters}
    arkansas-a: {side: Confederacy, type: company}
    arkansas-b: {side: Confederacy, type: company}
    arkansas-c: {side: Confederacy, type: company}
    arkansas-d: {side: Confederacy, type: company}
    arkansas-e: {side: Confederacy, type: company}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 9, engaged: yes, fought-at: Westville, fought-on: 21}
    alabama8: {side: Confederacy, type: infantry-headquarters, fought-at: Tupelo, fought-on: 3}
    alabama8-a: {side: Confederacy, type: company, losses: 2, fought-at: Tupelo, fought-on: 3}
    alabama8-b: {side: Confederacy, type: company, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-c: {side: Confederacy, type: company, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-d: {side: Confederacy, type: company, losses: 1, fought-at: Tupelo, fought-on: 3}
    alabama8-e: {side: Confederacy, type: company, losses: 1, fought-at: Tupelo, fought-on: 3}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    georgia: {side: Confederacy, type: infantry-headquarters, fought-at: Hazlehurst, fought-on: 16}
    georgia-a: {side: Confederacy, type: company, losses: 3, fought-at: Hazlehurst, fought-on: 16}
    georgia-b: {side: Confederacy, type: company, losses: 3, fought-at: Hazlehurst, fought-on: 16}
    georgia-c: {side: Confederacy, type: company, losses: 3, fought-at: Hazlehurst, fought-on: 16}
    georgia-d: {side: Confederacy, type: company, losses: 3, fought-at: Hazlehurst, fought-on: 16}
    georgia-e: {side: Confederacy, type: company, losses: 2, fought-at: Hazlehurst, fought-on: 16}
    texas: {side: Confederacy, type: infantry-headquarters}
    texas-a: {side: Confederacy, type: company}
    texas-b: {side: Confederacy, type: company}
    texas-c: {side: Confederacy, type: company}
    texas-d: {side: Confederacy, type: company}
    texas-e: {side: Confederacy, type: company}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, losses: 1, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 8, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 8, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 8, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 8, engaged: yes, fought-at: Westville, fought-on: 21}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 8, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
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
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    alabama2: {side: Confederacy, type: infantry-headquarters}
    alabama2-a: {side: Confederacy, type: company}
    alabama2-b: {side: Confederacy, type: company}
    alabama2-c: {side: Confederacy, type: company}
    alabama2-d: {side: Confederacy, type: company}
    alabama2-e: {side: Confederacy, type: company}
    louisiana: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Westville, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-a: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-b: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-c: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 3, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-d: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    louisiana-e: {status: in-play, side: Confederacy, type: squadron, at: Westville, losses: 2, engaged: yes, fought-at: Westville, fought-on: 21}
    cadets: {side: Confederacy, type: cadets}
  boxes:
    Aberdeen: {scouted-on: 6}
    Artesia: {rail-points: 30, scouted-on: 7, last-enemy: artillery, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 6}
    Baldwyn: {scouted-on: 4}
    Bankston: {supplies: yes, scouted-on: 7}
    Bellefontaine: {scouted-on: 7}
    Bogue Chitto: {rail-points: 10, scouted-on: 19}
    Brandon: {rail-points: 25, scouted-on: 21, retreat-by: Union, retreat-on: 11}
    Brookhaven: {rail-points: 10, supplies: yes, scouted-on: 21, retreat-by: Union, retreat-on: 17}
    Canton: {rail-points: 30, supplies: yes, scouted-on: 12}
    Carthage: {scouted-on: 11, retreat-by: Confederacy, retreat-on: 7}
    Chunky: {rail-points: 25, scouted-on: 9}
    Columbus: {supplies: yes, scouted-on: 6}
    Crystal Springs: {rail-points: 10, scouted-on: 21}
    De Kalb: {scouted-on: 8}
    Decatur: {scouted-on: 10, last-enemy: cavalry-and-guns, last-enemy-strength: equal, retreat-by: Confederacy, retreat-on: 9}
    Durant: {rail-points: 10}
    Enterprise: {rail-points: 10, supplies: yes}
    Forest: {cut: yes, scouted-on: 11}
    Grenada: {rail-points: 30, supplies: yes}
    Gunn: {enemy: infantry, enemy-strength: equal, reports: 32, scouted-on: 21, last-enemy: infantry, last-enemy-strength: equal}
    Hazlehurst: {rail-points: 10, supplies: yes, enemy: all-arms, enemy-strength: stronger, reports: 48, scouted-on: 21, last-enemy: all-arms, last-enemy-strength: stronger, retreat-by: Union, retreat-on: 19}
    Holly Springs: {rail-points: 10, scouted-on: 1}
    Houston: {scouted-on: 7, last-enemy: all-arms, last-enemy-strength: equal}
    Jackson: {rail-points: 100, supplies: yes, enemy: infantry, enemy-strength: stronger, reports: 3072, scouted-on: 21, last-enemy: infantry, last-enemy-strength: stronger}
    La Grange: {scouted-on: 1}
    Louisville: {scouted-on: 8, last-enemy: cavalry-and-guns, last-enemy-strength: weaker}
    Macon: {rail-points: 10, supplies: yes, scouted-on: 7}
    McComb: {rail-points: 10}
    Meadville: {scouted-on: 19}
    Meridian: {rail-points: 100, supplies: yes}
    Monticello: {scouted-on: 21}
    Montrose: {scouted-on: 10}
    Morton: {cut: yes, scouted-on: 12, last-enemy: cavalry-and-guns, last-enemy-strength: equal}
    New Albany: {scouted-on: 5}
    Newton: {cut: yes, supply-value: 40, scouted-on: 10, last-enemy: artillery, last-enemy-strength: weaker}
    Okolona: {rail-points: 10, scouted-on: 6, last-enemy: all-arms, last-enemy-strength: equal, retreat-by: Confederacy, retreat-on: 5}
    Osyka: {rail-points: 10, supplies: yes}
    Oxford: {rail-points: 50, scouted-on: 5, last-enemy: infantry, last-enemy-strength: weaker, retreat-by: Confederacy, retreat-on: 2}
    Philadelphia: {scouted-on: 8}
    Pontotoc: {scouted-on: 5}
    Quitman: {rail-points: 10}
    Raleigh: {scouted-on: 21, retreat-by: Confederacy, retreat-on: 11}
    Ripley: {scouted-on: 2}
    Sarepta: {scouted-on: 5}
    Scooba: {rail-points: 10}
    Starkville: {scouted-on: 7}
    Tupelo: {cut: yes, scouted-on: 5, last-enemy: infantry, last-enemy-strength: weaker}
    Union Church: {scouted-on: 20, last-enemy: cavalry-and-guns, last-enemy-strength: stronger, retreat-by: Union, retreat-on: 18}
    Utica: {scouted-on: 20}
    Water Valley: {rail-points: 10}
    West Point: {cut: yes, scouted-on: 7}
    Westville: {searched: yes, scouted-on: 21, retreat-by: Union, retreat-on: 20}
    Williamsburg: {scouted-on: 21}
    Winona: {rail-points: 10}
  paths:
    "4": {elements: 8388607}
    "60": {elements: 8388607}
    "64": {elements: 8388607}
    "192": {elements: 8388607}
    "252": {elements: 8388607}
actions:
  - Union: join iowa marlowe
  - Union: join wiard marlowe
  - Union: join illinois marlowe
  - Union: join michigan marlowe
  - Union: move marlowe Ripley
  - Union: move marlowe New-Albany
  - Union: end
  - Union: search marlowe Baldwyn
  - dice: roll 6
  - Union: move marlowe Pontotoc
  - Union: move marlowe Houston
  - Union: end
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - Union: fight
  - Confederacy: withdraw
  - Union: search marlowe Sarepta
  - dice: roll 1
  - Union: move marlowe Tupelo
  - Union: collect marlowe
  - Union: end
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - Union: fight
  - Confederacy: withdraw
  - Union: search marlowe New-Albany
  - dice: roll 2
  - Union: collect marlowe
  - Union: move marlowe Pontotoc
  - Union: move marlowe Houston
  - Union: end
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - Confederacy: fight
  - Union: fight
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - Union: move marlowe Pontotoc
  - Union: end
  - Union: search marlowe Sarepta
  - dice: roll 4
  - Union: move marlowe Houston
  - Union: move marlowe Starkville
  - Union: move marlowe West-Point
  - Union: end
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - Union: search marlowe Houston
  - dice: roll 6
  - Union: collect marlowe
  - Union: move marlowe Starkville
  - Union: move marlowe Louisville
  - Union: end
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - Confederacy: withdraw
  - Union: search marlowe Macon
  - dice: roll 1
  - Union: move marlowe Louisville
  - Union: move marlowe Philadelphia
  - Union: move marlowe Decatur
  - Union: end
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - Confederacy: withdraw
  - Union: move marlowe Decatur
  - Union: move marlowe Newton
  - Union: end
  - Union: collect marlowe
  - Union: move marlowe Forest
  - Union: collect marlowe
  - Union: end
  - dice: roll 6
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - Confederacy: fight
  - Union: fight
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - Confederacy: fight
  - Union: fight
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - Union: move marlowe Forest
  - Union: end
  - Union: search marlowe Decatur
  - dice: roll 1
  - Union: collect marlowe
  - Union: move marlowe Morton
  - Union: collect marlowe
  - Union: end
  - Union: search marlowe Carthage
  - dice: roll 4
  - Union: rest marlowe
  - Union: move marlowe Brandon
  - Union: end
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - Confederacy: fight
  - Union: fight
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - Confederacy: fight
  - Union: withdraw
  - Union: search marlowe Canton
  - dice: roll 3
  - Union: collect marlowe
  - Union: move marlowe Westville
  - Union: end
  - dice: roll 2
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - Confederacy: fight
  - Union: withdraw
  - Union: search marlowe Gunn
  - dice: roll 4
  - Union: move marlowe Hazlehurst
  - Union: collect marlowe
  - Union: end
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Hazlehurst
  - Union: search marlowe Utica
  - dice: roll 1
  - Union: collect marlowe
  - Union: end
  - dice: roll 3
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Brookhaven
  - Union: search marlowe Meadville
  - dice: roll 5
  - Union: collect marlowe
  - Union: end
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Union-Church
  - Union: search marlowe Utica
  - dice: roll 6
  - Union: move marlowe Meadville
  - Union: end
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Hazlehurst
  - dice: roll 5
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 4
  - dice: roll 4
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - Confederacy: fight
  - Union: fight
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 5
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - Confederacy: fight
  - Union: fight
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 5
  - dice: roll 2
  - dice: roll 6
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - Confederacy: fight
  - Union: fight
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 5
  - dice: roll 6
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - Confederacy: fight
  - Union: fight
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - Union: search marlowe Utica
  - dice: roll 4
  - Union: collect marlowe
  - Union: end
  - dice: roll 6
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 4
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 2
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Brookhaven
  - Union: search marlowe Westville
  - dice: roll 5
  - Union: collect marlowe
  - Union: end
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 5
  - dice: roll 3
  - dice: roll 5
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 4
  - dice: roll 1
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Union-Church
  - Union: search marlowe Bogue-Chitto
  - dice: roll 2
  - Union: rest marlowe
  - Union: end
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 1
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 6
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 5
  - dice: roll 2
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - dice: roll 2
  - dice: roll 6
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 5
  - dice: roll 1
  - dice: roll 3
  - dice: roll 1
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Hazlehurst
  - Union: search marlowe Utica
  - dice: roll 2
  - Union: collect marlowe
  - Union: end
  - dice: roll 2
  - dice: roll 6
  - dice: roll 6
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
  - dice: roll 4
  - dice: roll 3
  - dice: roll 3
  - dice: roll 6
  - dice: roll 2
  - dice: roll 1
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 2
  - dice: roll 4
  - dice: roll 3
  - dice: roll 2
  - dice: roll 2
  - dice: roll 4
  - dice: roll 2
  - dice: roll 5
  - dice: roll 6
  - dice: roll 1
  - dice: roll 3
  - dice: roll 3
  - dice: roll 5
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 2
  - dice: roll 2
  - dice: roll 2
  - dice: roll 6
  - dice: roll 2
  - dice: roll 3
  - dice: roll 6
  - dice: roll 6
  - dice: roll 2
  - dice: roll 6
  - dice: roll 1
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - Confederacy: fight
  - Union: withdraw
  - Union: retreat Westville
  - Union: search marlowe Williamsburg
  - dice: roll 3
  - Union: rest marlowe
  - Union: end
  - dice: roll 3
  - dice: roll 5
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 6
  - dice: roll 3
  - dice: roll 3
  - dice: roll 2
  - dice: roll 3
  - dice: roll 1
  - dice: roll 6
  - dice: roll 2
  - dice: roll 4
  - dice: roll 4
  - dice: roll 1
  - dice: roll 5
  - dice: roll 6
  - dice: roll 4
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 6
  - dice: roll 3
  - dice: roll 1
  - dice: roll 5
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 1
  - dice: roll 4
  - dice: roll 4
  - dice: roll 2
  - dice: roll 3
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 4
  - dice: roll 5
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 1
  - dice: roll 4
  - dice: roll 5
  - dice: roll 3
  - dice: roll 1
  - dice: roll 3
