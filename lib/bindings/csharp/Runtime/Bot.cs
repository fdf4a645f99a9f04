using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>A computer player, which looks only at its own side's view. One thread may use it
    /// at a time.</summary>
    public sealed unsafe class Bot : IDisposable
    {
        readonly Scenario scenario;
        readonly Rng own;

        /// <summary>`name` is such as `random`, `easy`, `greedy` or `search:quick`. `weights` is
        /// the path of a file of them, as trained for a mod.</summary>
        public Bot(Scenario scenario, string name = "search", ulong seed = 0,
                   string? weights = null)
        {
            this.scenario = Given(scenario, nameof(scenario));
            Given(name, nameof(name));
            var error = hm_error.New();
            HorseMusketException.Check(
                hm_bot_new(out hm_bot bot, scenario.Handle, Utf8.Bytes(name), &error), &error);
            if (weights != null)
                HorseMusketException.Check(
                    hm_bot_load_weights(bot, Utf8.Bytes(weights), null, &error), &error);
            Handle = bot;
            own = new Rng(seed);
        }

        /// <summary>For the raw functions.</summary>
        public hm_bot Handle { get; }

        /// <summary>An action for the side to act. `rng` stands in for the bot's own.</summary>
        public GameAction Choose(Position position, Rng? rng = null) =>
            Hints(position, 1, rng)[0].Action;

        /// <summary>The actions that it likes, the best first.</summary>
        public IReadOnlyList<Hint> Hints(Position position, int count = 3, Rng? rng = null)
        {
            if (Given(position, nameof(position)).Scenario.Fingerprint != scenario.Fingerprint)
                throw new ArgumentException("The bot was made for another scenario.");
            position.RequireDecision();
            // C wants the very load that the bot was made from, where a game may have its own.
            using State? moved = position.Scenario == scenario ? null
                : State.Decode(scenario, Fetch.Bytes(
                    (bytes, size) => hm_state_encode(bytes, size, position.Handle)));
            fixed (hm_rng* raw = &(rng ?? own).Raw)
                HorseMusketException.Check(hm_bot_start(Handle, (moved ?? position).Handle, raw));
            HorseMusketException.Check(hm_bot_think(Handle, int.MaxValue));
            var hints = new List<Hint>();
            var hint = hm_hint.New();
            while (hints.Count < count && hm_bot_hint(&hint, Handle, hints.Count) == HM_OK)
                hints.Add(new Hint(hint, scenario));
            return hints;
        }

        public void Dispose() => Handle.Dispose();
    }
}
