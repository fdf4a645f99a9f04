// Whose decision it is, and what may be done.
using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>The questions that both a <see cref="State"/> and a <see cref="Game"/> answer. A
    /// game answers of its whole state: ask a <see cref="View"/> to keep secrets.</summary>
    public abstract unsafe partial class Position
    {
        private protected Position(Language? language) => Language = language;

        /// <summary>For the raw functions.</summary>
        public abstract hm_state Handle { get; }
        public abstract Scenario Scenario { get; }
        /// <summary>Of its messages; null for English.</summary>
        public Language? Language { get; }

        /// <summary>A side, <see cref="Actor.Dice"/>, or null once the game is over.</summary>
        public int? ToAct => Fetch.Index(hm_to_act(Handle));
        /// <summary>From 1; 0 during set-up.</summary>
        public int Turn => hm_turn(Handle);
        public string Phase => Keeping(Utf8.Copy(hm_phase(Handle)));
        /// <summary>The same on every platform.</summary>
        public ulong Hash => hm_state_hash(Handle);

        /// <summary>Null once the game is over.</summary>
        public Prompt? Prompt
        {
            get
            {
                var raw = hm_prompt.New();
                return Found(hm_prompt_get(&raw, Handle)) ? new Prompt(raw, Language) : null;
            }
        }

        /// <summary>Null while the game goes on.</summary>
        public Result? Result
        {
            get
            {
                var raw = hm_result.New();
                return Found(hm_result_get(&raw, Handle)) ? new Result(raw, Language) : null;
            }
        }

        /// <summary>The legal actions; a sample of them if the scenario is sampled.</summary>
        public IReadOnlyList<GameAction> Legal => LegalFor();

        /// <summary>Those of one unit, of one verb, or of both.</summary>
        public IReadOnlyList<GameAction> LegalFor(Id? unit = null, string? verb = null)
        {
            Scenario scenario = Scenario;
            int id = unit == null ? HM_NONE : GetUnit(unit.Value).Id;
            int kind = verb == null ? HM_NONE : hm_verb_find(scenario.Handle, Utf8.Bytes(verb));
            if (verb != null && kind == HM_NONE)
                throw Missing("verb", verb);
            for (int room = 64;;)
            {
                var raw = new hm_action[room];
                int count;
                fixed (hm_action* first = raw)
                    count = hm_legal_for(first, room, Handle, id, kind);
                if (count <= room)
                    return Fetch.List(count, i => new GameAction(scenario, raw[i]));
                room = count;
            }
        }

        /// <summary>Reads an action's text, without judging whether it is legal.</summary>
        public GameAction ParseAction(string text)
        {
            var error = hm_error.New();
            hm_action action;
            Given(text, nameof(text));
            Must(hm_action_parse(&action, Handle, Utf8.Bytes(text), &error), &error);
            return new GameAction(Scenario, action);
        }

        /// <summary>Why the rules refuse an action, or null if it is legal.</summary>
        public IllegalActionException? Check(GameAction action)
        {
            var error = hm_error.New();
            hm_action raw = Scenario.Own(action);
            int status = hm_check(Handle, &raw, &error);
            if (status == HM_ERROR_ILLEGAL)
                return (IllegalActionException)HorseMusketException.From(&error, Language);
            Must(status, &error);
            return null;
        }

        public IllegalActionException? Check(string action) => Check(ParseAction(action));
        public bool IsLegal(GameAction action) => Check(action) == null;

        /// <summary>False too for a text that is no action.</summary>
        public bool IsLegal(string action)
        {
            hm_action raw;
            Given(action, nameof(action));
            return hm_action_parse(&raw, Handle, Utf8.Bytes(action), null) == HM_OK
                && IsLegal(new GameAction(Scenario, raw));
        }

        /// <summary>The legal action most like one that is wanted, as for a dragged unit.</summary>
        public GameAction Nearest(GameAction action)
        {
            var error = hm_error.New();
            hm_action wanted = Scenario.Own(action), found;
            Must(hm_nearest(&found, Handle, &wanted, &error), &error);
            return new GameAction(Scenario, found);
        }

        public GameAction Nearest(string action) => Nearest(ParseAction(action));

        /// <summary>What a side, or <see cref="Actor.Spectator"/>, may know.</summary>
        public State View(Id side)
        {
            int viewer = ViewerOf(side);
            State view = Snapshot();
            Must(hm_state_view(view.Handle, view.Handle, viewer));
            return view;
        }

        /// <summary>A picture, with its legend. A game draws only what its viewer sees.</summary>
        public string Svg(Language? language = null)
        {
            using State shown = View(Shown);
            return Language.Written(language ?? Language, (text, size, raw) =>
                hm_state_svg_in(text, size, shown.Handle, hm_events.Null, null, raw));
        }

        /// <summary>The same as lines for a terminal.</summary>
        public string Text(Language? language = null)
        {
            using State shown = View(Shown);
            return Language.Written(language ?? Language, (text, size, raw) =>
                hm_state_text_in(text, size, shown.Handle, null, raw));
        }

        /// <summary>The same as the line protocol gives it. Secret actions leave out `legal`.
        /// </summary>
        public string Json()
        {
            using State shown = View(Shown);
            int count = hm_legal(null, 0, shown.Handle);
            if (count < 0)
                return Utf8.Written((text, size) =>
                    hm_state_json(text, size, shown.Handle, null, 0));
            var legal = new hm_action[count + 1]; // an empty array would be fixed as NULL
            return Utf8.Written((text, size) =>
            {
                fixed (hm_action* first = legal)
                    return hm_state_json(text, size, shown.Handle, first,
                                         hm_legal(first, count, shown.Handle));
            });
        }

        public override string ToString() => Text();

        /// <summary>Whose view is drawn.</summary>
        private protected abstract Id Shown { get; }

        internal void RequireDecision()
        {
            if (!(ToAct >= 0))
                throw HorseMusketException.Of(
                    HM_ERROR_UNAVAILABLE, ToAct == null ? "the game is over" : "a die is due");
        }

        private protected State Snapshot()
        {
            Must(hm_state_clone(out hm_state copy, Handle));
            return new State(copy, Scenario, Language);
        }

        private protected int ViewerOf(Id side) =>
            side.Index is Actor.Umpire or Actor.Spectator ? side.Index : GetSide(side).Index;

        private protected int Must(int status, hm_error* error = null) =>
            HorseMusketException.Check(status, error, Language);

        private protected bool Found(int status) =>
            status != HM_ERROR_UNAVAILABLE && Must(status) >= 0;

        /// <summary>Keeps the collector from this position until what it lent is copied.</summary>
        private protected T Keeping<T>(T copied) where T : class
        {
            GC.KeepAlive(this);
            return copied;
        }

        static HorseMusketException Missing(string kind, object name) =>
            HorseMusketException.Of(HM_ERROR_ARGUMENT, $"there is no {kind} '{name}'");
    }
}
