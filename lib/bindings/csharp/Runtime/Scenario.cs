using System;
using System.Collections.Generic;
using System.Text;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>Gives the text of a file in place of the file system, or null if there is none.
    /// </summary>
    public delegate string? FileReader(string path);

    /// <summary>A battle as its author wrote it. It is immutable, so threads may share it.
    /// </summary>
    public sealed unsafe class Scenario
    {
        internal readonly int StateBytes;

        internal Scenario(hm_scenario handle)
        {
            var info = hm_scenario_info.New();
            HorseMusketException.Check(hm_scenario_describe(&info, handle));
            Handle = handle;
            Name = Utf8.Copy(info.name);
            Description = Utf8.Copy(info.description);
            Rules = Utf8.Copy(info.rules);
            Period = Utf8.Copy(info.period);
            Meta = Utf8.Copy(info.meta);
            Fingerprint = info.fingerprint;
            StateBytes = info.state_bytes;
            SideCount = info.side_count;
            LegalLimit = info.legal_limit;
            Sampled = (info.flags & HM_SCENARIO_SAMPLED) != 0;
            Secrets = (info.flags & HM_SCENARIO_SECRETS) != 0;
            Verbs = Fetch.List(hm_verb_count(handle), index => new Verb(handle, index));
            Decisions = Fetch.Names(index => hm_decision_name(handle, index));
        }

        /// <summary>For the raw functions.</summary>
        public hm_scenario Handle { get; }
        public string Name { get; }
        public string Description { get; }
        public string Rules { get; }
        public string Period { get; }
        /// <summary>The file's `meta` map as JSON, or empty.</summary>
        public string Meta { get; }
        /// <summary>Under equal fingerprints, the same actions give the same game.</summary>
        public ulong Fingerprint { get; }
        public int SideCount { get; }
        /// <summary>The most actions that a legal list can hold.</summary>
        public int LegalLimit { get; }
        /// <summary>Whether the legal list is only a sample, as in free measure.</summary>
        public bool Sampled { get; }
        /// <summary>Whether a side's view holds less than the whole state.</summary>
        public bool Secrets { get; }
        public IReadOnlyList<Verb> Verbs { get; }
        /// <summary>Those that standing orders can name. The first is `any`.</summary>
        public IReadOnlyList<string> Decisions { get; }

        /// <summary>The names of the scenarios that are compiled into the library.</summary>
        public static IReadOnlyList<string> Bundled() => Fetch.List(
            hm_bundled_count(),
            i => Utf8.Written((buffer, size) => hm_bundled_name(buffer, size, i)));

        /// <summary>Loads a bundled scenario or a file. `overrides` is YAML or JSON to lay over
        /// it.</summary>
        public static Scenario Load(string name, string? overrides = null, FileReader? read = null)
        {
            hm_scenario? made = null;
            byte[]? path = Utf8.Bytes(Given(name, nameof(name)));
            Loading.Run((options, error) =>
                hm_scenario_load(out made, path, options, error), overrides, read);
            return new Scenario(made!);
        }

        /// <summary>Loads YAML or JSON. No file is read, unless by `read`.</summary>
        public static Scenario Parse(string text, string? overrides = null, FileReader? read = null)
        {
            hm_scenario? made = null;
            byte[] bytes = Encoding.UTF8.GetBytes(Given(text, nameof(text)));
            Loading.Run((options, error) =>
                hm_scenario_parse(out made, bytes, bytes.Length, options, error), overrides, read);
            return new Scenario(made!);
        }

        /// <summary>Draws country, two armies and a mission from a seed.</summary>
        public static Scenario Make(string rules, ulong seed = 0, int points = 0,
                                    string? mission = null, string? period = null) =>
            Parse(Utf8.Written((buffer, size) =>
            {
                var error = hm_error.New();
                var options = hm_make_options.New();
                fixed (byte* missionText = Utf8.Bytes(mission), periodText = Utf8.Bytes(period))
                {
                    options.seed = seed;
                    options.points = points;
                    options.mission = missionText;
                    options.period = periodText;
                    byte[]? name = Utf8.Bytes(Given(rules, nameof(rules)));
                    int bytes = hm_scenario_make(buffer, size, name, &options, &error);
                    return HorseMusketException.Check(bytes, &error);
                }
            }));

        /// <summary>Every problem and warning in a scenario, an army list or a data file.</summary>
        public static IReadOnlyList<HorseMusketException> Check(
            string text, FileReader? read = null)
        {
            var problems = new List<HorseMusketException>();
            byte[] bytes = Encoding.UTF8.GetBytes(Given(text, nameof(text)));
            Loading.Run((options, error) =>
                hm_check_bytes(null, bytes, bytes.Length, options, error), null, read, problems);
            return problems;
        }

        /// <summary>The opening position.</summary>
        public State Start(Language? language = null)
        {
            HorseMusketException.Check(hm_state_new(out hm_state state, Handle));
            return new State(state, this, language);
        }

        /// <summary>YAML that stands alone, with all the data that it refers to.</summary>
        public string Text() =>
            Utf8.Written((buffer, size) => hm_scenario_text(buffer, size, Handle));

        public override string ToString() => Name;

        /// <summary>What a person reads for a keyword of a section of the data, such as `types`.
        /// </summary>
        public string Title(string section, string keyword, Language? language = null) =>
            Language.Written(language, (buffer, size, raw) =>
                hm_title(buffer, size, Handle, Utf8.Bytes(section), Utf8.Bytes(keyword), raw));

        internal hm_events NewEvents()
        {
            HorseMusketException.Check(hm_events_new(out hm_events events, Handle));
            return events;
        }

        /// <summary>The fields of an action, which mean something else in another battle.</summary>
        internal hm_action Own(GameAction action) =>
            Given(action, nameof(action)).Scenario.Fingerprint == Fingerprint ? action.Raw
            : throw new ArgumentException($"'{action}' is an action of another scenario.");
    }
}
