using System;
using System.IO;
using HorseMusket;
using static Harness;

static class GameTests
{
    public static void ARefusalNamesItsRuleAndChangesNothing()
    {
        using var game = new Game(Duel);
        State before = game.State;
        var refusal = Throws<IllegalActionException>(() => game.Play("move foot e4"));
        Equal("checkerboard.no-diagonals", refusal.Rule);
        Equal(Status.Illegal, refusal.Status);
        Equal(refusal.Rule, game.Check("move foot e4").Rule);
        Equal(before, game.State);
        Equal<object>(game.GetPlace("e4").Index, refusal.Details["place"]);
        True(game.IsLegal("move foot d4") && !game.IsLegal("dance foot"));
        Has("dance", Fails(Status.Invalid, () => game.Play("dance foot")).Message);
        Throws<ArgumentException>(() => game.Play("move foot d4\0 and more"));
        GameAction foreign = Scenario.Load("onehour/bridge").Start().Legal[0];
        Throws<ArgumentException>(() => game.Play(foreign));
        Equal(0, game.History.Count);
    }

    public static void AMoveIsToldWithItsPath()
    {
        using var game = new Game(Duel);
        GameEvent moved = game.Play("move foot d4")[0];
        Equal(EventKind.Moved, moved.Kind);
        Equal(game.GetUnit("foot").Id, moved.Unit);
        Equal(game.GetPlace("d3").Index, moved.Origin);
        Equal<object>(game.GetPlace("d4").Index, moved.Message.Args["place"]);
        Equal(null, moved.Target);
        Equal(Joined(new[] { game.GetPlace("d3").At, game.GetPlace("d4").At }), Joined(moved.Path));
        Equal(moved, game.Events[0]);
    }

    public static void ASixKillsTheLastEnemyAndWins()
    {
        using var game = new Game(Duel, manualDice: true);
        game.Play("end");
        game.Play("attack foot d5");
        Equal(Actor.Dice, game.ToAct);
        Equal(6, game.Prompt.Faces);
        Equal(3, game.Odds().Count);
        Equal(EventKind.Dice, game.Factors()[0].Kind);
        Equal("a die is due", Fails(Status.Unavailable, () => game.Hints()).Message);
        game.Play("roll 6");
        Equal("the game is over", Fails(Status.Unavailable, () => game.Hints()).Message);
        Equal("summary.side", game.Summary()[0].Message.Key);
        Equal(0, game.Result.Winner);
        True(game.ToAct == null && game.Prompt == null && game.Legal.Count == 0);
        Equal(UnitStatus.Lost, game.GetUnit("foe").Status);
        Equal("foot | horse", Joined(game.Units));
        Equal("foot | horse | foe", Joined(game.AllUnits));
        Equal("end | attack foot d5 | roll 6", Joined(game.History));
        Has("rolled 6", game.Story());
        Has("<html", game.Html("Red"));
    }

    public static void UndoGoesBackOverTheBotsTurn()
    {
        using var game = new Game(Duel, 1, "human,greedy");
        True(!game.Undo());
        State before = null;
        while (game.Turn == 1)
        {
            before = game.State;
            game.Play("end");
        }
        State after = game.State;
        True(Those(game.Events, each => each.Side == 1).Count > 0);
        True(game.Undo());
        Equal(before, game.State);
        Equal(0, game.Events.Count);
        True(game.Redo() && !game.Redo());
        Equal(after, game.State);
    }

    public static void ASaveAndACopyGoOnAsTheGameDoes()
    {
        using var game = new Game("operational/hex", ulong.MaxValue, "human,random");
        game.Step();
        game.Save("gué.yaml");
        Equal(game.Save(), File.ReadAllText("gué.yaml"));
        Game[] games = { game, game.Copy(), Game.Load("gué.yaml", "human,random") };
        foreach (Game each in games)
        {
            for (int i = 0; i < 20; i++)
                each.Step();
            Equal(game.Hash, each.Hash);
            Equal(ulong.MaxValue, each.Seed);
            Equal("human | random", Joined(each.Players));
        }
        Has("nowhere", Fails(Status.File, () => game.Save("nowhere/game.yaml")).Message);
        Has("wizard", Throws<HorseMusketException>(() => new Game(Duel, 1, "wizard")).Message);
        True(new Game(Duel).Seed != new Game(Duel).Seed);
    }

    public static void AGameInSlicesIsTheSameGame()
    {
        using var whole = new Game(Duel, 7, "search:200");
        using var sliced = new Game(Duel, 7, "search:200", auto: false);
        Equal(Awaits.Bot, sliced.Awaits);
        while (sliced.Awaits != Awaits.Nothing)
            if (sliced.Think(50) == 0)
                sliced.Step();
        Equal(Joined(whole.History), Joined(sliced.History));
    }

    public static void ACampaignGoesIntoItsBattlesAndOut()
    {
        int battles = 0;
        for (ulong seed = 1; battles == 0 && seed < 20; seed++)
        {
            using var game = new Game("raid/horse-soldiers", seed, "random",
                                      "{options: {battles: checkerboard}}", auto: false);
            Side raiders = game.GetSide(0);
            while (game.Awaits != Awaits.Nothing)
            {
                bool enters = game.Awaits == Awaits.Subgame, leaves = game.Awaits == Awaits.Report;
                True(game.Step().Count > 0 || !leaves);
                if (!enters)
                    continue;
                battles++;
                Equal(raiders.Name, game.GetSide(raiders).Name);
                True(game.Scenario.Rules != "raid" && game.Legal[0].Text != "");
            }
            Equal("raid", game.Scenario.Rules);
        }
        True(battles > 0);
    }

