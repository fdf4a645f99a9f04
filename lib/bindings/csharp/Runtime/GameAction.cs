using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>A kind of action.</summary>
    public sealed class Verb
    {
        internal readonly int RoleBits;

        internal unsafe Verb(hm_scenario scenario, int index)
        {
            var raw = hm_verb.New();
            HorseMusketException.Check(hm_verb_get(&raw, scenario, index));
            Name = Utf8.Copy(raw.name);
            Usage = Utf8.Copy(raw.usage);
            Help = Utf8.Copy(raw.help);
            Intent = (Intent)raw.intent;
            var roles = new Role[raw.role_count];
            for (int i = 0; i < roles.Length; i++)
            {
                roles[i] = (Role)raw.roles[i];
                RoleBits |= 1 << raw.roles[i];
            }
            Roles = roles;
            Choices = Fetch.Names(i => hm_verb_word(scenario, index, HM_ROLE_CHOICE, i));
            Variants = Fetch.Names(i => hm_verb_word(scenario, index, HM_ROLE_VARIANT, i));
        }

        public string Name { get; }
        /// <summary>The form of its text, such as `move UNIT PLACE`.</summary>
        public string Usage { get; }
        public string Help { get; }
        public Intent Intent { get; }
        public IReadOnlyList<Role> Roles { get; }
        /// <summary>The words that its choice may be.</summary>
        public IReadOnlyList<string> Choices { get; }
        public IReadOnlyList<string> Variants { get; }
        public override string ToString() => Name;
    }

    /// <summary>One step of a game. A part that its verb does not have is null. It is not
    /// called Action, as that would clash with <see cref="System.Action"/>.</summary>
    public sealed unsafe class GameAction : IEquatable<GameAction>
    {
        readonly hm_action raw;

        /// <summary>Wraps what a raw function gave.</summary>
        public GameAction(Scenario scenario, hm_action raw)
        {
            Scenario = Given(scenario, nameof(scenario));
            this.raw = raw;
        }

        public Scenario Scenario { get; }
        /// <summary>For the raw functions.</summary>
        public hm_action Raw => raw;
        /// <summary>A side, or one of <see cref="HorseMusket.Actor"/>.</summary>
        public int Actor => raw.actor;
        public string Verb => Scenario.Verbs[raw.verb].Name;
        public Intent Intent => Scenario.Verbs[raw.verb].Intent;
        public int? Unit => Part(Role.Unit, raw.unit);
        public int? Target => Part(Role.Target, raw.target);
        public int? Place => Part(Role.Place, raw.place);
        public Point? Point => Has(Role.Point) ? new Point(raw.point) : (Point?)null;
        public int? Facing => Part(Role.Facing, raw.facing);
        public int? Distance => Part(Role.Distance, raw.distance);
        public int? Count => Part(Role.Count, raw.count);
        public string? Choice =>
            Has(Role.Choice) ? Scenario.Verbs[raw.verb].Choices[raw.choice] : null;
        public string? Variant =>
            Has(Role.Variant) ? Scenario.Verbs[raw.verb].Variants[raw.variant] : null;

        /// <summary>Such as `move gun1 d4`.</summary>
        public string Text => Utf8.Written((buffer, size) =>
        {
            fixed (hm_action* action = &raw)
                return hm_action_text(buffer, size, Scenario.Handle, action);
        });

        /// <summary>The same but for some parts, as when a unit is dragged.</summary>
        public GameAction With(int? unit = null, int? target = null, int? place = null,
                               Point? point = null, int? facing = null, int? distance = null,
                               int? count = null)
        {
            hm_action changed = raw;
            Set(ref changed.unit, Role.Unit, unit);
            Set(ref changed.target, Role.Target, target);
            Set(ref changed.place, Role.Place, place);
            Set(ref changed.point.x, Role.Point, point?.X);
            Set(ref changed.point.y, Role.Point, point?.Y);
            Set(ref changed.facing, Role.Facing, facing);
            Set(ref changed.distance, Role.Distance, distance);
            Set(ref changed.count, Role.Count, count);
            return new GameAction(Scenario, changed);
        }

        /// <summary>A few bytes, for a network.</summary>
        public byte[] Encode() => Fetch.Bytes((bytes, size) =>
        {
            fixed (hm_action* action = &raw)
                return hm_action_encode(bytes, size, Scenario.Handle, action);
        });

        public static GameAction Decode(Scenario scenario, byte[] bytes)
        {
            var error = hm_error.New();
            hm_action action;
            Given(scenario, nameof(scenario));
            fixed (byte* first = Given(bytes, nameof(bytes)))
                HorseMusketException.Check(
                    hm_action_decode(&action, scenario.Handle, first, bytes.Length, &error),
                    &error);
            return new GameAction(scenario, action);
        }

        public bool Equals(GameAction? other)
        {
            if (other is null || other.Scenario.Fingerprint != Scenario.Fingerprint)
                return false;
            fixed (hm_action* mine = &raw, theirs = &other.raw)
                for (int i = 0; i < sizeof(hm_action) / sizeof(int); i++)
                    if (((int*)mine)[i] != ((int*)theirs)[i])
                        return false;
            return true;
        }

        public override bool Equals(object? obj) => Equals(obj as GameAction);
        public static bool operator ==(GameAction? a, GameAction? b) => Equals(a, b);
        public static bool operator !=(GameAction? a, GameAction? b) => !Equals(a, b);

        public override int GetHashCode()
        {
            int hash = 0;
            fixed (hm_action* mine = &raw)
                for (int i = 0; i < sizeof(hm_action) / sizeof(int); i++)
                    hash = unchecked(hash * 31 + ((int*)mine)[i]);
            return hash;
        }

        public override string ToString() => Text;

        bool Has(Role role) => (Scenario.Verbs[raw.verb].RoleBits & 1 << (int)role) != 0;
        int? Part(Role role, int value) => Has(role) ? value : (int?)null;

        void Set(ref int field, Role role, int? value)
        {
            if (value != null && !Has(role))
                throw new ArgumentException($"'{Verb}' has no part {role}.");
            field = value ?? field;
        }
    }
}
