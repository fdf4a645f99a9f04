// The part of the C interface that Narrator.cs uses, as P/Invoke declarations.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace HorseMusket
{
    [StructLayout(LayoutKind.Sequential)]
    public struct GameAction
    {
        public int Actor, Verb, Unit, Target, Place, X, Y, Facing, Distance, Count, Choice, Variant;
        public int Reserved0, Reserved1, Reserved2, Reserved3;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Rng
    {
        public ulong S0, S1, S2, S3;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Message
    {
        public uint Size;
        public int ArgCount;
        public IntPtr Key;
        public fixed ulong Storage[126];
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Arg
    {
        public uint Size;
        public int Type;
        public IntPtr Name, Text;
        public int Number, Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Event
    {
        public uint Size;
        public int Kind;
        public Message Message;
        public int Group, Side, Unit, Target, From, Place, Facing, Value;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Error
    {
        public uint Size;
        public int Status;
        public Message Message;
        public int Line, Column;
        public fixed byte File[512];
        public fixed byte Path[256];
    }

    // Handles keep their scenario alive, so the collector may free them in any order.
    public abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    public sealed class Scenario : Handle
    {
        protected override bool ReleaseHandle() { Native.hm_scenario_free(handle); return true; }
    }

    public sealed class State : Handle
    {
        protected override bool ReleaseHandle() { Native.hm_state_free(handle); return true; }
    }

    public sealed class Events : Handle
    {
        protected override bool ReleaseHandle() { Native.hm_events_free(handle); return true; }
    }

    public sealed class Bot : Handle
    {
        protected override bool ReleaseHandle() { Native.hm_bot_free(handle); return true; }
    }

    public static unsafe class Native
    {
        const string Library = "horsemusket";
        const CallingConvention C = CallingConvention.Cdecl;

        public const int Ok = 0, Nobody = -1, Dice = -2, ValueWord = 3;

        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_scenario_parse(
            out Scenario scenario, byte[] bytes, int length, IntPtr options, ref Error error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void hm_scenario_free(IntPtr scenario);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_state_new(out State state, Scenario scenario);
        [DllImport(Library, CallingConvention = C)]
        public static extern void hm_state_free(IntPtr state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_to_act(State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_apply(
            State next, State state, ref GameAction action, Events events, ref Error error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void hm_rng_seed(ref Rng rng, ulong seed);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_roll(out GameAction action, State state, ref Rng rng);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_bot_new(
            out Bot bot, Scenario scenario, byte[] name, ref Error error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void hm_bot_free(IntPtr bot);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_bot_choose(
            out GameAction action, Bot bot, State state, ref Rng rng);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_events_new(out Events events, Scenario scenario);
        [DllImport(Library, CallingConvention = C)]
        public static extern void hm_events_free(IntPtr events);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_events_get(ref Event told, Events events, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_message_arg(ref Arg arg, Message* message, int index);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_message_text(byte[] buffer, int capacity, Message* message);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_message_format(
            byte[] buffer, int capacity, Message* message, byte[] pattern);
        [DllImport(Library, CallingConvention = C)]
        public static extern int hm_error_text(byte[] buffer, int capacity, Error* error);

        // Text crosses as UTF-8 bytes: the default marshalling of a string is not UTF-8 on Windows,
        // and would try to free a returned one, which the library only lends.
        public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public static string Lent(IntPtr text)
        {
            int length = 0;
            while (((byte*)text)[length] != 0)
                length++;
            return Encoding.UTF8.GetString((byte*)text, length);
        }

        // Calls a function that writes as snprintf does: once to measure, and once to fill.
        public static string Written(Func<byte[], int, int> write)
        {
            var buffer = new byte[write(null, 0) + 1];
            return Encoding.UTF8.GetString(buffer, 0, write(buffer, buffer.Length));
        }
    }
}
