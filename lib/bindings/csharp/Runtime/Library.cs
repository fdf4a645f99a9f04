using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>The native library that is running.</summary>
    public static unsafe class Library
    {
        public static string Version => Utf8.Copy(hm_version());

        public static IReadOnlyList<string> RuleSets() => Fetch.Names(i => hm_rule_set_name(i));
    }

    /// <summary>What may stand where a side could, as an actor or a viewer.</summary>
    public static class Actor
    {
        public const int Dice = HM_DICE, Umpire = HM_UMPIRE, Spectator = HM_SPECTATOR;
    }

    /// <summary>Lengths are micrometres, and angles hundredths of a degree from north.</summary>
    public static class Measure
    {
        public const int Inch = HM_INCH, Millimetre = HM_MILLIMETRE, Degree = HM_DEGREE,
                         FullTurn = HM_FULL_TURN;
    }

    /// <summary>A side, a unit or a place: by its index, its name or its record. A record goes
    /// by its name, as it may be from another game.</summary>
    public readonly struct Id
    {
        internal readonly int Index;
        internal readonly string? Name;

        Id(int index, string? name = null)
        {
            Index = index;
            Name = name;
        }

        public static implicit operator Id(int index) => new Id(index);
        public static implicit operator Id(string name) =>
            new Id(HM_NONE, Given(name, nameof(name)));
        public static implicit operator Id(Side side) => Given(side, nameof(side)).Name;
        public static implicit operator Id(Unit unit) => Given(unit, nameof(unit)).Name;
        public static implicit operator Id(Place place) => Given(place, nameof(place)).Name;
        public override string ToString() => Name ?? Index.ToString();
    }
}