    public static void AViewerIsToldNoSecrets()
    {
        int Told(int viewer)
        {
            using var game = new Game("raid/grierson", 1, "random", auto: false);
            game.Viewer = viewer;
            int count = 0;
            for (int i = 0; i < 100; i++)
                count += game.Step().Count;
            return count;
        }
        True(Told(Actor.Spectator) < Told(Actor.Umpire));
        Has("no side '9'", Fails(Status.Argument, () => Told(9)).Message);
    }

    public static void AViewerHearsNoSecretOfTheOpening()
    {
        int Told(Id? viewer) =>
            new Game("raid/grierson", 1, "random,human", viewer: viewer).Events.Count;
        True(Told("Confederacy") < Told(null));
        Equal(Told("Confederacy"), Told(1));
        Has("no side 'Green'", Fails(Status.Argument, () => Told("Green")).Message);
    }

    public static void AGameTellsAndDrawsOnlyWhatItsViewerSees()
    {
        using var game = new Game("raid/horse-soldiers", 1, viewer: Actor.Spectator);
        game.Step();
        State view = game.View(Actor.Spectator);
        Equal(view.Svg() + view.Text() + view.Json(), game.Svg() + game.Text() + game.Json());
        True(game.Svg() != game.State.Svg() && !game.Json().Contains("\"legal\""));
        Has("\"legal\"", game.State.Json());
        Equal(game.Story(Actor.Spectator), game.Story());
        True(game.Story() != game.Story(Actor.Umpire));
    }

    public static void SeekingKeepsTheStepsToComeAndSoDoesACopy()
    {
        using var game = new Game(Duel, 1, "random");
        State end = game.State;
        int last = game.Steps.Last;
        game.Seek(0);
        foreach (Game each in new[] { game.Copy(), game })
        {
            True(each.State == Duel.Start() && each.Steps.Present == 0 && each.Depth == 0);
            each.Seek(last);
            Equal(end, each.State);
        }
        Has("step", Fails(Status.Argument, () => game.Seek(last + 1)).Message);
    }

    public static void AFalseHistoryIsReported()
    {
        using var game = new Game(Duel);
        game.Play("move foot d4");
        Equal(null, game.Verify());
        Has("history.", Game.Parse(game.Save().Replace("foot d4", "foot c3")).Verify().Rule);
    }

    public static void StandingOrdersAnswerAMoveThatAwaitsAReaction()
    {
        using var game = new Game("crossfire/first-volley", 1);
        while (Those(game.Legal, each => each.Distance != null).Count == 0)
            game.Step();
        GameAction reaction = Those(game.Legal, each => each.Distance != null)[0];
        True(game.Path.Count > 1);
        Equal(1, Those(game.Stretches(reaction),
                       s => s.First <= reaction.Distance && reaction.Distance <= s.Last).Count);
        int side = game.ToAct.Value, step = game.Steps.Present;
        Equal(2, Fails(Status.Invalid, () => game.SetOrders(side, "bot any\nsometimes any")).Line);
        game.SetOrders(side, "never " + game.Scenario.Decisions[0]);
        Equal("never any\n", game.Orders(side));
        Equal(Intent.Pass, game.History[step].Intent);
    }

    public static void NullIsNamed()
    {
        using var game = new Game(Duel);
        void Names(string name, Action call) =>
            Equal(name, Throws<ArgumentNullException>(call).ParamName);
        Names("source", () => new Game((string)null));
        Names("source", () => new Game((Scenario)null));
        Names("action", () => game.Play((GameAction)null));
        Names("text", () => game.Play((string)null));
        Names("text", () => Scenario.Parse(null));
        Names("path", () => game.Save(null));
        Names("unit", () => game.Card((Unit)null));
        Names("name", () => game.View((string)null));
        Names("rng", () => game.State.Pick(null));
        Names("bytes", () => State.Decode(Duel, null));
        Names("scenario", () => new Bot(null));
        Names("position", () => new Bot(Duel).Choose(null));
    }

    public static void ARecordStandsOnlyForItself()
    {
        using var game = new Game(Duel);
        Unit foreign = Scenario.Load("onehour/bridge").Start().GetUnit("line1");
        Has("no unit 'line1'", Fails(Status.Argument, () => game.Outline(foreign)).Message);
        Has("no side 'foot'", Fails(Status.Argument, () => game.View(game.GetUnit(0))).Message);
    }

    public static void BotsPlayAGameWithALoadOfItsOwn()
    {
        using var game = new Game("duel.yaml");
        using var bot = new Bot(Duel, "greedy");
        True(game.IsLegal(bot.Choose(game)));
        Equal(2, Those(game.Hints(2), hint => game.IsLegal(hint.Action)).Count);
        Throws<ArgumentException>(() => bot.Choose(Scenario.Load("onehour/bridge").Start()));
        Fails(Status.File, () => new Bot(Duel, weights: "nowhere.yaml"));
    }

    public static void WhatAGameGaveOutlivesIt()
    {
        var game = new Game("duel.yaml");
        State state = game.State;
        GameAction action = game.LegalFor("foot")[0];
        game.Dispose();
        Collect();
        True(state.Apply(action) != state);
        Throws<ObjectDisposedException>(() => game.Play(action));
    }
}
