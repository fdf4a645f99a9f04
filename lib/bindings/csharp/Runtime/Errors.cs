using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    /// <summary>Why a call failed, or a problem in a file. Its message starts with the place in
    /// the file, if it has one.</summary>
    public class HorseMusketException : Exception
    {
        private protected HorseMusketException(string message) : base(message) { }

        /// <summary>`Ok` for a warning.</summary>
        public Status Status { get; private set; }
        /// <summary>A stable id, such as `checkerboard.no-diagonals`; or empty.</summary>
        public string Rule => Cause?.Key ?? "";
        /// <summary>The cause with its arguments, where the library gives one.</summary>
        public Message? Cause { get; private set; }
        /// <summary>Those arguments, or none.</summary>
        public IReadOnlyDictionary<string, object?> Details =>
            Cause?.Args ?? new Dictionary<string, object?>();
        public string File { get; private set; } = "";
        /// <summary>From 1, or 0 if the cause has no place in a file.</summary>
        public int Line { get; private set; }
        public int Column { get; private set; }
        /// <summary>The key at fault, as `sides[0].units[3].at`; or empty.</summary>
        public string Path { get; private set; } = "";

        /// <summary>Throws a negative status from a raw call, with its error if it has one, and
        /// returns any other number.</summary>
        public static unsafe int Check(
            int status, hm_error* error = null, Language? language = null) =>
            status >= 0 ? status
            : error != null && error->status == status ? throw From(error, language)
            : throw Of(status, Meaning(status));

        internal static HorseMusketException Of(int status, string text)
        {
            var made = status == HM_ERROR_ILLEGAL ? new IllegalActionException(text)
                                                  : new HorseMusketException(text);
            made.Status = (Status)status;
            return made;
        }

        internal static unsafe HorseMusketException From(hm_error* error, Language? language = null)
        {
            var made = Of(error->status, Language.Written(
                language, (buffer, size, raw) => hm_error_text_in(buffer, size, error, raw)));
            made.Cause = new Message(&error->message, language);
            made.File = Utf8.Copy(error->file);
            made.Line = error->line;
            made.Column = error->column;
            made.Path = Utf8.Copy(error->path);
            return made;
        }
    }

    static class Argument
    {
        public static T Given<T>(T? value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);
    }

    /// <summary>The rules refuse an action. Nothing has changed.</summary>
    public sealed class IllegalActionException : HorseMusketException
    {
        internal IllegalActionException(string message) : base(message) { }
    }
}
