using System;
using System.Linq;
using Permille;
using static Assert;

internal static class RewardTests
{
    private static string Json(string text) => text.Replace('\'', '"');

    public static void DrawsAreThoseOfTheOtherLanguages()
    {
        using var luck = new SeededRandom(7, "demo", 1);
        char[] letters = "abcdef".ToCharArray();
        luck.Shuffle(letters);
        Equal(("aedcfb", 870), (new string(letters), luck.Below(1000)));
        Equal(539311438369441, luck.Between(0, (1L << 50) - 1));
        Equal((-2, false, 2), (luck.Between(-5, 5), luck.Odds(1, 2), luck.Weighted(1, 0, 9)));
        using SeededRandom copy = SeededRandom.Load(luck.Save());
        using Dice dice = Dice.Parse("4d6kh3", DiceDialect.Roll20);
        Equal((dice.Roll(luck), luck.NextUInt32()), (dice.Roll(copy), copy.NextUInt32()));
        Equal(-1, luck.Weighted());
        Equal(7, Throws<PermilleException>(() => Dice.Parse("2d6 + ?")).Column);
    }

    public static void AFormulaIsExact()
    {
        using Formula formula = Formula.Parse("attack * rate / guard", "attack", "rate", "guard");
        double[] values = { 30, 0.1, 3 };
        Equal((1.0, 1L), (formula.Evaluate(values), formula.EvaluateFloor(values)));
        values[2] = 7;
        Equal("3/7", formula.EvaluateExact(values));
        values[2] = 0;
        Refuses(ErrorKind.Invalid, () => formula.Evaluate(values));
        using Formula huge = Formula.Parse("10^30");
        Throws<OverflowException>(() => huge.EvaluateFloor(Array.Empty<double>()));
    }

    public static void LootAndPityAreSaved()
    {
        using var luck = new SeededRandom(1);
        using LootTable chest = LootTable.Parse(Json("[{ 'name': 'chest', 'entries': [{ 'gives': { '金币': 7 } }] }]"));
        Equal(("金币", 7L), chest.Open(luck).Single());
        using Banner banner = Banner.Parse(Json("{ 'box': { 'items': 4 } }"));
        using var pity = new Pity(banner);
        int pulls = 1;
        while (pity.Pull(luck) != Pull.Featured) pulls++;
        using Pity resumed = Pity.Load(banner, pity.Save());
        Equal(((long)pulls, 1L, 0L), (resumed.Pulls, resumed.Copies, resumed.Sparks));
    }

    public static void AnIdleRunEarnsWhileAway()
    {
        using Economy economy = Economy.Parse(Json("{ 'producers': [{ 'name': 'cursor', 'price': { 'base': 15, 'ratio': 1.15 }, 'output': 1 }] }"));
        var noon = new DateTimeOffset(2030, 1, 1, 12, 0, 0, TimeSpan.Zero);
        using var run = new IdleRun(economy, noon);
        Refuses(ErrorKind.CannotAfford, () => run.Buy(economy.Items[0]));
        run.Click(15);
        Equal((1L, "15", "15"), (run.Affordable("cursor"), run.Cost("cursor").ToString(), run.Buy("cursor").ToString()));
        run.Advance(TimeSpan.FromSeconds(2500));
        using IdleRun resumed = IdleRun.Load(economy, run.Save());
        Equal("2.50K", resumed.ReadBooks().Bank.ToShortString());
        Equal(100.0, resumed.Resume(noon.AddSeconds(2600)).ToDouble());
        Refuses(ErrorKind.NotOwned, () => resumed.Sell("cursor", 2));
        resumed.Reset();
        Equal(0, resumed.Owned("cursor"));
    }

    public static void AProgressionRegainsEnergy()
    {
        using Progression rules = Progression.Parse(Json(@"{ 'days': 7, 'goal': 'gold >= 10',
            'resources': [{ 'name': 'energy', 'start': 6, 'cap': 30, 'regainSeconds': 600 }, { 'name': 'gold' }],
            'actions': [{ 'name': 'fight', 'costs': { 'energy': 6 }, 'gives': { 'gold': 10 } }] }"));
        using var luck = new SeededRandom(1);
        using var player = new ProgressionPlayer(rules);
        That(player.Take("fight", luck) && player.HasWon);
        That(!player.CanTake("fight", out ErrorKind why) && why == ErrorKind.CannotAfford);
        Refuses(ErrorKind.Invalid, () => player.CanTake("flight", out _));
        player.Wait(3600, luck);
        player.Give("gold", 5, luck);
        using ProgressionPlayer resumed = ProgressionPlayer.Load(rules, player.Save());
        Equal((15L, "fight", TimeSpan.FromHours(1), 1), (resumed["gold"], resumed.AvailableActions().Single(), resumed.Elapsed, resumed.Day));
    }
}
