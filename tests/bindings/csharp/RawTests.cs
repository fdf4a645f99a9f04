using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using HorseMusket;
using HorseMusket.Raw;
using static Harness;
using static HorseMusket.Raw.Native;

static unsafe class RawTests
{
    public static void EveryExportedFunctionCanBeCalled()
    {
        string[] exported = File.ReadAllLines("exports.txt");
        True(exported.Length > 128);
        Equal("", Joined(Those(exported, name => !name.EndsWith("_free") &&
                                                 typeof(Native).GetMethod(name) == null)));
    }

    // The C compiler then judges layout.c against the headers.
    public static void EveryStructHasALayout()
    {
        using StreamWriter c = File.CreateText("layout.c");
        c.WriteLine("#include <horsemusket/horsemusket.h>\n#include <stddef.h>");
        Type[] types = typeof(Native).Assembly.GetExportedTypes();
        var structs = Those(types, type => type.IsValueType && type.Name.StartsWith("hm_"));
        True(structs.Contains(typeof(hm_action)));
        foreach (Type type in structs)
        {
            c.WriteLine($"_Static_assert(sizeof({type.Name}) == {Marshal.SizeOf(type)}, \"\");");
            foreach (FieldInfo field in type.GetFields())
                c.WriteLine($"_Static_assert(offsetof({type.Name}, {field.Name}) == " +
                            $"{Marshal.OffsetOf(type, field.Name).ToInt32()}, \"\");");
        }
    }

    public static void ALentHandleIsNotFreedAndKeepsItsLender()
    {
        static hm_state Lent() => new Game(Duel).Handle;
        hm_state state = Lent();
        Collect();
        Equal(Duel.Start().Hash, hm_state_hash(state));

        using var game = new Game(Duel);
        game.Handle.Dispose();
        hm_record_verify(out hm_record agreed, hm_match_record(game.Match, 0), null);
        True(agreed.IsLent && hm_match_record(game.Match, 1).IsInvalid);
        agreed.Dispose();
        Equal(1, game.Turn);
    }

    public static void DroppedStatesStirTheCollector()
    {
        if (Type.GetType("Mono.Runtime") != null)
            return; // whose collector heeds only its own heap
        State state = Scenario.Load("raid/grierson").Start();
        Collect();
        int before = GC.CollectionCount(2);
        for (int i = 0; i < 5000; i++)
            state.Copy();
        True(GC.CollectionCount(2) > before);
    }

    public static void AMatchTakesItsRecordOnlyIfItBegins()
    {
        hm_record_new(out hm_record record, Duel.Handle);
        var options = hm_match_options.New();
        options.flags = 1 << 30;
        Equal(HM_ERROR_ARGUMENT, hm_match_resume(out hm_match match, record, &options, null));
        True(match.IsInvalid && !record.IsClosed);
        Equal(HM_OK, hm_match_resume(out match, record, null, null));
        True(record.IsClosed);
        match.Dispose();
    }

    public static void TalliesMerge()
    {
        hm_tally merged = hm_tally.Null;
        for (int shard = 1; shard <= 2; shard++)
        {
            using var game = new Game(Duel, (ulong)shard, "random");
            var batch = hm_tally_options.New();
            (batch.games, batch.shard, batch.shards) = (2, shard, 2);
            hm_tally_new(out hm_tally part, game.Match, &batch);
            hm_tally_add(part, game.Match, (ulong)shard - 1);
            byte[] json = Utf8.Bytes(Utf8.Written((text, size) => hm_tally_json(text, size, part)));
            Equal(HM_OK, hm_tally_merge(ref merged, json, json.Length - 1, null));
        }
        Collect();
        var totals = hm_tally_info.New();
        hm_tally_describe(&totals, merged);
        True(totals.games == 2 && Utf8.Copy(totals.sides[1]) == "Red");
        merged.Dispose();
    }
}
