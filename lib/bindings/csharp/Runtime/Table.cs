// What a host draws, in the same form for every rule set.
using System;
using HorseMusket.Raw;

namespace HorseMusket
{
    /// <summary>A point on the table, in micrometres east and north of its south-west corner.
    /// </summary>
    public readonly struct Point : IEquatable<Point>
    {
        public readonly int X, Y; // laid out as hm_point is

        public Point(int x, int y)
        {
            X = x;
            Y = y;
        }

        internal Point(hm_point raw) : this(raw.x, raw.y) { }

        public bool Equals(Point other) => X == other.X && Y == other.Y;
        public override bool Equals(object? obj) => obj is Point other && Equals(other);
        public static bool operator ==(Point a, Point b) => a.Equals(b);
        public static bool operator !=(Point a, Point b) => !a.Equals(b);
        public override int GetHashCode() => unchecked(X * 31 + Y);
        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>The table as a whole.</summary>
    public sealed class Table
    {
        internal unsafe Table(hm_table raw)
        {
            Layout = (Layout)raw.layout;
            Width = raw.width;
            Depth = raw.depth;
            Columns = raw.columns;
            Rows = raw.rows;
            LengthUnit = raw.length_unit;
            LengthName = Utf8.Copy(raw.length_name);
        }

        public Layout Layout { get; }
        public int Width { get; }
        public int Depth { get; }
        /// <summary>Of a grid; else 0.</summary>
        public int Columns { get; }
        public int Rows { get; }
        /// <summary>What a bare 1 means in this scenario's texts, as a length.</summary>
        public int LengthUnit { get; }
        /// <summary>That unit's name: `in` or `mm`.</summary>
        public string LengthName { get; }
    }

    /// <summary>A side.</summary>
    public sealed class Side
    {
        internal unsafe Side(int index, hm_side raw)
        {
            Index = index;
            Name = Utf8.Copy(raw.name);
            Nation = Utf8.Copy(raw.nation);
            Colour = raw.colour;
            Edge = Fetch.Index(raw.edge);
            Meta = Utf8.Copy(raw.meta);
        }

        public int Index { get; }
        public string Name { get; }
        public string Nation { get; }
        /// <summary>As 0xRRGGBB.</summary>
        public uint Colour { get; }
        /// <summary>The bearing of its own edge from the centre.</summary>
        public int? Edge { get; }
        /// <summary>Its `meta` map as JSON, or empty.</summary>
        public string Meta { get; }
        public override string ToString() => Name;
    }

    /// <summary>A unit as it was when it was fetched. Its id is never reused.</summary>
    public sealed class Unit
    {
        internal unsafe Unit(int id, hm_unit raw)
        {
            Id = id;
            Name = Utf8.Copy(raw.name);
            Title = Utf8.Copy(raw.title);
            Type = Utf8.Copy(raw.type);
            Symbol = Utf8.Copy(raw.symbol);
            Status = (UnitStatus)raw.status;
            Side = Fetch.Index(raw.side);
            Arm = (Arm?)Fetch.Index(raw.arm);
            Place = Fetch.Index(raw.place);
            At = new Point(raw.at);
            Facing = Fetch.Index(raw.facing);
            Meta = Utf8.Copy(raw.meta);
            TypeMeta = Utf8.Copy(raw.type_meta);
        }

        public int Id { get; }
        /// <summary>Its id in files and action texts, such as `gun1`.</summary>
        public string Name { get; }
        /// <summary>What its scenario calls it, such as `1st Guards`; or empty.</summary>
        public string Title { get; }
        public string Type { get; }
        public string Symbol { get; }
        public UnitStatus Status { get; }
        public int? Side { get; }
        public Arm? Arm { get; }
        public int? Place { get; }
        /// <summary>Its centre, while it is in play.</summary>
        public Point At { get; }
        /// <summary>Null if it has no front.</summary>
        public int? Facing { get; }
        /// <summary>Its `meta` map as JSON, or empty.</summary>
        public string Meta { get; }
        /// <summary>Its type's, likewise.</summary>
        public string TypeMeta { get; }
        public override string ToString() => Name;
    }

    /// <summary>A square, a hex or a box on a map.</summary>
    public sealed class Place
    {
        internal unsafe Place(int index, hm_place raw)
        {
            Index = index;
            Name = Utf8.Copy(raw.name);
            At = new Point(raw.at);
            Column = Fetch.Index(raw.column);
            Row = Fetch.Index(raw.row);
            Meta = Utf8.Copy(raw.meta);
        }

        public int Index { get; }
        public string Name { get; }
        public Point At { get; }
        public int? Column { get; }
        public int? Row { get; }
        /// <summary>Its `meta` map as JSON, or empty.</summary>
        public string Meta { get; }
        public override string ToString() => Name;
    }

    /// <summary>A way between two places of a map.</summary>
    public sealed class Link
    {
        internal unsafe Link(hm_link raw)
        {
            Type = Utf8.Copy(raw.type);
            Origin = raw.from;
            To = raw.to;
        }

        public string Type { get; }
        public int Origin { get; }
        public int To { get; }
    }

    /// <summary>A piece of terrain or a marker. Draw features in order.</summary>
    public sealed class Feature
    {
        internal unsafe Feature(int index, hm_feature raw)
        {
            Index = index;
            Form = (FeatureForm)raw.form;
            Type = Utf8.Copy(raw.type);
            Name = Utf8.Copy(raw.name);
            Symbol = Utf8.Copy(raw.symbol);
            Colour = raw.colour;
            Side = Fetch.Index(raw.side);
            Place = Fetch.Index(raw.place);
            At = new Point(raw.at);
            Width = raw.width;
            Meta = Utf8.Copy(raw.meta);
        }

        public int Index { get; }
        public FeatureForm Form { get; }
        public string Type { get; }
        public string Name { get; }
        public string Symbol { get; }
        /// <summary>As 0xRRGGBB.</summary>
        public uint Colour { get; }
        public int? Side { get; }
        public int? Place { get; }
        /// <summary>A point in it, for a label.</summary>
        public Point At { get; }
        /// <summary>Of a band; else 0.</summary>
        public int Width { get; }
        /// <summary>Its `meta` map as JSON, or empty.</summary>
        public string Meta { get; }
        public override string ToString() => Type;
    }
}
