// What is on the table.
using System;
using System.Collections.Generic;
using HorseMusket.Raw;
using static HorseMusket.Argument;
using static HorseMusket.Raw.Native;

namespace HorseMusket
{
    public abstract unsafe partial class Position
    {
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        public Table Table => Keeping(new Table(Counts));
        public IReadOnlyList<Side> Sides => Fetch.List(Scenario.SideCount, i => GetSide(i));
        public IReadOnlyList<Place> Places => Fetch.List(Counts.place_count, i => GetPlace(i));
        /// <summary>The units in play.</summary>
        public IReadOnlyList<Unit> Units => UnitsThat(unit => unit.Status == UnitStatus.InPlay);
        /// <summary>Every unit whose id is in use, whatever has become of it.</summary>
        public IReadOnlyList<Unit> AllUnits => UnitsThat(unit => unit.Status != UnitStatus.Unused);

        public IReadOnlyList<Link> Links => Fetch.List(Counts.link_count, i =>
        {
            var raw = hm_link.New();
            Must(hm_link_get(&raw, Handle, i));
            return Keeping(new Link(raw));
        });

        public IReadOnlyList<Feature> Features => Fetch.List(Counts.feature_count, i =>
        {
            var raw = hm_feature.New();
            Must(hm_feature_get(&raw, Handle, i));
            return Keeping(new Feature(i, raw));
        });

        public Side GetSide(Id side)
        {
            if (side.Name != null)
            {
                var sides = new List<Side>(Sides);
                return sides.Find(each => each.Name == side.Name)
                    ?? sides.Find(each => each.Name.Equals(side.Name, AnyCase))
                    ?? throw Missing("side", side);
            }
            var raw = hm_side.New();
            return hm_side_get(&raw, Handle, side.Index) == HM_OK
                ? Keeping(new Side(side.Index, raw)) : throw Missing("side", side);
        }

        public Unit GetUnit(Id unit)
        {
            var raw = hm_unit.New();
            int id = unit.Name == null ? unit.Index
                                       : hm_unit_find(Scenario.Handle, Utf8.Bytes(unit.Name));
            return hm_unit_get(&raw, Handle, id) == HM_OK
                ? Keeping(new Unit(id, raw)) : throw Missing("unit", unit);
        }

        public Place GetPlace(Id place)
        {
            var raw = hm_place.New();
            int i = place.Name == null ? place.Index
                                       : hm_place_find(Scenario.Handle, Utf8.Bytes(place.Name));
            return hm_place_get(&raw, Handle, i) == HM_OK
                ? Keeping(new Place(i, raw)) : throw Missing("place", place);
        }

        /// <summary>Whatever else the rules keep. Each is an int, a bool, a string or null.
        /// </summary>
        public IReadOnlyDictionary<string, object?> Attributes() => Attributes(HM_OBJECT_GAME, 0);
        public IReadOnlyDictionary<string, object?> Attributes(Side side) =>
            Attributes(HM_OBJECT_SIDE, GetSide(side).Index);
        public IReadOnlyDictionary<string, object?> Attributes(Unit unit) =>
            Attributes(HM_OBJECT_UNIT, GetUnit(unit).Id);
        public IReadOnlyDictionary<string, object?> Attributes(Place place) =>
            Attributes(HM_OBJECT_PLACE, GetPlace(place).Index);

        /// <summary>The corners of the table or a thing on it; of a band, its middle line.
        /// </summary>
        public IReadOnlyList<Point> Outline() => Outline(HM_OBJECT_GAME, 0);
        public IReadOnlyList<Point> Outline(Unit unit) => Outline(HM_OBJECT_UNIT, GetUnit(unit).Id);
        public IReadOnlyList<Point> Outline(Place place) =>
            Outline(HM_OBJECT_PLACE, GetPlace(place).Index);
        public IReadOnlyList<Point> Outline(Feature feature) =>
            Outline(HM_OBJECT_FEATURE, Given(feature, nameof(feature)).Index);

        /// <summary>About where a unit's centre can go now. This and the next two are empty but in
        /// free measure.</summary>
        public IReadOnlyList<Point> Reach(Id unit) => Fetch.Points(
            (points, size) => hm_reach_outline(points, size, Handle, GetUnit(unit).Id));

        /// <summary>A unit's arc of fire at full range.</summary>
        public IReadOnlyList<Point> Arc(Id unit) => Fetch.Points(
            (points, size) => hm_fire_outline(points, size, Handle, GetUnit(unit).Id));

        /// <summary>That of the move that is waiting for the other side's reaction.</summary>
        public IReadOnlyList<Point> Path =>
            Fetch.Points((points, size) => hm_path(points, size, Handle));

        /// <summary>The distances along that path between which a reaction is legal.</summary>
        public IReadOnlyList<(int First, int Last)> Stretches(GameAction reaction)
        {
            hm_action raw = Scenario.Own(reaction);
            var ends = new int[Must(hm_path_stretches(null, 0, Handle, &raw))];
            fixed (int* first = ends)
                hm_path_stretches(first, ends.Length, Handle, &raw);
            return Fetch.List(ends.Length / 2, i => (ends[2 * i], ends[2 * i + 1]));
        }

        hm_table Counts
        {
            get
            {
                var raw = hm_table.New();
                Must(hm_table_get(&raw, Handle));
                return raw;
            }
        }

        Unit[] UnitsThat(Predicate<Unit> wanted) =>
            Array.FindAll(Fetch.List(Counts.unit_count, id => GetUnit(id)), wanted);

        Point[] Outline(int kind, int index) =>
            Fetch.Points((points, size) => hm_outline(points, size, Handle, kind, index));

        Dictionary<string, object?> Attributes(int kind, int index)
        {
            var found = new Dictionary<string, object?>();
            var raw = hm_attribute.New();
            for (int i = 0, count = Must(hm_attribute_count(Handle, kind, index)); i < count; i++)
            {
                Must(hm_attribute_get(&raw, Handle, kind, index, i));
                found[Utf8.Copy(raw.name)] = Fetch.Value(raw.type, raw.number, 0, raw.text);
            }
            return Keeping(found);
        }
    }
}
