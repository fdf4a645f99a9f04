using System;
using HorseMusket;
using static Harness;

static class PositionTests
{
    public static void AStateIsAValue()
    {
        State start = Duel.Start(), moved = start.Step("move foot d4", out var events);
        True(start == Duel.Start() && start != moved && moved == start.Apply("move foot d4"));
        Equal(EventKind.Moved, events[0].Kind);
        Equal(moved, State.Decode(Duel, moved.Encode()));
        Equal(moved.GetHashCode(), moved.Copy().GetHashCode());
        Fails(Status.Invalid, () => State.Decode(Duel, new byte[] { 1, 2, 3 }));
        True(start.PlayOut(new Rng(1)).Result != null && start.Result == null);
        True(start.IsLegal(start.Pick(new Rng(1))));
        Fails(Status.Unavailable, () => start.Roll(new Rng(1)));
    }

    public static void AnActionHasOnlyItsVerbsParts()
    {
        State state = Duel.Start();
        GameAction move = state.ParseAction("MOVE foot D4");
        Equal("move foot d4", move.ToString());
        True(move.Verb == "move" && move.Intent == Intent.Move && move.Actor == 0);
        True(move.Target == null && move.Point == null && move.Choice == null);
        Equal(1, Those(state.Legal, each => each == move).Count);
        Equal(4, state.LegalFor("foot", "move").Count); // a square each way
        Equal("move foot c3", move.With(place: state.GetPlace("c3").Index).Text);
        Throws<ArgumentException>(() => move.With(facing: 0));
        Equal(move, GameAction.Decode(Duel, move.Encode()));
        Equal("guard", state.ParseAction("buy infantry guard").Variant);
        Has("no verb 'dance'", Fails(Status.Argument, () => state.LegalFor(verb: "dance")).Message);
    }

    public static void ADraggedUnitStopsWhereItMust()
    {
        State state = new Game("onehour/bridge", 1).State;
        GameAction far = state.ParseAction("move line1 10,30 0");
        Equal(new Point(10 * Measure.Inch, 30 * Measure.Inch), far.Point);
        True(!state.IsLegal(far) && state.IsLegal(state.Nearest(far)));
        True(state.Reach("line1").Count > 2);
    }

    public static void TheTableIsDescribed()
    {
        State state = Duel.Start();
        True(state.Table.Layout == Layout.Squares && state.Places.Count == 64);
        Equal("Blue | Red", Joined(state.Sides));
        Unit foot = state.GetUnit("foot");
        True(foot.Title == "1er de ligne" && foot.Arm == Arm.Infantry && foot.Facing == null);
        Place d3 = state.GetPlace(foot.Place.Value);
        True(d3.Name == "d3" && d3.Column == 3 && d3.Row == 2 && d3.At == foot.At);
        Equal(4, state.Outline(d3).Count);
        Equal(state.GetPlace("b6").Index, Those(state.Features, f => f.Type == "hill")[0].Place);
        Equal<object>("regular", state.Attributes(foot)["quality"]);
        Has("no unit 'ghost'", Fails(Status.Argument, () => state.GetUnit("ghost")).Message);
        Has("<svg", state.Svg());
        Has("\"to_act\":\"Blue\"", state.Json().Replace(" ", ""));
    }

    public static void AFiveDrivesBackAndASixKills()
    {
        State state = Duel.Start();
        var odds = state.Apply("end").Odds("attack foot d5");
        Equal("2/3 1/6 1/6", string.Join(" ", Array.ConvertAll(
            new[] { 0, 1, 2 }, i => $"{odds[i].Numerator}/{odds[i].Denominator}")));
        True(odds.Count == 3 && odds[2].Exact && odds[2].Summary.Contains("foe"));
        Threat threat = state.Threats("foot")[0];
        True(threat.Unit == state.GetUnit("foe").Id && threat.Verb == "attack");
        True(Math.Abs(threat.Harm.Value - 2.0 / 6) < 1e-6);
        True(Math.Abs(threat.Loss.Value - 1.0 / 6) < 1e-6);
        Card card = state.Card("horse");
        True(card.TypeName == "Cavalry" && card.Stats["move"].Value == 2);
    }

    public static void WhatAnInterfaceAsks()
    {
        State state = Duel.Start(), plane = new Game("onehour/bridge", 1).State;
        Route route = state.Route("move foot a3");
        Equal("3 move foot c3", $"{route.Turns} {route.First}");
        Equal(0, state.Threats("foot", place: "h1").Count);
        Equal(state.GetUnit("foe").Id, state.Survey("foot")[state.GetPlace("d3").Index].Unit);
        Has("headquarters", Joined(state.Briefing(state.GetSide("blue"))));
        Equal(EventKind.Dice, state.Apply("end").Factors("attack foot d5")[0].Kind);
        Equal(0, state.Reach("foot").Count + state.Arc("foot").Count + state.Path.Count);
        Equal(ValueKind.Length, plane.Card("line1").Stats["move"].Type);
        True(plane.Arc("line1").Count > 2);
        Equal(plane.Threats("line1").Count,
              plane.Threats("line1", at: plane.GetUnit("line1").At, facing: 0).Count);
    }

    public static void AViewKeepsSecrets()
    {
        State whole = Scenario.Load("raid/grierson").Start(), view = whole.View(Actor.Spectator);
        Unit hidden = Those(view.AllUnits, unit => unit.Status == UnitStatus.Hidden)[0];
        Fails(Status.Secret, () => view.Card(hidden));
        True(whole.Scenario.Secrets && whole.Links.Count > 0 && view.Viewer == Actor.Spectator);
        Equal(view, view.Guess(new Rng(1)).View(Actor.Spectator));
    }

    public static void ScenariosAreLoadedChangedAndMade()
    {
        Equal("Le gué", Duel.Name);
        Has("drums", Duel.Meta);
        Equal(Duel.Fingerprint, Scenario.Parse(Duel.Text()).Fingerprint);
        Equal("Ford", Scenario.Load("duel.yaml", "{name: Ford}").Name);
        Equal(Scenario.Make("onehour", 3).Fingerprint, Scenario.Make("onehour", 3).Fingerprint);
        True(Scenario.Make("onehour", 3).Fingerprint != Scenario.Make("onehour", 4).Fingerprint);
        Has("tea", Fails(Status.Invalid, () => Scenario.Make("onehour", mission: "tea")).Message);
        Has("checkerboard", Joined(Library.RuleSets()));
        var fault = Fails(Status.Invalid, () => Scenario.Parse(DuelText.Replace("d5", "z9")));
        True(fault.Line == 17 && fault.Path == "sides[1].units[0].at");
    }
}
