// Odds, threats, routes, briefings and cards.
using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    public abstract unsafe partial class Position
    {
        /// <summary>What may come of an action, or of the roll that is due, within its phase. A
        /// view with secrets needs a number of `guesses`, and gets an estimate.</summary>
        public IReadOnlyList<Outcome> Odds(GameAction? action = null, int guesses = 0)
        {
            using hm_odds odds = FindOdds(action, guesses);
            return Fetch.List(hm_odds_count(odds), i =>
            {
                var outcome = hm_outcome.New();
                Must(hm_odds_get(&outcome, odds, i));
                return new Outcome(outcome, Language.Written(Language, (buffer, size, tongue) =>
                    hm_odds_summary_in(buffer, size, odds, i, tongue)));
            });
        }

        public IReadOnlyList<Outcome> Odds(string action, int guesses = 0) =>
            Odds(ParseAction(action), guesses);

        /// <summary>The dice and modifiers of an action's first roll, or of the roll that is due.
        /// </summary>
        public IReadOnlyList<GameEvent> Factors(GameAction? action = null, int guesses = 0)
        {
            if (action == null)
                return EventsOf(events => hm_roll_factors(events, Handle));
            using hm_odds odds = FindOdds(action, guesses);
            return EventsOf(events => hm_odds_factors(events, odds));
        }

        public IReadOnlyList<GameEvent> Factors(string action, int guesses = 0) =>
            Factors(ParseAction(action), guesses);

        /// <summary>The enemies that could attack a unit in their next turn, the worst first. The
        /// rest suppose it to be in another place, or at another point, or to face another way.
        /// </summary>
        public IReadOnlyList<Threat> Threats(
            Id unit, Id? place = null, Point? at = null, int? facing = null)
        {
            var error = hm_error.New();
            hm_threat_query query = Query(unit, facing);
            query.flags |= place == null && at == null ? 0u : HM_THREATS_ELSEWHERE;
            query.place = place == null ? HM_NONE : GetPlace(place.Value).Index;
            query.at = new hm_point { x = at?.X ?? 0, y = at?.Y ?? 0 };
            using hm_threats threats = NewThreats();
            return Fetch.List(Must(hm_threats_find(threats, Handle, &query, &error), &error), i =>
            {
                var threat = hm_threat.New();
                Must(hm_threats_get(&threat, threats, i));
                return new Threat(threat, Scenario);
            });
        }

        /// <summary>The danger to a unit at every place, or at spots so far apart all over the
        /// plane.</summary>
        public IReadOnlyList<Danger> Survey(Id unit, int? facing = null, int spacing = 0)
        {
            var error = hm_error.New();
            hm_threat_query query = Query(unit, facing);
            query.spacing = spacing;
            using hm_threats threats = NewThreats();
            return Fetch.List(Must(hm_threats_survey(threats, Handle, &query, &error), &error), i =>
            {
                var danger = hm_danger.New();
                Must(hm_threats_danger(&danger, threats, i));
                return new Danger(danger);
            });
        }

        /// <summary>Plans a unit's quickest way to the far place or point of a `move`.</summary>
        public Route Route(GameAction move)
        {
            var error = hm_error.New();
            hm_action wanted = Scenario.Own(move), first;
            using hm_events events = Scenario.NewEvents();
            int turns = Must(hm_route(&first, events, Handle, &wanted, &error), &error);
            GameAction? begins = first.actor == HM_NOBODY ? null : new GameAction(Scenario, first);
            return new Route(turns, begins, GameEvent.All(events, Language));
        }

        public Route Route(string move) => Route(ParseAction(move));

        /// <summary>The scenario's own rules; how a side may win; or the house rules that bear on
        /// a unit.</summary>
        public IReadOnlyList<GameEvent> Briefing() => Briefing(HM_OBJECT_GAME, 0);
        public IReadOnlyList<GameEvent> Briefing(Side side) =>
            Briefing(HM_OBJECT_SIDE, GetSide(side).Index);
        public IReadOnlyList<GameEvent> Briefing(Unit unit) =>
            Briefing(HM_OBJECT_UNIT, GetUnit(unit).Id);

        public Card Card(Id unit)
        {
            Unit found = GetUnit(unit);
            using hm_events causes = Scenario.NewEvents();
            var stats = new Dictionary<string, Stat>();
            var raw = hm_stat.New();
            int status;
            while ((status = hm_stat_get(&raw, causes, Handle, found.Id, stats.Count))
                   != HM_ERROR_ARGUMENT)
            {
                Must(status);
                string name = Utf8.Copy(raw.name);
                stats.Add(name, new Stat(raw, Scenario.Title("stats", name, Language),
                    Array.ConvertAll(GameEvent.All(causes, Language), cause => cause.ToString())));
            }
            return new Card(found, Scenario.Title("types", found.Type, Language), stats);
        }

        /// <summary>Those that a call writes; none if it is unavailable.</summary>
        private protected GameEvent[] EventsOf(Func<hm_events, int> fill)
        {
            using hm_events events = Scenario.NewEvents();
            return Found(fill(events)) ? GameEvent.All(events, Language) : Array.Empty<GameEvent>();
        }

        GameEvent[] Briefing(int kind, int index) =>
            EventsOf(events => hm_briefing(events, Handle, kind, index));

        hm_odds FindOdds(GameAction? action, int guesses)
        {
            var error = hm_error.New();
            var options = hm_odds_options.New();
            options.flags = HM_ODDS_ONE_PHASE;
            options.guesses = guesses;
            hm_action raw = action == null ? default : Scenario.Own(action);
            Must(hm_odds_new(out hm_odds odds, Scenario.Handle));
            int status = hm_odds_find(odds, Handle, action == null ? null : &raw, &options, &error);
            if (status < 0)
                odds.Dispose();
            Must(status, &error);
            return odds;
        }

        hm_threats NewThreats()
        {
            Must(hm_threats_new(out hm_threats threats, Scenario.Handle));
            return threats;
        }

        hm_threat_query Query(Id unit, int? facing)
        {
            var query = hm_threat_query.New();
            query.flags = facing == null ? 0u : HM_THREATS_FACING;
            query.unit = GetUnit(unit).Id;
            query.facing = facing ?? 0;
            return query;
        }
    }
}
