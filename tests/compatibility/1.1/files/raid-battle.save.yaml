format: 1
kind: save
revision: 2
seed: "1"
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
  options:
    battles: checkerboard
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
  step: {to-act: Union, phase: battle, turn: 2}
  campaign: {battles: 1, battle-at: Pontotoc, attacker: Union, figures: [222, 83]}
  units:
    marlowe: {status: in-play, side: Union, type: brigade-headquarters, at: Pontotoc, engaged: yes, came-from: New Albany, points-planned: 2, points-spent: 2, points: 2, arrived: yes, fought-at: Pontotoc, fought-on: 2}
    illinois: {status: in-play, side: Union, type: cavalry-headquarters, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    illinois-a: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    illinois-b: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    illinois-c: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    illinois-d: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    illinois-e: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan: {status: in-play, side: Union, type: cavalry-headquarters, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan-a: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan-b: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan-c: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan-d: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    michigan-e: {status: in-play, side: Union, type: squadron, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Pontotoc, with: marlowe, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Pontotoc, active: yes, endurance-used: 1, engaged: yes, came-from: Oxford, points-planned: 2, points-spent: 2, points: 3, replanning: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    arkansas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Oxford, points: 1}
    arkansas-a: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-b: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-c: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-d: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-e: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Pontotoc, with: miss-cav, active: yes, endurance-used: 1, engaged: yes, fought-at: Pontotoc, fought-on: 2}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Okolona, active: yes, endurance-used: 1, route: [wait, Houston], bound-for: Houston, came-from: Tupelo, points-planned: 3, points-spent: 1, points: 3}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Tupelo, points: 1}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Okolona, with: ala-cav, active: yes, endurance-used: 1}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: West Point, active: yes, march-penalty: 1, route: [Okolona], bound-for: Okolona, points-planned: 1, points: 1}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia, active: yes, march-penalty: 1}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia, active: yes, march-penalty: 1}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia, active: yes, march-penalty: 1}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia, active: yes, march-penalty: 1}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia, active: yes, march-penalty: 1}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson, points: 1}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, points: 1}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Jackson, points: 1}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Jackson, with: miss-guns}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Jackson, with: miss-guns}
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
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Meridian, points: 1}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Meridian, with: fla-guns}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Meridian, with: fla-guns}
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
    cadets: {status: in-play, side: Confederacy, type: cadets, at: Gunn, points: 1}
  boxes:
    Artesia: {rail-points: 30}
    Baldwyn: {scouted-on: 2}
    Bankston: {supplies: yes}
    Bogue Chitto: {rail-points: 10}
    Brandon: {rail-points: 25}
    Brookhaven: {rail-points: 10, supplies: yes}
    Canton: {rail-points: 30, supplies: yes, supply-value: 40}
    Chunky: {rail-points: 25}
    Columbus: {supplies: yes}
    Crystal Springs: {rail-points: 10}
    Durant: {rail-points: 10}
    Enterprise: {rail-points: 10, supplies: yes, supply-value: 5}
    Forest: {rail-points: 25}
    Grenada: {rail-points: 30, supplies: yes, supply-value: 30}
    Hazlehurst: {rail-points: 10, supplies: yes}
    Holly Springs: {rail-points: 10, scouted-on: 1}
    Jackson: {rail-points: 100, supplies: yes}
    La Grange: {scouted-on: 1, raiders-on: 1}
    Macon: {rail-points: 10, supplies: yes}
    McComb: {rail-points: 10}
    Meridian: {rail-points: 100, supplies: yes, supply-value: 10}
    Morton: {rail-points: 25}
    New Albany: {raiders: yes, searched: yes, scouted-on: 2}
    Newton: {rail-points: 40, supplies: yes, supply-value: 50}
    Okolona: {rail-points: 10}
    Osyka: {rail-points: 10, supplies: yes, supply-value: 60}
    Oxford: {rail-points: 50, enemy: all-arms, enemy-strength: weaker, reports: 1024, scouted-on: 2, last-enemy: all-arms, last-enemy-strength: weaker}
    Pontotoc: {scouted-on: 2}
    Quitman: {rail-points: 10}
    Ripley: {scouted-on: 2}
    Scooba: {rail-points: 10}
    Tupelo: {rail-points: 50, enemy: all-arms, enemy-strength: weaker, reports: 64, scouted-on: 2, last-enemy: all-arms, last-enemy-strength: weaker}
    Water Valley: {rail-points: 10}
    West Point: {rail-points: 50}
    Winona: {rail-points: 10}
