using System;
using System.Collections.Generic;
using System.Text;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>A game with its players, its dice and its history. Dice and bots act by themselves
    /// until a person is awaited. One thread may use it at a time.</summary>
    public sealed unsafe class Game : Position, IDisposable
    {
        readonly string players;
        readonly bool manualDice;
        readonly int outerViewer;
        Scenario? scenario;
        hm_events? buffer;
        Id viewer;

        /// <summary>Begins a bundled scenario or a file, or resumes a save.</summary>
        /// <param name="source">A bundled name or a path.</param>
        /// <param name="seed">Null for a save's own, or else a random one.</param>
        /// <param name="players">`human` or a bot's name: one for all, or one for each side with
        /// commas between.</param>
        /// <param name="overrides">YAML or JSON to lay over the scenario.</param>
        /// <param name="manualDice">Whether each die is played as a person's action is.</param>
        /// <param name="language">Of its messages.</param>
        /// <param name="auto">False to take each step yourself, as in a frame loop.</param>
        /// <param name="viewer">Whose knowledge is told and drawn; by default the umpire's.</param>
        public Game(string source, ulong? seed = null, string players = "human",
                    string? overrides = null, bool manualDice = false, Language? language = null,
                    bool auto = true, Id? viewer = null)
            : this(Open(source, overrides), null, seed, players, manualDice, language, auto, viewer)
        { }

        public Game(Scenario source, ulong? seed = null, string players = "human",
                    bool manualDice = false, Language? language = null, bool auto = true,
                    Id? viewer = null)
            : this(Begin(source), source, seed, players, manualDice, language, auto, viewer) { }

        Game(hm_record record, Scenario? source, ulong? seed, string players, bool manualDice,
             Language? language, bool auto, Id? viewer) : base(language)
        {
            var error = hm_error.New();
            var options = hm_match_options.New();
            options.flags = manualDice ? HM_MATCH_MANUAL_DICE : 0u;
            options.seed = BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0);
            if (seed != null)
                Must(hm_record_set_seed(record, seed.Value));
            fixed (byte* names = Utf8.Bytes(players))
            {
                options.players = names;
                Must(hm_match_resume(out hm_match match, record, &options, &error), &error);
                Match = match;
            }
            scenario = source;
            this.players = players;
            this.manualDice = manualDice;
            Auto = auto;
            Viewer = viewer ?? Actor.Umpire;
            outerViewer = ViewerOf(Viewer);
            RunOn();
        }

        /// <summary>Resumes the save at a path.</summary>
        public static Game Load(string path, string players = "human", bool manualDice = false,
                                Language? language = null, bool auto = true, Id? viewer = null) =>
            new Game(path, null, players, null, manualDice, language, auto, viewer);

        /// <summary>Resumes the text of a save.</summary>
        public static Game Parse(string text, string players = "human", bool manualDice = false,
                                 Language? language = null, bool auto = true, Id? viewer = null)
        {
            var error = hm_error.New();
            byte[] bytes = Encoding.UTF8.GetBytes(Given(text, nameof(text)));
            HorseMusketException.Check(
                hm_record_parse(out hm_record record, bytes, bytes.Length, null, &error), &error);
            return new Game(record, null, null, players, manualDice, language, auto, viewer);
        }

        /// <summary>For the raw functions.</summary>
        public hm_match Match { get; }
        public override hm_state Handle => hm_match_state(Match);

        /// <summary>That of the game in hand, which in a campaign may be one of its battles.
        /// </summary>
        public override Scenario Scenario
        {
            get
            {
                hm_scenario present = hm_state_scenario(Handle);
                if (present.DangerousGetHandle() != scenario?.Handle.DangerousGetHandle())
                {
                    scenario = new Scenario(hm_scenario_retain(present));
                    buffer = null;
                }
                return scenario!;
            }
        }

        /// <summary>A snapshot of the present position.</summary>
        public State State => Snapshot();
        /// <summary>What followed the last action or step, or the opening.</summary>
        public IReadOnlyList<GameEvent> Events { get; private set; } = Array.Empty<GameEvent>();
        /// <summary>Whose knowledge is told and drawn from now on. The umpire has every secret. A
        /// side is kept by name, as a campaign's battles number their sides afresh.</summary>
        public Id Viewer
        {
            get => viewer;
            set => viewer = ViewerOf(value) < 0 ? value : (Id)GetSide(value);
        }
        public Awaits Awaits => (Awaits)Must(hm_match_awaits(Match));
        public ulong Seed => Describe(Outermost).seed;

        /// <summary>Whether dice and bots act by themselves, until a person is awaited.</summary>
        public bool Auto { get; set; }
        /// <summary>How many games lie around the game in hand.</summary>
        public int Depth => Info.depth;

        /// <summary>Who plays each side of the game in hand.</summary>
        public IReadOnlyList<string> Players => Keeping(Fetch.List(Scenario.SideCount, side =>
        {
            hm_match_info info = Info;
            return Utf8.Copy(info.players[info.seats[side]]);
        }));

        /// <summary>Step n is the position after n actions, dice included.</summary>
        public (int First, int Present, int Last) Steps
        {
            get
            {
                hm_record_info info = Describe(InHand);
                return (info.first, info.step, info.last);
            }
        }

        /// <summary>The actions of the game in hand so far, dice included.</summary>
        public IReadOnlyList<GameAction> History
        {
            get
            {
                hm_record record = InHand;
                hm_record_info info = Describe(record);
                int first = info.first;
                return Fetch.List(info.step - first, i =>
                {
                    hm_action action;
                    Must(hm_record_action(&action, record, first + i));
                    return new GameAction(Scenario, action);
                });
            }
        }

        /// <summary>Plays an action, and returns all that followed. One that is refused throws
        /// <see cref="IllegalActionException"/>, and changes nothing.</summary>
        public IReadOnlyList<GameEvent> Play(GameAction action) => RunOn(() =>
        {
            var error = hm_error.New();
            hm_action raw = Scenario.Own(action);
            hm_events told = Buffer();
            Must(hm_match_apply(Match, &raw, told, &error), &error);
            return Seen(told);
        });

        public IReadOnlyList<GameEvent> Play(string action) => Play(ParseAction(action));

        /// <summary>Does the one thing that is awaited, and runs on as Play does. `greedy` stands
        /// in for a person.</summary>
        public IReadOnlyList<GameEvent> Step() => RunOn(OneStep);

        /// <summary>Lets the bot to act do about so much work, and returns how much is left at
        /// most. <see cref="Step"/> then plays its choice.</summary>
        public int Think(int work) => Must(hm_match_think(Match, work));

        /// <summary>What the side's bot, or for a person `greedy`, would do; its choice first. A
        /// <see cref="Bot"/> can give stronger advice.</summary>
        public IReadOnlyList<Hint> Hints(int count = 3)
        {
            RequireDecision();
            Think(int.MaxValue);
            var hints = new List<Hint>();
            var hint = hm_hint.New();
            while (hints.Count < count && hm_match_hint(&hint, Match, hints.Count) == HM_OK)
                hints.Add(new Hint(hint, Scenario));
            return hints;
        }

        /// <summary>Goes back to the last point at which a person was awaited, if any.</summary>
        public bool Undo() => GoTo(hm_match_undo_step(Match));
        public bool Redo() => GoTo(hm_match_redo_step(Match));

        /// <summary>Goes to any of its steps. If no person is awaited there, Step goes on.
        /// </summary>
        public void Seek(int step)
        {
            var error = hm_error.New();
            Must(hm_record_check_seek(InHand, step, &error), &error);
            Must(hm_record_seek(InHand, step));
            Events = Array.Empty<GameEvent>();
        }

        /// <summary>A side's standing orders, one to a line.</summary>
        public string Orders(Id side) =>
            Utf8.Written((text, size) => hm_record_orders(text, size, InHand, GetSide(side).Index));

        /// <summary>Replaces them. Each line is `always|never|bot|ask DECISION [for UNIT]`.
        /// </summary>
        public void SetOrders(Id side, string text)
        {
            var error = hm_error.New();
            byte[]? bytes = Utf8.Bytes(Given(text, nameof(text)));
            Must(hm_record_set_orders(InHand, GetSide(side).Index, bytes, &error), &error);
            if (Auto && Awaits == Awaits.Orders)
                Step();
        }

        /// <summary>The text of a save.</summary>
        public string Save() => Utf8.Written((text, size) => hm_record_text(text, size, Outermost));

        /// <summary>Whatever goes wrong, the file is either the old one or the new.</summary>
        public void Save(string path)
        {
            var error = hm_error.New();
            Given(path, nameof(path));
            Must(hm_record_save(Outermost, Utf8.Bytes(path), &error), &error);
        }

        /// <summary>Why the actions of the save that was opened did not lead to its position; else
        /// null.</summary>
        public HorseMusketException? Verify()
        {
            var error = hm_error.New();
            return hm_record_verify_for(Outermost, outerViewer, &error) == HM_ERROR_INVALID
                ? HorseMusketException.From(&error, Language) : null;
        }

        /// <summary>A game that goes on just as this one would.</summary>
        public Game Copy()
        {
            Game copy = Parse(Save(), players, manualDice, Language, false, viewer);
            while (copy.Depth < Depth)
                copy.Step();
            copy.Auto = Auto;
            copy.Events = Events;
            return copy;
        }

        /// <summary>All that a viewer, by default the game's own, has seen of the game in hand, in
        /// words.</summary>
        public string Story(Id? viewer = null) => Language.Written(Language, (text, size, raw) =>
            hm_record_story(text, size, InHand, ViewerOf(viewer ?? Viewer), Steps.First, raw));

        /// <summary>The same as a web page that steps through it.</summary>
        public string Html(Id? viewer = null) => Language.Written(Language, (text, size, raw) =>
            hm_record_html(text, size, InHand, ViewerOf(viewer ?? Viewer), raw));

        /// <summary>Each side's losses and attacks, and what each unit did.</summary>
        public IReadOnlyList<GameEvent> Summary(Id? viewer = null) =>
            EventsOf(events => hm_record_summary(events, InHand, ViewerOf(viewer ?? Viewer)));

        public void Dispose()
        {
            Match.Dispose();
            buffer?.Dispose();
        }

        private protected override Id Shown => viewer;
        hm_record Outermost => hm_match_record(Match, 0);
        hm_record InHand => hm_match_record(Match, Info.depth);

        hm_match_info Info
        {
            get
            {
                var info = hm_match_info.New();
                Must(hm_match_describe(&info, Match));
                return info;
            }
        }

        static hm_record Open(string source, string? overrides)
        {
            Given(source, nameof(source));
            hm_record? record = null;
            Loading.Run((options, error) =>
                hm_record_load(out record, Utf8.Bytes(source), options, error), overrides, null);
            return record!;
        }

        static hm_record Begin(Scenario source)
        {
            Given(source, nameof(source));
            HorseMusketException.Check(hm_record_new(out hm_record record, source.Handle));
            return record;
        }

        hm_record_info Describe(hm_record record)
        {
            var info = hm_record_info.New();
            Must(hm_record_describe(&info, record));
            return info;
        }

        hm_events Buffer()
        {
            Scenario present = Scenario; // which drops the buffer of another
            return buffer ??= present.NewEvents();
        }

        GameEvent[] Seen(hm_events told)
        {
            Must(hm_events_view(told, told, ViewerOf(viewer)));
            return GameEvent.All(told, Language);
        }

        IEnumerable<GameEvent> OneStep()
        {
            hm_record? outer = Awaits == Awaits.Report ? hm_match_record(Match, Info.depth - 1)
                                                       : null;
            int before = outer == null ? 0 : Describe(outer).step;
            var error = hm_error.New();
            hm_events told = Buffer();
            Must(hm_match_step(Match, told, &error), &error);
            if (outer == null)
                return Seen(told);

            // C tells nothing as it leaves a battle, so what came of it is read from the record.
            var events = new List<GameEvent>();
            for (int step = before + 1; step <= Describe(outer).step; step++)
            {
                Must(hm_record_recall(hm_state.Null, Buffer(), outer, step));
                events.AddRange(Seen(Buffer()));
            }
            return events;
        }

        /// <summary>Does `first` and all that follows by itself; even if a translator throws, so
        /// that the caller is never left with a bot's turn or a die.</summary>
        IReadOnlyList<GameEvent> RunOn(Func<IEnumerable<GameEvent>>? first = null)
        {
            try
            {
                var events = new List<GameEvent>(first?.Invoke() ?? Array.Empty<GameEvent>());
                Events = events;
                while (Auto && Awaits > Awaits.Host)
                    events.AddRange(OneStep());
                return events;
            }
            finally
            {
                if (Auto)
                    hm_match_run(Match, null);
            }
        }

        bool GoTo(int step)
        {
            if (!Found(step))
                return false;
            Seek(step);
            RunOn();
            return true;
        }
    }
}
