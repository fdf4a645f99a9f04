format: 1
kind: save
revision: 1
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
  step: {to-act: Union, phase: battle, turn: 4}
  campaign: {battles: 1, battle-at: Pittsboro, attacker: Union, figures: [222, 202]}
  sides:
    Union: {railroads-wrecked: 10, artillery-by-rail: 10, victory-points: 10}
  units:
    marlowe: {status: in-play, side: Union, type: brigade-headquarters, at: Pittsboro, engaged: yes, came-from: Houston, points-planned: 2, points-spent: 2, points: 2, arrived: yes}
    illinois: {status: in-play, side: Union, type: cavalry-headquarters, at: Pittsboro, with: marlowe, engaged: yes}
    illinois-a: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    illinois-b: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    illinois-c: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    illinois-d: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    illinois-e: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    iowa: {status: in-play, side: Union, type: cavalry-headquarters, at: Pittsboro, with: marlowe, engaged: yes}
    iowa-a: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    iowa-b: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    iowa-c: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    iowa-d: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    iowa-e: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    michigan: {status: in-play, side: Union, type: cavalry-headquarters, at: Pittsboro, with: marlowe, engaged: yes}
    michigan-a: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    michigan-b: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    michigan-c: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    michigan-d: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    michigan-e: {status: in-play, side: Union, type: squadron, at: Pittsboro, with: marlowe, engaged: yes}
    wiard: {status: in-play, side: Union, type: battery-headquarters, at: Pittsboro, with: marlowe, engaged: yes}
    wiard-a: {status: in-play, side: Union, type: wiard-section, at: Pittsboro, with: marlowe, engaged: yes}
    wiard-b: {status: in-play, side: Union, type: wiard-section, at: Pittsboro, with: marlowe, engaged: yes}
    wiard-c: {status: in-play, side: Union, type: wiard-section, at: Pittsboro, with: marlowe, engaged: yes}
    miss-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Pittsboro, active: yes, endurance-used: 1, engaged: yes, came-from: Grenada, points-planned: 2, points-spent: 2, points: 2}
    miss-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    miss-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    miss-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    miss-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    miss-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    arkansas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Oxford, points-planned: 1, points-spent: 1, points: 1}
    arkansas-a: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-b: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-c: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-d: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    arkansas-e: {status: in-play, side: Confederacy, type: company, at: Oxford, with: arkansas}
    tenn-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    tenn-guns-a: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    tenn-guns-b: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    ala-cav: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-cav-a: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-cav-b: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-cav-c: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-cav-d: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-cav-e: {status: in-play, side: Confederacy, type: squadron, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    alabama8: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Tupelo, points-planned: 1, points-spent: 1, points: 1}
    alabama8-a: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-b: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-c: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-d: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    alabama8-e: {status: in-play, side: Confederacy, type: company, at: Tupelo, with: alabama8}
    ala-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-guns-a: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    ala-guns-b: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 2, engaged: yes}
    georgia: {status: in-play, side: Confederacy, type: infantry-headquarters, at: West Point, points-planned: 1, points-spent: 1, points: 1}
    georgia-a: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-b: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-c: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-d: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    georgia-e: {status: in-play, side: Confederacy, type: company, at: West Point, with: georgia}
    texas: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson, points-planned: 1, points-spent: 1, points: 1}
    texas-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    texas-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: texas}
    kentucky: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Jackson, points-planned: 1, points-spent: 1, points: 1}
    kentucky-a: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-b: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-c: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-d: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    kentucky-e: {status: in-play, side: Confederacy, type: squadron, at: Jackson, with: kentucky}
    miss-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Pittsboro, with: miss-cav, active: yes, engaged: yes}
    miss-guns-a: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, engaged: yes}
    miss-guns-b: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, engaged: yes}
    mississippi: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Jackson, points-planned: 1, points-spent: 1, points: 1}
    mississippi-a: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-b: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-c: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-d: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    mississippi-e: {status: in-play, side: Confederacy, type: company, at: Jackson, with: mississippi}
    carolina: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian, points-planned: 1, points-spent: 1, points: 1}
    carolina-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    carolina-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: carolina}
    virginia: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: Meridian, points-planned: 1, points-spent: 1, points: 1}
    virginia-a: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-b: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-c: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-d: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    virginia-e: {status: in-play, side: Confederacy, type: squadron, at: Meridian, with: virginia}
    fla-guns: {status: in-play, side: Confederacy, type: battery-headquarters, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    fla-guns-a: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    fla-guns-b: {status: in-play, side: Confederacy, type: section, at: Pittsboro, with: miss-cav, active: yes, endurance-used: 1, engaged: yes}
    alabama2: {status: in-play, side: Confederacy, type: infantry-headquarters, at: Meridian, points-planned: 1, points-spent: 1, points: 1}
    alabama2-a: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-b: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-c: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-d: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    alabama2-e: {status: in-play, side: Confederacy, type: company, at: Meridian, with: alabama2}
    louisiana: {status: in-play, side: Confederacy, type: cavalry-headquarters, at: McComb, points-planned: 1, points-spent: 1, points: 1}
    louisiana-a: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-b: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-c: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-d: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    louisiana-e: {status: in-play, side: Confederacy, type: squadron, at: McComb, with: louisiana}
    cadets: {status: in-play, side: Confederacy, type: cadets, at: Gunn, points-planned: 1, points-spent: 1, points: 1}
  boxes:
    Artesia: {rail-points: 30}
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
    Holly Springs: {rail-points: 10}
    Jackson: {rail-points: 100, supplies: yes}
    Macon: {rail-points: 10, supplies: yes}
    McComb: {rail-points: 10}
    Meridian: {rail-points: 100, supplies: yes, supply-value: 10}
    Morton: {rail-points: 25}
    Newton: {rail-points: 40, supplies: yes, supply-value: 50}
    Okolona: {cut: yes, raiders: yes, searched: yes}
    Osyka: {rail-points: 10, supplies: yes, supply-value: 60}
    Oxford: {rail-points: 50}
    Quitman: {rail-points: 10}
    Scooba: {rail-points: 10}
    Tupelo: {rail-points: 50, enemy: infantry, enemy-strength: weaker}
    Water Valley: {rail-points: 10}
    West Point: {rail-points: 50, enemy: infantry, enemy-strength: weaker}
    Winona: {rail-points: 10}
subgame:
  step: 72
  revision: 1
  seed: "3004519917322898521"
  scenario:
    format: 1
    rules: checkerboard
    name: Battle 1 at Pittsboro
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
          - id: ala-cav
            type: cavalry
          - id: ala-cav-a
            type: cavalry
          - id: ala-cav-b
            type: cavalry
          - id: ala-cav-c
            type: cavalry
          - id: ala-cav-d
            type: cavalry
          - id: ala-cav-e
            type: cavalry
          - id: ala-guns
            type: infantry
          - id: ala-guns-a
            type: artillery
          - id: ala-guns-b
            type: artillery
          - id: miss-guns
            type: infantry
          - id: miss-guns-a
            type: artillery
          - id: miss-guns-b
            type: artillery
          - id: fla-guns
            type: infantry
          - id: fla-guns-a
            type: artillery
          - id: fla-guns-b
            type: artillery
    standalone: true
    data:
      types:
        infantry:
          arm: infantry
          move: 1
          range: 2
          dice: 1
          symbol: I
          prefix: inf
        cavalry:
          arm: cavalry
          move: 2
          range: 1
          dice: 2
          symbol: C
          prefix: cav
          dismounts-as: infantry
        artillery:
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
          arm: infantry
          move: 2
          range: 2
          dice: 1
          symbol: i
          prefix: linf
        light-cavalry:
          arm: cavalry
          move: 3
          range: 1
          dice: 1
          symbol: c
          prefix: lcav
          dismounts-as: infantry
        light-artillery:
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
      terrain:
        woods:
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
          symbol: "^"
          colour: "#c4a86a"
          defence: -1
          blocks-fire: true
          raises-guns: true
          advance: true
        town:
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
          symbol: "-"
          colour: "#9cc7e4"
          water: true
          stops-movement: true
          silences-guns: true
          attack: -1
        river:
          symbol: "~"
          colour: "#5b9bd0"
          water: true
          barred-to:
            - infantry
            - cavalry
            - artillery
            - command
        bridge:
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
    step: {to-act: Union, phase: attack, turn: 2}
    turn: {active: Union, first: Union}
    sides:
      Union: {headquarters: d8}
      Confederacy: {headquarters: d1}
    units:
      marlowe: {status: in-play, side: Union, type: cavalry, at: e7}
      illinois: {status: in-play, side: Union, type: cavalry, at: f7, moved: yes}
      illinois-a: {status: in-play, side: Union, type: cavalry, at: a5, moved: yes}
      illinois-b: {status: in-play, side: Union, type: cavalry, at: b4, moved: yes, attacked: yes}
      illinois-c: {status: in-play, side: Union, type: cavalry, at: b4, moved: yes, attacked: yes}
      illinois-d: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      illinois-e: {status: in-play, side: Union, type: cavalry, at: b4, moved: yes}
      iowa: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      iowa-a: {status: in-play, side: Union, type: cavalry, at: a5, moved: yes}
      iowa-b: {status: in-play, side: Union, type: cavalry, at: e7}
      iowa-c: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      iowa-d: {status: in-play, side: Union, type: cavalry, at: a5, moved: yes}
      iowa-e: {status: in-play, side: Union, type: cavalry, at: f7, moved: yes}
      michigan: {status: in-play, side: Union, type: cavalry, at: a5, moved: yes}
      michigan-a: {status: in-play, side: Union, type: cavalry, at: e7}
      michigan-b: {status: in-play, side: Union, type: cavalry, at: e4, moved: yes}
      michigan-c: {status: in-play, side: Union, type: cavalry, at: e7}
      michigan-d: {status: in-play, side: Union, type: cavalry, at: b4, moved: yes}
      michigan-e: {status: in-play, side: Union, type: cavalry, at: f7, moved: yes}
      wiard: {status: in-play, side: Union, type: infantry, at: d8}
      wiard-a: {status: in-play, side: Union, type: artillery, at: c8}
      wiard-b: {status: in-play, side: Union, type: artillery, at: c8}
      wiard-c: {status: in-play, side: Union, type: artillery, at: c8}
      miss-cav: {status: in-play, side: Confederacy, type: cavalry, at: e2}
      miss-cav-a: {status: in-play, side: Confederacy, type: cavalry, at: b3}
      miss-cav-b: {status: in-play, side: Confederacy, type: cavalry, at: a4}
      miss-cav-c: {status: in-play, side: Confederacy, type: cavalry, at: b3}
      miss-cav-d: {status: in-play, side: Confederacy, type: cavalry, at: e2}
      miss-cav-e: {status: in-play, side: Confederacy, type: cavalry, at: e2}
      tenn-guns: {status: in-play, side: Confederacy, type: infantry, at: d2}
      tenn-guns-a: {status: in-play, side: Confederacy, type: artillery, at: e1}
      tenn-guns-b: {status: in-play, side: Confederacy, type: artillery, at: e1}
      ala-cav: {status: in-play, side: Confederacy, type: cavalry, at: a4}
      ala-cav-a: {status: lost, side: Confederacy, type: cavalry}
      ala-cav-b: {status: in-play, side: Confederacy, type: cavalry, at: a4}
      ala-cav-c: {status: in-play, side: Confederacy, type: cavalry, at: b3}
      ala-cav-d: {status: in-play, side: Confederacy, type: cavalry, at: e2}
      ala-cav-e: {status: in-play, side: Confederacy, type: cavalry, at: a4}
      ala-guns: {status: in-play, side: Confederacy, type: infantry, at: d2}
      ala-guns-a: {status: in-play, side: Confederacy, type: artillery, at: e1}
      ala-guns-b: {status: in-play, side: Confederacy, type: artillery, at: c2}
      miss-guns: {status: in-play, side: Confederacy, type: infantry, at: d2}
      miss-guns-a: {status: in-play, side: Confederacy, type: artillery, at: c2}
      miss-guns-b: {status: in-play, side: Confederacy, type: artillery, at: e1}
      fla-guns: {status: in-play, side: Confederacy, type: infantry, at: d2}
      fla-guns-a: {status: in-play, side: Confederacy, type: artillery, at: c2}
      fla-guns-b: {status: in-play, side: Confederacy, type: artillery, at: c2}
    squares:
      a4: {terrain: hill}
      c4: {terrain: woods}
      f4: {terrain: hill}
      h4: {terrain: woods}
      f5: {terrain: woods}
      c6: {terrain: woods}
      e6: {terrain: hill}
      h6: {terrain: hill}
  actions:
    - terrain hill e6
    - terrain hill a4
    - terrain hill h6
    - terrain woods c4
    - terrain woods f5
    - terrain woods h4
    - terrain woods c6
    - terrain hill f4
    - headquarters d8
    - headquarters d1
    - place wiard d8
    - place wiard-b c8
    - place wiard-c c8
    - place wiard-a c8
    - place illinois-d e8
    - place iowa-c e8
    - place michigan-b e8
    - place iowa e8
    - place illinois-e b8
    - place illinois-b b8
    - place michigan-d b8
    - place illinois-c b8
    - place michigan-c f8
    - place marlowe f8
    - place iowa-b f8
    - place michigan-a f8
    - place iowa-d a8
    - place illinois-a a8
    - place iowa-a a8
    - place michigan a8
    - place michigan-e g8
    - place iowa-e g8
    - place illinois g8
    - place fla-guns d1
    - place ala-guns d1
    - place tenn-guns d1
    - place miss-guns d1
    - place fla-guns-a c1
    - place fla-guns-b c1
    - place ala-guns-b c1
    - place miss-guns-a c1
    - place miss-guns-b e1
    - place tenn-guns-b e1
    - place ala-guns-a e1
    - place tenn-guns-a e1
    - place miss-cav-d f1
    - place ala-cav-d f1
    - place miss-cav-e f1
    - place miss-cav f1
    - place miss-cav-c b1
    - place ala-cav-c b1
    - place miss-cav-a b1
    - place ala-cav-a b1
    - place ala-cav a1
    - place miss-cav-b a1
    - place ala-cav-e a1
    - place ala-cav-b a1
    - move illinois-d e6
    - move iowa e6
    - move iowa-c e6
    - move michigan-b e6
    - move michigan-d b6
    - move illinois-c b6
    - move illinois-b b6
    - move illinois-e b6
    - move michigan a6
    - move iowa-d a6
    - move iowa-a a6
    - move illinois-a a6
    - move iowa-b e7
    - move marlowe e7
    - move michigan-c e7
    - move michigan-a e7
    - end
    - end
    - move miss-cav-b a3
    - move ala-cav a3
    - move ala-cav-e a3
    - move ala-cav-b a3
    - move ala-cav-c b3
    - move ala-cav-a b3
    - move miss-cav-a b3
    - move miss-cav-c b3
    - move miss-cav e2
    - move ala-cav-d e2
    - move miss-cav-e e2
    - move miss-cav-d e2
    - move fla-guns d2
    - move miss-guns d2
    - move ala-guns d2
    - move tenn-guns d2
    - move fla-guns-a c2
    - move ala-guns-b c2
    - move fla-guns-b c2
    - move miss-guns-a c2
    - end
    - advance miss-cav-b a4
    - advance ala-cav a4
    - advance ala-cav-e a4
    - advance ala-cav-b a4
    - end
    - end
    - move illinois-e b4
    - move michigan-d b4
    - move illinois-c b4
    - move illinois-b b4
    - move iowa-d a5
    - move michigan a5
    - move illinois-a a5
    - move iowa-a a5
    - move illinois f7
    - move iowa-e f7
    - move michigan-e f7
    - move iowa-c e4
    - move illinois-d e4
    - move iowa e4
    - move michigan-b e4
    - end
    - attack illinois-c b3
    - roll 4
    - roll 1
    - attack illinois-b b3
    - roll 6
    - roll 3
    - remove ala-cav-a
  undone:
    - attack michigan-d b3
    - roll 3
  checks:
    - "94e6 505a 62b9 7252 24ff ed17 6128 78e2 ec29 b8ba 0cc4 d59e 08c6 5c3c 518c 8b4d"
    - "d27e 46ca 5a5c 953f 8bed 6508 8a19 131f 4fda 5c81 b6ec 4ca2 d742 3dd1 917b cb27"
    - "31eb 977e d5c9 7c8d 376b 0f4e a920 0979 8120 3adc 6bb9 a4d0 6b23 bd7d 300e d06f"
    - "6f7c 86a5 9e76 6643 e86b 50fe 8858 81d2 8e06 f375 47a6 80dd 2988 bd05 6801 0f57"
    - "084a b5d8 0bbe 6fbc 1444 8e24 0121 8c35 7c9d b8b7 7870 8908 a0cf 794d a681 80c3"
    - "79ef f8d3 02d1 9006 b674 7242 56de 1b78 591f 5640 5eff ef1b 213e 1e2b 281b 2f8c"
    - "d9c6 9e28 5f68 78bd c3c5 c7f3 0ed8 da4d 4856 822b 6b20 0be9 115d defb 437b 5de5"
    - "c983 897a 3b2b 0f21 e3cb dbbb 093f 0fac 1503 3be1 017e 668f 7aa6"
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
  - join iowa marlowe
  - join michigan marlowe
  - join illinois marlowe
  - join wiard marlowe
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
  - activate fla-guns
  - join ala-guns ala-cav
  - join tenn-guns miss-cav
  - move ala-cav Okolona
  - move fla-guns De-Kalb
  - move ala-cav West-Point
  - move ala-cav Starkville
  - move fla-guns Philadelphia
  - move fla-guns Louisville
  - move miss-cav Sarepta
  - move miss-cav Pittsboro
  - end
  - search marlowe Sarepta
  - roll 2
  - move marlowe Okolona
  - collect marlowe
  - end
  - activate miss-guns
  - entrain miss-guns
  - move ala-cav Louisville
  - move ala-cav Bankston
  - move miss-cav Bellefontaine
  - move miss-cav Bankston
  - move miss-guns Canton
  - move miss-guns Durant
  - move ala-cav Winona
  - move miss-guns Winona
  - move fla-guns Bankston
  - move miss-cav Winona
  - move fla-guns Winona
  - detrain miss-guns
  - end
  - search marlowe Pontotoc
  - roll 3
  - move marlowe Houston
  - move marlowe Pittsboro
  - end
  - join miss-guns miss-cav
  - join ala-cav miss-cav
  - join fla-guns miss-cav
  - move miss-cav Grenada
  - move miss-cav Pittsboro
  - end
  - roll 5
checks:
  - "6ead a68c e639 65cb ac5e cd48 2f2b 39d8 43fe cf2c 4dde 88d6 88bf 66f0 08c8 f082"
  - "f831 eb34 dbd4 7f54 2cb5 ed64 6036 2e5a 3b21 9ebb f620 4bbc ac90 85a5 a138 8bef"
  - "d6e6 b4b9 4417 200b 9d44 cf51 1e16 d7c6 66b6 ac7a a190 8ea9 68e0 15a3 3964 bc39"
  - "13f5 927b 3a17 4e2f e60c 1e6f 7732 348a 7971 9c8b ceb8 1a23 e382 52f1 ea32 71de"
  - "d2ef 8645 0b6d 8bfa 0430 22d9 8705 8ba3"