subgame:
  step: 41
  revision: 1
  seed: "3499840352589208842"
  scenario:
    format: 1
    rules: checkerboard
    name: Battle 1 at Pontotoc
    period: american-civil-war
    options:
      withdrawal: true
      withdraw-at: 25
    allotment:
      woods: 2
      hill: 2
    terrain:
      fort: []
    first: Union
    sides:
      - name: Union
        nation: union
        edge: north
        units:
          - id: marlowe
            type: cavalry
          - id: illinois
            type: cavalry
          - id: illinois-a
            type: cavalry
          - id: illinois-b
            type: cavalry
          - id: illinois-c
            type: cavalry
          - id: illinois-d
            type: cavalry
          - id: illinois-e
            type: cavalry
          - id: iowa
            type: cavalry
          - id: iowa-a
            type: cavalry
          - id: iowa-b
            type: cavalry
          - id: iowa-c
            type: cavalry
          - id: iowa-d
            type: cavalry
          - id: iowa-e
            type: cavalry
          - id: michigan
            type: cavalry
          - id: michigan-a
            type: cavalry
          - id: michigan-b
            type: cavalry
          - id: michigan-c
            type: cavalry
          - id: michigan-d
            type: cavalry
          - id: michigan-e
            type: cavalry
          - id: wiard
            type: infantry
          - id: wiard-a
            type: artillery
          - id: wiard-b
            type: artillery
          - id: wiard-c
            type: artillery
      - name: Confederacy
        nation: confederacy
        edge: south
        units:
          - id: miss-cav
            type: cavalry
          - id: miss-cav-a
            type: cavalry
          - id: miss-cav-b
            type: cavalry
          - id: miss-cav-c
            type: cavalry
          - id: miss-cav-d
            type: cavalry
          - id: miss-cav-e
            type: cavalry
          - id: tenn-guns
            type: infantry
          - id: tenn-guns-a
            type: artillery
          - id: tenn-guns-b
            type: artillery
    standalone: true
    data:
      types:
        infantry:
          name: Infantry
          arm: infantry
          move: 1
          range: 2
          dice: 1
          symbol: I
          prefix: inf
        cavalry:
          name: Cavalry
          arm: cavalry
          move: 2
          range: 1
          dice: 2
          symbol: C
          prefix: cav
          dismounts-as: infantry
        artillery:
          name: Artillery
          arm: artillery
          move: 1
          range: 4
          dice: 1
          symbol: A
          prefix: gun
          canister:
            range: 2
            dice: 2
        light-infantry:
          name: Light infantry
          arm: infantry
          move: 2
          range: 2
          dice: 1
          symbol: i
          prefix: linf
        light-cavalry:
          name: Light cavalry
          arm: cavalry
          move: 3
          range: 1
          dice: 1
          symbol: c
          prefix: lcav
          dismounts-as: infantry
        light-artillery:
          name: Light artillery
          arm: artillery
          move: 2
          range: 3
          dice: 1
          symbol: a
          prefix: lgun
          canister:
            range: 1
            dice: 2
        warrior:
          name: Warriors
          arm: infantry
          move: 2
          range: 1
          dice: 1
          symbol: W
          prefix: war
          aliases:
            - indian
      stacking: 4
      attack:
        results:
          5: retreat
          6: kill
        by-guard: "+1"
        at-militia: "+1"
      qualities:
        guard:
          name: Guard
        regular:
          name: Regular
        militia:
          name: Militia
      terrain:
        woods:
          name: Woods
          symbol: "&"
          colour: "#5d8a4e"
          barred-to:
            - cavalry
            - artillery
          safe-from:
            - cavalry
          results:
            kill: retreat
          blocks-fire: true
          stops-canister: true
          advance: true
        hill:
          name: Hill
          symbol: "^"
          colour: "#c4a86a"
          defence: -1
          blocks-fire: true
          raises-guns: true
          advance: true
        town:
          name: Town
          symbol: "#"
          colour: "#b08a7c"
          barred-to:
            - cavalry
            - artillery
          safe-from:
            - cavalry
          results:
            retreat: nothing
          blocks-fire: true
          stops-canister: true
          advance: true
        fort:
          name: Fort
          symbol: "@"
          colour: "#8d8d94"
          barred-to:
            - cavalry
            - artillery
          safe-from:
            - cavalry
          results:
            retreat: nothing
          blocks-fire: true
          stops-canister: true
          advance: true
        rough:
          name: Rough ground
          symbol: "%"
          colour: "#a9a377"
          barred-to:
            - cavalry
            - artillery
          safe-from:
            - cavalry
          results:
            kill: retreat
          advance: true
        stream:
          name: Stream
          symbol: "-"
          colour: "#9cc7e4"
          water: true
          stops-movement: true
          silences-guns: true
          attack: -1
        river:
          name: River
          symbol: "~"
          colour: "#5b9bd0"
          water: true
          barred-to:
            - infantry
            - cavalry
            - artillery
            - command
        bridge:
          name: Bridge
          symbol: "="
          colour: "#a9865b"
          water: true
      allotments:
        standard:
          woods: 2
          hill: 4
          town: 1
      prices:
        simple:
          infantry: 2
          cavalry: 4
          artillery: 4
          light-infantry: 4
          light-cavalry: 4
          light-artillery: 4
          warrior: 2
        quality:
          infantry:
            guard: 3
            regular: 2
            militia: 1
          cavalry:
            guard: 5
            regular: 4
            militia: 3
          artillery:
            guard: 5
            regular: 4
            militia: 3
          light-infantry:
            guard: 4
            regular: 3
            militia: 2
          light-cavalry:
            guard: 6
            regular: 5
            militia: 4
          light-artillery:
            guard: 6
            regular: 5
            militia: 4
          warrior: 2
      traits:
        squares: 4
        move-dice: 4
        retreat: 2
        close-fire: 0
        dragoons: false
      nations:
        france:
          name: France
          colour: "#2f5fb3"
        britain:
          name: Britain
          colour: "#c0392b"
        russia:
          name: Russia
          colour: "#2e7d3e"
        prussia:
          name: Prussia
          colour: "#2b2b33"
        austria:
          name: Austria
          colour: "#d4a817"
        spain:
          name: Spain
          colour: "#d4a817"
        united-states:
          name: United States
          colour: "#2f5fb3"
        canada:
          name: Canada
          colour: "#c0392b"
        northern-italy:
          name: Northern Italy
          colour: "#2e7d3e"
        turkey:
          name: Turkey
          colour: "#c0392b"
        naples:
          name: Naples
          colour: "#2e7d3e"
        portugal:
          name: Portugal
          colour: "#7a5230"
        dutch-belgian:
          name: Dutch-Belgian
          colour: "#e07b1a"
        bavaria:
          name: Bavaria
          colour: "#5aa9dd"
        saxony:
          name: Saxony
          colour: "#9aa39a"
        poland:
          name: Poland
          colour: "#9c1f4a"
        sweden:
          name: Sweden
          colour: "#1f7a99"
        mexico:
          name: Mexico
          colour: "#2e7d3e"
        union:
          name: Union
          colour: "#2f5fb3"
          dragoons: true
        confederacy:
          name: Confederacy
          colour: "#7d7d7d"
          squares: 5
          move-dice: 5
          dragoons: true
      options:
        canister: false
        infantry-line-of-sight: false
        price-list: quality
        turn-limit: 100
        withdrawal: false
        withdraw-at: 25
      allotment:
        fort: 2
        hill: 2
        woods: 4
  position:
    step: {to-act: Union, phase: attack, turn: 3}
    turn: {active: Union, first: Union}
    sides:
      Union: {headquarters: e8}
      Confederacy: {headquarters: d1}
    units:
      marlowe: {status: in-play, side: Union, type: infantry, at: d4, moved: yes, attacked: yes}
      illinois: {status: in-play, side: Union, type: cavalry, at: e7, moved: yes}
      illinois-a: {status: in-play, side: Union, type: cavalry, at: d7}
      illinois-b: {status: in-play, side: Union, type: infantry, at: d4, moved: yes}
      illinois-c: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      illinois-d: {status: in-play, side: Union, type: cavalry, at: e5, moved: yes}
      illinois-e: {status: in-play, side: Union, type: infantry, at: d4, moved: yes}
      iowa: {status: in-play, side: Union, type: cavalry, at: d5}
      iowa-a: {status: in-play, side: Union, type: cavalry, at: d5}
      iowa-b: {status: in-play, side: Union, type: cavalry, at: d7}
      iowa-c: {status: in-play, side: Union, type: cavalry, at: e5, moved: yes}
      iowa-d: {status: in-play, side: Union, type: infantry, at: d4, moved: yes}
      iowa-e: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      michigan: {status: in-play, side: Union, type: cavalry, at: d7}
      michigan-a: {status: in-play, side: Union, type: cavalry, at: d5}
      michigan-b: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      michigan-c: {status: in-play, side: Union, type: cavalry, at: d5}
      michigan-d: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      michigan-e: {status: in-play, side: Union, type: cavalry, at: d7}
      wiard: {status: in-play, side: Union, type: infantry, at: e8}
      wiard-a: {status: in-play, side: Union, type: artillery, at: f7, moved: yes}
      wiard-b: {status: in-play, side: Union, type: artillery, at: f7, moved: yes}
      wiard-c: {status: in-play, side: Union, type: artillery, at: f7, moved: yes}
      miss-cav: {status: in-play, side: Confederacy, type: cavalry, at: d3}
      miss-cav-a: {status: in-play, side: Confederacy, type: cavalry, at: d3}
      miss-cav-b: {status: in-play, side: Confederacy, type: cavalry, at: d3}
      miss-cav-c: {status: in-play, side: Confederacy, type: cavalry, at: d2}
      miss-cav-d: {status: in-play, side: Confederacy, type: cavalry, at: d2}
      miss-cav-e: {status: in-play, side: Confederacy, type: cavalry, at: d3}
      tenn-guns: {status: in-play, side: Confederacy, type: infantry, at: e3}
      tenn-guns-a: {status: lost, side: Confederacy, type: artillery}
      tenn-guns-b: {status: in-play, side: Confederacy, type: artillery, at: d2}
    squares:
      c3: {terrain: woods}
      d3: {terrain: hill}
      e3: {terrain: woods}
      e4: {terrain: hill}
      b5: {terrain: woods}
      d5: {terrain: hill}
      e5: {terrain: hill}
      b6: {terrain: woods}
  actions:
    - terrain hill d5
    - terrain hill d3
    - terrain woods b5
    - terrain woods c3
    - terrain woods b6
    - terrain hill e4
    - terrain hill e5
    - terrain woods e3
    - headquarters e8
    - headquarters d1
    - place wiard e8
    - place wiard-a f8
    - place wiard-c f8
    - place wiard-b f8
    - place michigan-c d8
    - place michigan-a d8
    - place iowa-a d8
    - place iowa d8
    - place iowa-e g8
    - place illinois-c g8
    - place michigan-b g8
    - place michigan-d g8
    - place iowa-b c8
    - place michigan-e c8
    - place illinois-a c8
    - place michigan c8
    - place marlowe b8
    - place iowa-d b8
    - place illinois-e b8
    - place illinois-b b8
    - place illinois h8
    - place illinois-d h8
    - place iowa-c h8
    - place tenn-guns d1
    - place tenn-guns-a c1
    - place tenn-guns-b c1
    - place miss-cav-a e1
    - place miss-cav e1
    - place miss-cav-e e1
    - place miss-cav-b e1
    - place miss-cav-d b1
    - place miss-cav-c b1
    - move marlowe c7
    - move illinois-b c7
    - move illinois-e c7
    - move iowa-d c7
    - move illinois-c f7
    - move iowa-e f7
    - move michigan-b f7
    - move michigan-d f7
    - move illinois f8
    - move illinois-d g7
    - move iowa-c g7
    - move iowa d6
    - move iowa-a d6
    - move michigan-a d6
    - move michigan-c d6
    - end
    - advance iowa d5
    - advance iowa-a d5
    - advance michigan-a d5
    - advance michigan-c d5
    - end
    - end
    - move miss-cav-c d1
    - move miss-cav-d d1
    - move tenn-guns-a d1
    - move tenn-guns-b c2
    - move miss-cav e2
    - move tenn-guns e1
    - move miss-cav-a d1
    - move miss-cav-b e2
    - move miss-cav-e e2
    - end
    - end
    - move marlowe c5
    - move illinois-b c5
    - move illinois-e c5
    - move iowa-d c5
    - move illinois-a d7
    - move iowa-b d7
    - move michigan d7
    - move michigan-e d7
    - move illinois-d f6
    - move iowa-c f6
    - move illinois-c f5
    - move iowa-e f5
    - move michigan-b f5
    - move michigan-d f5
    - end
    - advance illinois-c e5
    - advance iowa-e e5
    - advance michigan-b e5
    - advance michigan-d e5
    - end
    - end
    - move miss-cav-a d3
    - move miss-cav d3
    - move miss-cav-b d3
    - move miss-cav-e d3
    - move tenn-guns-b d2
    - move tenn-guns-a d2
    - move miss-cav-c d2
    - move tenn-guns e2
    - move miss-cav-d d2
    - end
    - advance tenn-guns e3
    - end
    - end
    - move marlowe d4
    - move illinois-b d4
    - move illinois-e d4
    - move iowa-d d4
    - move illinois e7
    - move wiard-a f7
    - move wiard-b f7
    - move wiard-c f7
    - move illinois-c e4
    - move illinois-d e5
    - move iowa-e e4
    - move iowa-c e5
    - move michigan-b e4
    - move michigan-d e4
    - dismount marlowe
    - dismount illinois-b
    - dismount illinois-e
    - dismount iowa-d
    - end
    - attack marlowe d2
    - roll 5
    - retreat tenn-guns-a
  undone:
    - attack illinois-b d2
    - roll 1
  checks:
    - "a311 6df8 29ad 1ec1 5c0d a149 4bea 3c2e 7adf 4770 4fd8 8b3a 45e7 bde7 086b 4662"
    - "9d34 6c5d a609 842c 955c 6745 6cd6 f0ad 0085 399f b140 7495 8827 c30a 1572 62a6"
    - "c6dd 6da1 e0a5 3c47 95aa b98f 5f62 0821 ad99 a5fa 5d34 710c 095e f486 9026 aa90"
    - "0398 3ac4 4ec7 2b59 c80f 974c 57e1 9202 11e5 ecb9 09bc 8efa 2b06 263a 7142 625a"
    - "7e1d d4ee d3b7 2436 db24 bea4 7265 d3c9 8a25 51e9 69c6 cf87 2af8 48c6 3a2f 81af"
    - "c627 3e74 61c6 3181 8992 cdae c9d8 13fa 2d25 09b7 709e 8f83 94cd 092c 5434 cb79"
    - "ba56 aa08 0083 57f0 98a7 d42f 21b4 f91f 1db4 4134 95a4 e0ac bd38 489b 4d7c 3d1f"
    - "6fc7 7c72 8b95 ac83 6f99 cd51 5fde 505d 979c df30 91df 9c59 6b20 4128 a00b e32c"
    - "3f44 fcc9 8145"
