using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>One position, or one viewer's knowledge of it. It is immutable and equal by value.
    /// Disposing of it only frees its memory sooner than the collector would.</summary>
    public sealed unsafe class State : Position, IEquatable<State>, IDisposable
    {
        internal State(hm_state handle, Scenario scenario, Language? language) : base(language)
        {
            Handle = handle;
            Scenario = scenario;
            handle.Weigh(scenario.StateBytes);
        }

        public override hm_state Handle { get; }
        public override Scenario Scenario { get; }
        /// <summary>Whose view this is; <see cref="Actor.Umpire"/> for a whole state.</summary>
        public int Viewer => hm_state_viewer(Handle);

        private protected override Id Shown => Viewer;

        /// <summary>The state after an action.</summary>
        public State Apply(GameAction action) => Apply(action, hm_events.Null);
        public State Apply(string action) => Apply(ParseAction(action));

        /// <summary>The same, with what happened.</summary>
        public State Step(GameAction action, out IReadOnlyList<GameEvent> events)
        {
            using hm_events told = Scenario.NewEvents();
            State next = Apply(action, told);
            events = GameEvent.All(told, Language);
            return next;
        }

        public State Step(string action, out IReadOnlyList<GameEvent> events) =>
            Step(ParseAction(action), out events);

        public State Copy() => Snapshot();

        /// <summary>Rolls the die that is due, giving the action to apply.</summary>
        public GameAction Roll(Rng rng)
        {
            hm_action action;
            fixed (hm_rng* raw = &Given(rng, nameof(rng)).Raw)
                Must(hm_roll(&action, Handle, raw));
            return new GameAction(Scenario, action);
        }

        /// <summary>Draws evenly from the legal list, or rolls the die that is due.</summary>
        public GameAction Pick(Rng rng)
        {
            hm_action action;
            fixed (hm_rng* raw = &Given(rng, nameof(rng)).Raw)
                Must(hm_pick(&action, Handle, raw));
            return new GameAction(Scenario, action);
        }

        /// <summary>The end of a game that is played on at random.</summary>
        public State PlayOut(Rng rng)
        {
            State end = Snapshot();
            fixed (hm_rng* raw = &Given(rng, nameof(rng)).Raw)
                Must(hm_play_out(null, end.Handle, raw));
            return end;
        }

        /// <summary>A whole state that agrees with this view, its secrets drawn by lot.</summary>
        public State Guess(Rng rng)
        {
            State whole = Snapshot();
            fixed (hm_rng* raw = &Given(rng, nameof(rng)).Raw)
                Must(hm_state_guess(whole.Handle, Handle, raw));
            return whole;
        }

        /// <summary>Bytes for a network, which hold under one fingerprint.</summary>
        public byte[] Encode() =>
            Fetch.Bytes((bytes, size) => hm_state_encode(bytes, size, Handle));

        public static State Decode(Scenario scenario, byte[] bytes)
        {
            var error = hm_error.New();
            State state = Given(scenario, nameof(scenario)).Start();
            fixed (byte* first = Given(bytes, nameof(bytes)))
                state.Must(hm_state_decode(state.Handle, first, bytes.Length, &error), &error);
            return state;
        }

        public bool Equals(State? other) =>
            other is not null && other.Scenario.Fingerprint == Scenario.Fingerprint &&
            other.Hash == Hash && other.Viewer == Viewer;

        public override bool Equals(object? obj) => Equals(obj as State);
        public static bool operator ==(State? a, State? b) => Equals(a, b);
        public static bool operator !=(State? a, State? b) => !Equals(a, b);
        public override int GetHashCode() => Hash.GetHashCode();
        public void Dispose() => Handle.Dispose();

        State Apply(GameAction action, hm_events events)
        {
            var error = hm_error.New();
            hm_action raw = Scenario.Own(action);
            State next = Snapshot();
            Must(hm_apply(next.Handle, next.Handle, &raw, events, &error), &error);
            return next;
        }
    }

    /// <summary>A generator that gives the same numbers on every platform.</summary>
    public sealed unsafe class Rng
    {
        internal hm_rng Raw;

        /// <summary>Each stream of a seed is unrelated to the others.</summary>
        public Rng(ulong seed = 0, ulong stream = 0)
        {
            fixed (hm_rng* raw = &Raw)
                hm_rng_seed_stream(raw, seed, stream);
        }

        /// <summary>A number from 0 to `bound` - 1.</summary>
        public uint Below(uint bound)
        {
            fixed (hm_rng* raw = &Raw)
                return hm_rng_below(raw, bound);
        }

        /// <summary>The next 64 bits.</summary>
        public ulong Next()
        {
            fixed (hm_rng* raw = &Raw)
                return hm_rng_next(raw);
        }
    }
}
