// The answers to what an interface asks on a player's behalf.
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>What may come of an action, and how likely it is.</summary>
    public sealed class Outcome
    {
        internal Outcome(hm_outcome raw, string summary)
        {
            Numerator = raw.numerator;
            Denominator = raw.denominator;
            Exact = raw.exact != 0;
            Estimate = raw.guesses != 0;
            Summary = summary;
        }

        public ulong Numerator { get; }
        public ulong Denominator { get; }
        /// <summary>False for an estimate, or a fraction that 64 bits cannot hold.</summary>
        public bool Exact { get; }
        public bool Estimate { get; }
        public string Summary { get; }
        public double Probability => (double)Numerator / Denominator;
        public override string ToString() => $"{Numerator}/{Denominator} {Summary}";
    }

    /// <summary>One enemy's most harmful attack in its next turn.</summary>
    public sealed class Threat
    {
        internal Threat(hm_threat raw, Scenario scenario)
        {
            Unit = raw.unit;
            Verb = scenario.Verbs[raw.verb].Name;
            Place = Fetch.Index(raw.place);
            At = new Point(raw.at);
            Harm = Fetch.Index(raw.harm) / (double)HM_CERTAIN;
            Loss = Fetch.Index(raw.loss) / (double)HM_CERTAIN;
            NeedsLuck = (raw.flags & HM_THREAT_NEEDS_LUCK) != 0;
            Guessed = (raw.flags & HM_THREAT_GUESSED) != 0;
        }

        public int Unit { get; }
        public string Verb { get; }
        /// <summary>From which it would attack.</summary>
        public int? Place { get; }
        public Point At { get; }
        /// <summary>The chance of a hit, a retreat or worse; null if unknown.</summary>
        public double? Harm { get; }
        /// <summary>The chance that the unit is destroyed; likewise.</summary>
        public double? Loss { get; }
        /// <summary>The enemy must first roll a certain event.</summary>
        public bool NeedsLuck { get; }
        /// <summary>The view hides the enemy, so where it stands is a guess.</summary>
        public bool Guessed { get; }
    }

    /// <summary>The danger at one spot of a survey.</summary>
    public sealed class Danger
    {
        internal Danger(hm_danger raw)
        {
            Place = Fetch.Index(raw.place);
            At = new Point(raw.at);
            Width = raw.width;
            Enemies = Fetch.Index(raw.enemies);
            Unit = Fetch.Index(raw.unit);
            Harm = Fetch.Index(raw.harm) / (double)HM_CERTAIN;
        }

        public int? Place { get; }
        public Point At { get; }
        /// <summary>On the plane, of its square.</summary>
        public int Width { get; }
        /// <summary>How many could attack there; null if the unit could not stand there.</summary>
        public int? Enemies { get; }
        /// <summary>The most harmful of them.</summary>
        public int? Unit { get; }
        public double? Harm { get; }
    }

    /// <summary>A unit's quickest way to a far place.</summary>
    public sealed class Route
    {
        internal Route(int turns, GameAction? first, IReadOnlyList<GameEvent> events)
        {
            Turns = turns;
            First = first;
            Events = events;
        }

        public int Turns { get; }
        /// <summary>The legal action that begins it, if there is one now.</summary>
        public GameAction? First { get; }
        /// <summary>A move for each turn, and a note if it stops short.</summary>
        public IReadOnlyList<GameEvent> Events { get; }
    }

    /// <summary>A unit's figures as they are now.</summary>
    public sealed class Card
    {
        internal Card(Unit unit, string typeName, IReadOnlyDictionary<string, Stat> stats)
        {
            Unit = unit.Id;
            Type = unit.Type;
            TypeName = typeName;
            Stats = stats;
        }

        public int Unit { get; }
        public string Type { get; }
        public string TypeName { get; }
        /// <summary>By keyword. There is always a `move` and a `range`.</summary>
        public IReadOnlyDictionary<string, Stat> Stats { get; }
    }

    /// <summary>One figure of a unit.</summary>
    public sealed class Stat
    {
        internal Stat(hm_stat raw, string title, IReadOnlyList<string> modifiers)
        {
            Title = title;
            Base = raw.@base;
            Value = raw.value;
            Type = (ValueKind)raw.type;
            Modifiers = modifiers;
        }

        public string Title { get; }
        /// <summary>What an ordinary unit of its type has.</summary>
        public int Base { get; }
        public int Value { get; }
        /// <summary>A number, a signed one, or a length in micrometres.</summary>
        public ValueKind Type { get; }
        /// <summary>What leads from the base to the value.</summary>
        public IReadOnlyList<string> Modifiers { get; }
    }

    /// <summary>An action that a bot has in mind.</summary>
    public sealed class Hint
    {
        internal Hint(hm_hint raw, Scenario scenario)
        {
            Action = new GameAction(scenario, raw.action);
            Gain = raw.gain;
            Trials = raw.trials;
        }

        public GameAction Action { get; }
        /// <summary>Over the best rated action; a win is 10,000.</summary>
        public int Gain { get; }
        /// <summary>How many lines of play the gain rests on.</summary>
        public int Trials { get; }
        public override string ToString() => Action.Text;
    }
}