actions:
  - roll 9
  - roll 11
  - roll 1
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 2
  - roll 2
  - roll 2
  - join illinois marlowe
  - join wiard marlowe
  - join iowa marlowe
  - join michigan marlowe
  - move marlowe Ripley
  - move marlowe New-Albany
  - end
  - end
  - search marlowe Baldwyn
  - roll 2
  - move marlowe Pontotoc
  - move marlowe Houston
  - end
  - activate ala-cav
  - activate miss-cav
  - activate tenn-guns
  - activate ala-guns
  - activate georgia
  - join tenn-guns miss-cav
  - join ala-guns ala-cav
  - move georgia Okolona
  - move georgia Houston
  - move ala-cav Okolona
  - move ala-cav Houston
  - move miss-cav Pontotoc
  - move miss-cav Houston
  - wait miss-cav
  - wait ala-cav
  - end
  - roll 2
checks:
  - "6ead a68c e639 65cb ac5e cd48 2f2b 39d8 43fe cf2c 4dde 5c06 fdde 08df 08c8 f082"
  - "f831 eb34 dbd4 7f54 2cb5 ed64 6036 2e5a 3b21 9ebb f620 4bbc 4cc7 685a 416f 8122"
  - "2a90 1547 f80b 0cd7 3e21 63e1 01e9 4f3c 162c"
