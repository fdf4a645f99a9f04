// Copying lists and values out of C.
using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    static unsafe class Fetch
    {
        public delegate int PointWriter(hm_point* points, int capacity);
        public delegate int ByteWriter(byte* bytes, int capacity);
        public delegate byte* Namer(int index);

        /// <summary>`count` may be a negative status, which is thrown.</summary>
        public static T[] List<T>(int count, Func<int, T> item)
        {
            var items = new T[HorseMusketException.Check(count)];
            for (int i = 0; i < count; i++)
                items[i] = item(i);
            return items;
        }

        /// <summary>A list that ends with NULL.</summary>
        public static List<string> Names(Namer name)
        {
            var names = new List<string>();
            while (name(names.Count) != null)
                names.Add(Utf8.Copy(name(names.Count)));
            return names;
        }

        /// <summary>None if the call is unavailable.</summary>
        public static Point[] Points(PointWriter write)
        {
            int count = write(null, 0);
            if (count == HM_ERROR_UNAVAILABLE)
                return Array.Empty<Point>();
            var points = new Point[HorseMusketException.Check(count)];
            fixed (Point* first = points)
                write((hm_point*)first, points.Length);
            return points;
        }

        public static byte[] Bytes(ByteWriter write)
        {
            var bytes = new byte[HorseMusketException.Check(write(null, 0))];
            fixed (byte* first = bytes)
                write(first, bytes.Length);
            return bytes;
        }

        /// <summary>Null for HM_NONE and HM_NOBODY.</summary>
        public static int? Index(int index) => index == HM_NONE ? null : (int?)index;

        public static object? Value(int type, int number, int y, byte* text) => type switch
        {
            HM_VALUE_FLAG => number != 0,
            HM_VALUE_NUMBER or HM_VALUE_SIGNED or HM_VALUE_LENGTH or HM_VALUE_ANGLE => number,
            HM_VALUE_SIDE or HM_VALUE_UNIT or HM_VALUE_PLACE => Index(number),
            HM_VALUE_POINT => new Point(number, y),
            _ => Utf8.Copy(text),
        };
    }
}
